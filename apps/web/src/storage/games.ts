import {
  check,
  DIFFICULTIES,
  type Difficulty,
  type Game,
  gameState,
  NEW_GAME,
  type Puzzle,
  restoreGame,
  validated,
} from "@gridwright/core";
import { attempt, forget, keysFrom, load, newKey, save } from "./store.ts";

/** How a board was solved. */
export interface Result {
  readonly elapsedMs: number;
  readonly hints: number;
}

export interface SavedGame extends Result {
  readonly key: string;
  readonly puzzle: Puzzle;
  readonly game: Game;
  /** The runs of hints that `hints` has counted, so that reopening one does not count it again. */
  readonly hintRuns: readonly string[];
  /** Solve was pressed. */
  readonly revealed: boolean;
  /** Some of its marks came with a link or a picture, so its time is not that of a whole solve. */
  readonly headStart: boolean;
  readonly playedAt: number;
  /** Kept when a solved board is played again. */
  readonly firstResult?: Result;
  readonly difficulty?: Difficulty;
  /** What the board was generated from. */
  readonly seed?: string;
  /** For one of a day's boards: its date and its kind, as in "2026-12-25 tango". */
  readonly daily?: string;
}

const SOLVED_KEPT = 50;
const UNPLAYED_KEPT = 50;

/** What a game holds before its first move. */
const UNPLAYED = {
  game: NEW_GAME,
  elapsedMs: 0,
  hints: 0,
  hintRuns: [],
  revealed: false,
  headStart: false,
};

const amount = (value: unknown) => (Number.isFinite(value) ? Math.max(Number(value), 0) : 0);
const words = (value: unknown) => (typeof value === "string" ? value : undefined);

function resultIn(record: unknown): Result {
  const { elapsedMs, hints } = Object(record);
  return { elapsedMs: amount(elapsedMs), hints: amount(hints) };
}

/** The clock has a record of its own, so that a tick in one window cannot undo a move in another. */
export const clockKeyOf = (key: string) => `clock.${key}`;

export function loadGame(key: string): SavedGame | undefined {
  const record = load(key);
  const puzzle = record && attempt(() => validated(record.puzzle as Puzzle));
  if (!puzzle) return undefined;
  return {
    key,
    puzzle,
    game: restoreGame(puzzle, record.game),
    elapsedMs: amount((load(clockKeyOf(key)) ?? record).elapsedMs),
    hints: amount(record.hints),
    hintRuns: Array.isArray(record.hintRuns) ? record.hintRuns : [],
    revealed: record.revealed === true,
    headStart: record.headStart === true,
    playedAt: amount(record.playedAt),
    firstResult: record.firstResult ? resultIn(record.firstResult) : undefined,
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === record.difficulty),
    seed: words(record.seed),
    daily: words(record.daily),
  };
}

export function saveGame({ key, ...fields }: SavedGame): void {
  save(key, { ...fields, playedAt: Date.now() });
}

export function forgetGame({ key }: SavedGame): void {
  forget(key);
  forget(clockKeyOf(key));
}

/** The latest first. */
export function savedGames(): SavedGame[] {
  const games = keysFrom("game.").flatMap((key) => loadGame(key) ?? []);
  return games.sort((a, b) => b.playedAt - a.playedAt);
}

const isBegun = ({ game }: SavedGame) => game.turns.length > 0;

export function isSolved({ puzzle, game }: SavedGame): boolean {
  return check(puzzle, gameState(puzzle, game).position).status === "solved";
}

export const isUnfinished = (saved: SavedGame) => isBegun(saved) && !isSolved(saved);

/** The game that was open last. A day's boards are stored before they are opened. */
export function latestGame(): SavedGame | undefined {
  return savedGames().find((saved) => !saved.daily || isBegun(saved) || saved.elapsedMs > 0);
}

/** The same board with no moves. The player's own first result is kept. */
export function restarted(saved: SavedGame): SavedGame {
  const isEarned = isSolved(saved) && !saved.revealed && !saved.headStart;
  const firstResult = saved.firstResult ?? (isEarned ? resultIn(saved) : undefined);
  forget(clockKeyOf(saved.key));
  return { ...saved, ...UNPLAYED, firstResult };
}

/** Deletes the oldest solved and unplayed boards. An unfinished game is never deleted. */
function forgetOldest(games: readonly SavedGame[]): void {
  const begun = games.filter(isBegun);
  const unplayed = games.filter((saved) => !isBegun(saved) && !saved.firstResult);
  const solved = begun.length > SOLVED_KEPT ? begun.filter(isSolved) : [];
  [...solved.slice(SOLVED_KEPT), ...unplayed.slice(UNPLAYED_KEPT - 1)].forEach(forgetGame);
}

/** The stored game on this board, or a new one. */
export function gameOn(board: Puzzle): SavedGame {
  const puzzle = validated(board);
  const [games, text] = [savedGames(), JSON.stringify(puzzle)];
  const known = games.find((saved) => JSON.stringify(saved.puzzle) === text);
  if (!known) forgetOldest(games);
  return known ?? { key: newKey("game"), puzzle, ...UNPLAYED, playedAt: 0 };
}
