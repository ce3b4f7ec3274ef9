import { type Difficulty, puzzleInfo } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { raceName } from "../daily/kinds.ts";
import { hasTime } from "../daily/points.ts";
import { loadSession, progressOf } from "../play/sessions.ts";
import type { Board } from "../storage/boards.ts";
import { type Race, racersIn } from "../storage/races.ts";
import { HOUR, MINUTE } from "../time.ts";

export const LOBBY_LIFE = HOUR;
export const TIME_LIMIT = 30 * MINUTE;

/** After the first finish, the rest have as long again, and at least this. */
const LEAST_TIME_LEFT = 2 * MINUTE;

export interface RacerState {
  readonly userId: string;
  readonly name: string;
  /** From 0 to 1. */
  readonly progress: number;
  /** `null` unless they solved it in time. */
  readonly elapsedMs: number | null;
  readonly hints: number;
  readonly gaveUp: boolean;
  readonly place: number | null;
}

/** It holds nothing of the board or the moves. */
export interface RaceState {
  readonly id: string;
  readonly serverId: string;
  readonly title: string;
  readonly size: number;
  readonly difficulty: Difficulty;
  readonly phase: "lobby" | "countdown" | "running" | "over";
  readonly startsAt: number | null;
  readonly endsAt: number;
  readonly rematchId: string | null;
  /** Best first. */
  readonly racers: readonly RacerState[];
}

export function boardOf({ board }: Race): Board {
  return JSON.parse(board);
}

/** Until a race's outcome is stored, it is read from the racers' games. */
async function racersOf(bot: Bot, { id, startsAt, endedAt }: Race): Promise<RacerState[]> {
  const racers = [];
  for (const { gameId, userId, name, ...stored } of await racersIn(bot.db, id)) {
    const { elapsedMs, hints, place } = stored;
    const racer = { userId, name: name ?? "Someone", elapsedMs, hints, place };
    if (gameId === null || startsAt === null || endedAt !== null) {
      racers.push({ ...racer, progress: stored.progress / 100, gaveUp: stored.gaveUp === 1 });
      continue;
    }
    const game = await loadSession(bot, gameId);
    racers.push({
      ...racer,
      progress: game.helped ? 0 : progressOf(game),
      elapsedMs: game.solvedAt !== null && hasTime(game) ? game.solvedAt - startsAt : null,
      hints: game.hints,
      gaveUp: game.helped === 1,
    });
  }
  return racers;
}

/** As on a daily, fewer hints come before a better time. */
function placed(racers: readonly RacerState[], limitMs: number): RacerState[] {
  const isInTime = ({ elapsedMs }: RacerState) => elapsedMs !== null && elapsedMs <= limitMs;
  const finishers = racers
    .filter(isInTime)
    .sort((a, b) => a.hints - b.hints || (a.elapsedMs ?? 0) - (b.elapsedMs ?? 0))
    .map((racer, index) => ({ ...racer, place: index + 1 }));
  const others = racers
    .filter((racer) => !isInTime(racer))
    .sort((a, b) => Number(a.gaveUp) - Number(b.gaveUp) || b.progress - a.progress)
    .map((racer) => ({ ...racer, elapsedMs: null }));
  return [...finishers, ...others];
}

function phaseOf(
  { startsAt, endedAt }: Race,
  racers: readonly RacerState[],
  endsAt: number,
  now: number,
) {
  const areAllDone = racers.every(({ elapsedMs, gaveUp }) => elapsedMs !== null || gaveUp);
  if (endedAt !== null || now >= endsAt) return "over";
  if (startsAt === null) return "lobby";
  if (now < startsAt) return "countdown";
  return areAllDone ? "over" : "running";
}

export async function stateOf(bot: Bot, race: Race): Promise<RaceState> {
  const { id, serverId, createdAt, startsAt, endedAt, rematchId } = race;
  const board = boardOf(race);
  const found = await racersOf(bot, race);
  const bestMs = Math.min(...found.map(({ elapsedMs }) => elapsedMs ?? Infinity));
  const limitMs = Math.min(bestMs + Math.max(bestMs, LEAST_TIME_LEFT), TIME_LIMIT);
  const endsAt = endedAt ?? (startsAt === null ? createdAt + LOBBY_LIFE : startsAt + limitMs);
  const racers = placed(found, limitMs);
  return {
    id,
    serverId,
    startsAt,
    endsAt,
    rematchId,
    racers,
    title: raceName(board),
    size: puzzleInfo(board.puzzle).rows,
    difficulty: board.difficulty,
    phase: phaseOf(race, racers, endsAt, bot.now()),
  };
}
