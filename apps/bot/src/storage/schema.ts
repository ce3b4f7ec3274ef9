import type { Difficulty } from "@gridwright/core";
import type { Kysely } from "kysely";
import type { DailyKind, Series } from "../daily/kinds.ts";

// Both engines hold the same values: Discord's ids as text, times as milliseconds, flags as 0 or 1.
type Flag = 0 | 1;
type Json = string;

export interface Tables {
  meta: { key: string; value: string };
  /** Every daily that has been issued, so that a new generator or seed changes none. */
  boards: {
    kind: Series;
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
    /** Who last ran `/setup`. */
    adminId: string | null;
    /** `null` leaves it to the number of boards. */
    digest: Flag | null;
    rotation: Flag;
    /** `null` rises through the week. */
    difficulty: Difficulty | null;
    sealed: Flag;
    announce: "off" | "highlights" | "finishes";
    /** Whether members may give themselves the ping role. */
    joinable: Flag;
    championRoleId: string | null;
  };
  posts: {
    serverId: string;
    kind: DailyKind | "digest";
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
    /** The series that it shows, joined by commas. `null` until it is sent. */
    boards: string | null;
    pictured: Flag;
    /** A post's thread has the post's own id. */
    threaded: Flag;
    /** It needs an edit while `changes` is above `shown`, but not before `editAt`. */
    changes: number;
    shown: number;
    editAt: number;
  };
  /** Days that a change of time or zone cut short or skipped. */
  excusedDays: { serverId: string; number: number };
  players: { id: string; name: string; preferences: Json; launch?: string | null };
  /** One row for each player and daily, wherever it is played, and one for each practice board. */
  games: {
    id: string;
    userId: string;
    kind: Series;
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
    pausedAt: number | null;
    pausedMs: number;
    /** 0 if the time cannot be trusted, as for an answer that was submitted without Play. */
    timed: Flag;
    raceId: string | null;
  };
  results: {
    serverId: string;
    kind: Series;
    number: number;
    userId: string;
    elapsedMs: number;
    hints: number;
    helped: Flag;
    solvedAt: number;
    timed: Flag;
    /** Whether the board was in the server's line-up, and so counts in the overall standings. */
    posted: Flag;
    points: number;
  };
  /** Results that an admin removed, so that pressing Play again does not bring them back. */
  removedResults: { serverId: string; kind: Series; number: number; userId: string };
  /** Running totals of `results`, so that a leaderboard reads ten rows rather than a million. */
  standings: {
    serverId: string;
    kind: DailyKind | "all";
    period: string;
    userId: string;
    points: number;
    wins: number;
    solved: number;
    /** `null` if no solve has a time. */
    medianMs: number | null;
  };
  /** The days that anyone in a server solved, for its group streak. */
  solvedDays: { serverId: string; kind: Series; number: number };
  /** Lines that wait to be sent to a post's thread. */
  announcements: {
    serverId: string;
    kind: Series;
    number: number;
    userId: string;
    line: string;
    createdAt: number;
  };
  /** Who was last given the champion role, and the day on which Discord last refused. */
  champions: {
    serverId: string;
    roleId: string | null;
    userId: string | null;
    failedOn: number | null;
  };
  /** Each player's streak as of their latest solve, for the table of streaks. */
  streaks: { userId: string; days: number; best: number; freezes: number; lastNumber: number };
  reminders: {
    userId: string;
    /** The server whose day it goes by. */
    serverId: string | null;
    localTime: string;
    zone: string;
    dueAt: number;
  };
  /** When a daily's board was first shown without Play. A public `/daily` has its server's id. */
  sightings: { userId: string; kind: Series; number: number; seenAt: number };
  shares: {
    userId: string;
    /** A server, or a channel outside any. */
    placeId: string;
    /** A day's number, or the id of an unranked game. */
    subject: string;
    content: string;
    channelId: string | null;
    messageId: string | null;
    sharedAt: number;
  };
  races: {
    id: string;
    serverId: string;
    channelId: string;
    messageId: string | null;
    board: Json;
    createdAt: number;
    /** `null` in the lobby. */
    startsAt: number | null;
    endedAt: number | null;
    rematchId: string | null;
    /** When to look at its message next. `null` once that is final. */
    editAt: number | null;
    /** A hash of what its message shows. */
    shown: string | null;
  };
  /** The outcome is written when the race ends. Until then it is read from the racers' games. */
  racers: {
    raceId: string;
    userId: string;
    serverId: string;
    joinedAt: number;
    place: number | null;
    elapsedMs: number | null;
    hints: number;
    gaveUp: Flag;
    /** In percent. */
    progress: number;
  };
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
    removedResults: ["serverId", "kind", "number", "userId"],
    announcements: ["serverId", "number", "kind", "userId"],
    champions: ["serverId"],
    streaks: ["userId"],
    reminders: ["userId"],
    sightings: ["userId", "kind", "number"],
    shares: ["userId", "placeId", "subject"],
    races: ["id"],
    racers: ["raceId", "userId"],
    pastes: ["id"],
  };

export function flag(value: boolean): Flag {
  return value ? 1 : 0;
}
