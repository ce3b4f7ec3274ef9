import type { Difficulty } from "@gridwright/core";
import { dayStart } from "../daily/calendar.ts";
import { playerStreak, type Store } from "../daily/days.ts";
import { DAILY_KINDS, dailyOrder, type Series, titleOf } from "../daily/kinds.ts";
import { dayIn, seriesOn } from "../daily/line-up.ts";
import { hasTime } from "../daily/points.ts";
import type { Streak } from "../daily/streaks.ts";
import { elapsedMs } from "../play/clock.ts";
import { findRows } from "../storage/rows.ts";

/** It holds nothing of the puzzle, so it can be shown in a sealed server. */
export interface TodaysBoard {
  readonly kind: Series;
  readonly number: number;
  readonly title: string;
  readonly size: number;
  readonly difficulty: Difficulty;
  /** Whether it is in this place's line-up. */
  readonly posted: boolean;
  readonly state: "new" | "started" | "solved";
  /** `null` unless it is solved with a time. */
  readonly elapsedMs: number | null;
}

export interface Today {
  readonly number: number;
  readonly nextDayAt: number;
  readonly streak: Streak;
  /** Those in the line-up come first. */
  readonly boards: readonly TodaysBoard[];
}

/** A player's games of one day's boards, each with the time that counts in this server, if it has one. */
export async function gamesOfDay(
  { db, now }: Store,
  serverId: string | null,
  userId: string,
  number: number,
) {
  const games = await findRows(db, "games", { userId, number });
  // Given only ranking columns, SQLite would scan the server's whole ranking index for them.
  const results = await findRows(db, "results", { userId, number, serverId: serverId ?? "" });
  return games.map((game) => {
    const timeMs =
      results.find(({ kind }) => kind === game.kind)?.elapsedMs ?? elapsedMs(game, now());
    return { ...game, timeMs: game.solvedAt !== null && hasTime(game) ? timeMs : null };
  });
}

export async function todaysBoards(
  bot: Store,
  serverId: string | null,
  userId: string,
): Promise<Today> {
  const day = await dayIn(bot, serverId);
  const { number, lineUp } = day;
  const games = await gamesOfDay(bot, serverId, userId, number);
  const others = DAILY_KINDS.map((kind) => seriesOn(day, kind));
  const boards = [...new Set([...lineUp, ...others])].map((kind): TodaysBoard => {
    const game = games.find((each) => each.kind === kind);
    return {
      kind,
      number,
      title: titleOf(kind),
      ...dailyOrder({ kind, number }),
      posted: lineUp.includes(kind),
      state: game ? (game.solvedAt === null ? "started" : "solved") : "new",
      elapsedMs: game?.timeMs ?? null,
    };
  });
  return {
    number,
    nextDayAt: dayStart(day.calendar, number + 1),
    streak: (await playerStreak(bot, userId, serverId)).streak,
    boards,
  };
}
