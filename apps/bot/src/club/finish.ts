import { clockTime, counted } from "@gridwright/core";
import { sql } from "kysely";
import type { Store } from "../daily/days.ts";
import { boardName, dailyKindOf, raceName } from "../daily/kinds.ts";
import { type Day, dayIn, seriesOn } from "../daily/line-up.ts";
import { hasTime } from "../daily/points.ts";
import { isMilestone, type Streak } from "../daily/streaks.ts";
import { elapsedMs } from "../play/clock.ts";
import type { DailyId } from "../storage/boards.ts";
import type { GameRow } from "../storage/games.ts";
import { dayRanking } from "../storage/rankings.ts";
import { boardsSolved, isUnaided, recordResult } from "../storage/results.ts";
import { insertNew } from "../storage/rows.ts";
import { findSchedule } from "../storage/schedules.ts";
import { type Database, flag } from "../storage/schema.ts";
import { firstSighting } from "../storage/sightings.ts";
import { dotted, ordinal, playerName } from "../views/text.ts";
import { storeStreak } from "./streaks.ts";
import { type TodaysBoard, todaysBoards } from "./today.ts";

/** A stored game, without its board and moves. */
export type GameRecord = Omit<GameRow, "board" | "play">;

/** With fewer earlier times, a personal best is too common to tell the player, or the thread. */
const TIMES_TO_BEAT = { toTell: 2, toAnnounce: 7 };

/** With fewer timed rivals, neither a lead nor a percentage means much. */
const LEAST_RIVALS = 2;

/** When a new game's clock starts: now, or in a sealed server when the player first saw the board. */
export async function clockStart(
  { db, now }: Store,
  serverId: string | null,
  userId: string,
  daily: DailyId,
): Promise<number> {
  const isSealed = serverId !== null && (await findSchedule(db, serverId))?.sealed;
  const seenAt = isSealed ? await firstSighting(db, userId, daily) : null;
  return Math.min(seenAt ?? Infinity, now());
}

/** A game begun elsewhere has not yet been charged for an earlier look at its board. */
async function timeIn({ db, now }: Store, { schedule }: Day, game: GameRecord & DailyId) {
  const seenAt = schedule?.sealed ? await firstSighting(db, game.userId, game) : null;
  return elapsedMs(game, now()) + Math.max(game.startedAt - (seenAt ?? Infinity), 0);
}

/** How many earlier unaided times of this series and grade a personal best has beaten. Otherwise 0. */
async function timesBeaten(db: Database, game: GameRecord & DailyId, timeMs: number) {
  if (!hasTime(game) || !isUnaided(game)) return 0;
  const { userId, kind, number } = game;
  const { rows } = await sql<{ count: number; bestMs: number }>`
    select count(*) as count, min(solved_at - started_at - paused_ms) as best_ms
    from games join boards using (kind, number)
    where user_id = ${userId} and kind = ${kind} and number < ${number}
      and ranked = 1 and timed = 1 and hints = 0 and helped = 0
      and difficulty = (select difficulty from boards where kind = ${kind} and number = ${number})
  `.execute(db);
  return timeMs < rows[0].bestMs ? rows[0].count : 0;
}

/** Whether this was the player's first solve of its day, and so the one that extended their streak. */
async function extendsStreak(db: Database, { id, userId, number }: GameRecord & DailyId) {
  const games = db
    .selectFrom("games")
    .select("id")
    .where((row) => row.and({ userId, number, ranked: 1 }));
  return (await games.orderBy("solvedAt").limit(1).executeTakeFirst())?.id === id;
}

async function announce(bot: Store, { schedule }: Day, game: GameRecord & DailyId, streak: Streak) {
  if (!schedule?.thread || schedule.announce === "off" || game.helped) return;
  const { db, now } = bot;
  const { serverId } = schedule;
  const ranking = dayRanking(db, serverId, game);
  const result = await ranking.placeOf(game.userId);
  if (!result) return;
  const { solvers, timedSolvers } = await ranking.turnout();
  const isFirstToday =
    solvers === 1 && (await boardsSolved(db, serverId, game.number)).length === 1;
  const highlights = dotted(
    isFirstToday && "🌅 first today",
    result.place === 1 && timedSolvers > LEAST_RIVALS && "🥇 takes the lead",
    (await timesBeaten(db, game, result.elapsedMs)) >= TIMES_TO_BEAT.toAnnounce &&
      "🚀 personal best",
    isMilestone(streak.current) &&
      (await extendsStreak(db, game)) &&
      `🔥 ${streak.current}-day streak`,
  );
  if (!highlights && schedule.announce === "highlights") return;
  const time = hasTime(result) ? ` in ${clockTime(result.elapsedMs)}` : "";
  const hints = result.hints > 0 && `💡 ${counted(result.hints, "hint")}`;
  const line = dotted(`${playerName(result)} solved ${boardName(game)}${time}`, hints, highlights);
  const { kind, number, userId } = game;
  await insertNew(db, "announcements", { serverId, kind, number, userId, line, createdAt: now() });
}

/**
 * Counts a ranked game towards its player's streak, and in a server's rankings. Give it the
 * transaction that stores the game. Counting a game again changes nothing.
 */
export async function recordFinish(bot: Store, serverId: string | null, finished: GameRecord) {
  const { kind, number, userId, hints, helped, timed, solvedAt, ranked } = finished;
  if (number === null || solvedAt === null || !ranked) return;
  const game = { ...finished, number };
  const streak = await storeStreak(bot, userId, serverId);
  if (serverId === null) return;
  const day = await dayIn(bot, serverId, number);
  // A server ranks one board of each kind a day, though others exist for servers at a fixed grade.
  if (kind !== seriesOn(day, dailyKindOf(kind))) return;
  const outcome = { serverId, kind, number, userId, hints, helped, timed, solvedAt };
  const isNew = await recordResult(bot.db, {
    ...outcome,
    elapsedMs: timed ? await timeIn(bot, day, game) : 0,
    posted: flag(!day.schedule || day.lineUp.includes(kind)),
  });
  if (isNew && day.lineUp.includes(kind)) await announce(bot, day, game, streak);
}

interface Standing {
  /** `null` without a time. */
  readonly place: number | null;
  readonly solvers: number;
  /** The percentage of the other timed solvers who took longer, once there are enough to say. */
  readonly fasterThan: number | null;
  readonly points: number;
}

export interface FinishSummary {
  readonly title: string;
  /** `null` if the player was helped, or answered without Play. */
  readonly elapsedMs: number | null;
  readonly helped: boolean;
  readonly ranked: boolean;
  readonly streak: Streak | null;
  /** The next of today's boards to solve. */
  readonly next: TodaysBoard | null;
  readonly nextDayAt: number;
  /** The place, personal best and streak as plain text, to list under the time. */
  readonly lines: string[];
}

async function resultIn(db: Database, serverId: string, game: GameRecord & DailyId) {
  const ranking = dayRanking(db, serverId, game);
  const result = await ranking.placeOf(game.userId);
  if (!result) return null;
  const { solvers, timedSolvers } = await ranking.turnout();
  const isCompared = hasTime(result) && timedSolvers > LEAST_RIVALS;
  const standing: Standing = {
    place: hasTime(result) ? result.place : null,
    solvers,
    fasterThan: isCompared
      ? Math.floor((100 * (await ranking.slowerThan(result))) / (timedSolvers - 1))
      : null,
    points: result.points,
  };
  return { standing, elapsedMs: result.elapsedMs };
}

function standingLine({ place, solvers, fasterThan, points }: Standing): string {
  const opening =
    place === null
      ? `${counted(solvers, "solver")} here`
      : solvers === 1
        ? "First to solve it here"
        : `${ordinal(place)} of ${solvers}`;
  return `🏆 ${dotted(
    opening,
    Boolean(fasterThan) && `faster than ${fasterThan}% here`,
    points > 0 && `${counted(points, "point")}${points > 1 ? " so far" : ""}`,
  )}`;
}

function streakLine({ current, freezes, frozen }: Streak, number: number, isExtended: boolean) {
  const isSaved = isExtended && frozen.includes(number - 1) && current > 1;
  return dotted(
    `🔥 ${current}-day streak`,
    isSaved && "a freeze saved it",
    freezes > 0 && `🧊 ${counted(freezes, "freeze")} in hand`,
  );
}

/** What any screen shows when a game is solved. */
export async function finishSummary(
  bot: Store,
  serverId: string | null,
  game: GameRecord,
): Promise<FinishSummary> {
  const { db, now } = bot;
  const daily = game.ranked && game.number !== null ? { ...game, number: game.number } : null;
  const today = await todaysBoards(bot, serverId, game.userId);
  const here = daily && serverId ? await resultIn(db, serverId, daily) : null;
  const timeMs = hasTime(game) ? (here?.elapsedMs ?? elapsedMs(game, now())) : null;
  const beaten = daily && timeMs !== null ? await timesBeaten(db, daily, timeMs) : 0;
  const isBest = beaten >= TIMES_TO_BEAT.toTell;
  const streak = daily && today.streak.current > 0 ? today.streak : null;
  const lines = [
    !game.timed &&
      !game.helped &&
      "It counts as solved, with no time. To be timed, press Play before you start solving.",
    here && standingLine(here.standing),
    isBest && "🚀 Your best time at this grade",
    daily && streak && streakLine(streak, daily.number, await extendsStreak(db, daily)),
  ];
  return {
    title: game.raceId ? raceName(game) : boardName(game),
    elapsedMs: timeMs,
    helped: game.helped === 1,
    ranked: daily !== null,
    streak,
    next: today.boards.find(({ posted, state }) => posted && state !== "solved") ?? null,
    nextDayAt: today.nextDayAt,
    lines: lines.filter((line) => typeof line === "string"),
  };
}
