import { type Company, type OtherPlayer, PING_MS } from "@gridwright/browser/live";
import type { Player } from "../storage/players.ts";
import { progressOf, type Session, sessionName } from "./sessions.ts";

/** Says that someone is playing. A room is a server, or else a channel. Only the Activity shows it. */
export interface Presence {
  readonly room: string;
  readonly id: string;
  /** `null` once they have left. */
  readonly player: OtherPlayer | null;
}

/** A page that is in view repeats its presence several times within this period. */
const PRESENCE_LIFE = 4 * PING_MS;
const PLAYERS_NAMED = 12;

export function presenceAt(room: string, { id, name }: Player, session: Session): Presence {
  const progress = Math.floor(progressOf(session) * 100) / 100;
  const player = { id, name, title: sessionName(session), progress };
  return { room, id, player: session.pausedAt === null ? player : null };
}

/** Who is playing now. It is kept in memory only, by every process. */
export class Rooms {
  readonly #rooms = new Map<string, Map<string, { player: OtherPlayer; heardAt: number }>>();

  hear({ room, id, player }: Presence): void {
    const present = this.#rooms.get(room) ?? new Map();
    if (player) present.set(id, { player, heardAt: performance.now() });
    else present.delete(id);
    this.#rooms.set(room, present);
  }

  forgetIdle(): void {
    const oldest = performance.now() - PRESENCE_LIFE;
    for (const [room, present] of this.#rooms) {
      for (const [id, { heardAt }] of present) {
        if (heardAt < oldest) present.delete(id);
      }
      if (present.size === 0) this.#rooms.delete(room);
    }
  }

  /** The others in a room, in order of arrival, so that nobody jumps about on the screen. */
  companyOf(room: string, ownId: string): Company {
    const present = this.#rooms.get(room);
    if (!present) return { players: [], count: 0 };
    const players: OtherPlayer[] = [];
    for (const [id, { player }] of present) {
      if (id !== ownId && players.push(player) === PLAYERS_NAMED) break;
    }
    return { players, count: present.size - Number(present.has(ownId)) };
  }
}
