import { createHash } from "node:crypto";
import { DiscordAPIError, RateLimitError } from "discord.js";
import type { Bot } from "../bot.ts";
import { REQUEST_TIMEOUT } from "../posting/paced-api.ts";
import { dueRaces, moveEdit, type Race } from "../storage/races.ts";
import { updateRows } from "../storage/rows.ts";
import { flag } from "../storage/schema.ts";
import { MINUTE, SECOND } from "../time.ts";
import { raceMessage } from "../views/race.ts";
import { LOBBY_LIFE, type RaceState, stateOf } from "./state.ts";

// A race has no timer in memory. Its row says when to look at it next, so it survives a restart.

/** Well within Discord's five edits in five seconds for a channel. */
const PROGRESS_GAP = 3 * SECOND;
const RACES_AT_ONCE = 5;

/** The racers' games are deleted after a while, and the head-to-head record must last. */
async function storeOutcome({ db, now }: Bot, { id, racers, endsAt }: RaceState): Promise<void> {
  await db.transaction().execute(async (tx) => {
    const endedAt = Math.min(now(), endsAt);
    if (!(await updateRows(tx, "races", { id, endedAt: null }, { endedAt }))) return;
    for (const { userId, place, elapsedMs, hints, gaveUp, progress } of racers) {
      const outcome = { place, elapsedMs, hints, gaveUp: flag(gaveUp) };
      const percent = Math.floor(progress * 100);
      await updateRows(tx, "racers", { raceId: id, userId }, { ...outcome, progress: percent });
    }
  });
}

async function editMessage(bot: Bot, { id, channelId, messageId, shown }: Race, state: RaceState) {
  const message = await raceMessage(bot, state);
  const hash = createHash("sha256").update(JSON.stringify(message)).digest("base64url");
  if (messageId === null || hash === shown) return;
  try {
    await bot.api.edit(channelId, messageId, message);
    await updateRows(bot.db, "races", { id }, { shown: hash });
  } catch (err) {
    if (!(err instanceof DiscordAPIError)) throw err;
    bot.log.warn({ err, serverId: state.serverId }, "a race's message cannot be edited");
    await updateRows(bot.db, "races", { id }, { messageId: null });
  }
}

function nextLook({ phase, startsAt, endsAt }: RaceState, now: number): number | null {
  if (phase === "over") return null;
  if (phase === "running") return now + PROGRESS_GAP;
  return startsAt ?? endsAt;
}

async function follow(bot: Bot, race: Race): Promise<void> {
  const claimed = { ...race, editAt: bot.now() + REQUEST_TIMEOUT + PROGRESS_GAP };
  if (!(await moveEdit(bot.db, race, claimed.editAt))) return;
  const state = await stateOf(bot, race);
  if (state.phase === "over" && state.startsAt !== null) await storeOutcome(bot, state);
  try {
    await editMessage(bot, race, state);
    await moveEdit(bot.db, claimed, nextLook(state, bot.now()));
  } catch (error) {
    if (!(error instanceof RateLimitError)) throw error;
    await moveEdit(bot.db, claimed, bot.now() + Math.ceil(error.retryAfter));
  }
}

/** Keeps each race's message up to date, and ends the races that are over. */
export async function followRaces(bot: Bot): Promise<void> {
  const { db, now, api, background } = bot;
  if (api.backlogMs > SECOND) return;
  for (const race of await dueRaces(db, now(), now() + LOBBY_LIFE + MINUTE, RACES_AT_ONCE)) {
    background.start("a race", () => follow(bot, race));
  }
}
