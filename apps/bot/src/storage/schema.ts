import type { Difficulty } from "@gridwright/core";
import type { RecipeName } from "@gridwright/generator";
import type { Kysely } from "kysely";

// Both engines hold the same values: Discord's ids as text, times as milliseconds, flags as 0 or 1.
type Flag = 0 | 1;
type Json = string;

export interface Tables {
  meta: { key: string; value: string };
  /** Every daily that has been issued, so that a new generator or seed changes none. */
  boards: {
    kind: RecipeName;
    number: number;
    puzzle: Json;
    solution: Json;
    difficulty: Difficulty;
    generator: number;
  };
  outages: { startedAt: number; endedAt: number };
  /** Every server that has data. */
  servers: { id: string; removedAt: number | null };
  schedules: {
    serverId: string;
    channelId: string;
    postTime: string;
    zone: string;
    leastNumber: number;
    /** Joined by commas. */
    kinds: string;
    roleId: string | null;
    thread: Flag;
    /** `null` while paused. */
    nextPostAt: number | null;
    failedAt: number | null;
    failure: string | null;
  };
  posts: {
    serverId: string;
    kind: RecipeName;
    number: number;
    state: "due" | "sent" | "stopped";
    /** When to try next. A claim moves it to the end of the claim's lease. */
    dueAt: number;
    claim: string | null;
    attempts: number;
    /** Set before sending, so that a send of unknown outcome is known to have been made. */
    triedAt: number | null;
    channelId: string | null;
    messageId: string | null;
    sentAt: number | null;
  };
  /** Days that a change of time or zone cut short or skipped. */
  excusedDays: { serverId: string; number: number };
  players: { id: string; name: string; preferences: Json; launch?: string | null };
  /** One row for each player and daily, wherever it is played, and one for each practice board. */
  games: {
    id: string;
    userId: string;
    kind: RecipeName;
    /** `null` for practice, which has its own `board` instead. */
    number: number | null;
    board: Json | null;
    play: Json;
    revision: number;
    startedAt: number;
    updatedAt: number;
    solvedAt: number | null;
    hints: number;
    helped: Flag;
    ranked: Flag;
    pausedAt?: number | null;
    pausedMs?: number;
    /** 0 for an answer that was submitted without Play. */
    timed?: Flag;
    raceId?: string | null;
  };
  results: {
    serverId: string;
    kind: RecipeName;
    number: number;
    userId: string;
    elapsedMs: number;
    hints: number;
    helped: Flag;
    solvedAt: number;
  };
  /** Running totals of `results`, so that a leaderboard reads ten rows rather than a million. */
  standings: {
    serverId: string;
    kind: RecipeName | "all";
    period: string;
    userId: string;
    solved: number;
    unaided: number;
    totalMs: number;
  };
  /** The days that anyone in a server solved, for its group streak. */
  solvedDays: { serverId: string; kind: RecipeName; number: number };
  /** What `/solve` was given, kept for its buttons. */
  pastes: { id: string; userId: string; content: Json; createdAt: number };
}

export type Database = Kysely<Tables>;

export const PRIMARY_KEYS: { readonly [T in keyof Tables]: readonly (keyof Tables[T] & string)[] } =
  {
    meta: ["key"],
    boards: ["kind", "number"],
    outages: ["startedAt"],
    servers: ["id"],
    schedules: ["serverId"],
    posts: ["serverId", "kind", "number"],
    excusedDays: ["serverId", "number"],
    players: ["id"],
    games: ["id"],
    results: ["serverId", "kind", "number", "userId"],
    standings: ["serverId", "kind", "period", "userId"],
    solvedDays: ["serverId", "kind", "number"],
    pastes: ["id"],
  };

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}
