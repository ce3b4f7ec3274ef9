import type { GameTarget } from "@gridwright/browser/live";
import { MINUTE } from "../time.ts";
import { findRow, updateRows } from "./rows.ts";
import type { Database } from "./schema.ts";

// Discord passes nothing from a button to the Activity that it launches, and the page may reach
// another process. So the board that a player asked for waits in the database.

/** Long enough for a first visit, at which Discord asks for consent. */
const LAUNCH_LIFE = 3 * MINUTE;

interface Launch {
  readonly target: GameTarget;
  readonly channelId: string | null;
  readonly at: number;
}

export async function saveLaunch(db: Database, userId: string, launch: Launch): Promise<void> {
  await updateRows(db, "players", { id: userId }, { launch: JSON.stringify(launch) });
}

/** The board that the player has just asked for in this channel. It is given only once. */
export async function takeLaunch(
  db: Database,
  userId: string,
  channelId: string,
  now: number,
): Promise<GameTarget | null> {
  const stored = (await findRow(db, "players", { id: userId }))?.launch;
  if (!stored) return null;
  const launch: Launch = JSON.parse(stored);
  if (launch.channelId !== channelId) return null;
  await updateRows(db, "players", { id: userId, launch: stored }, { launch: null });
  return now - launch.at < LAUNCH_LIFE ? launch.target : null;
}
