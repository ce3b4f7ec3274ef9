import { DIFFICULTIES, type Difficulty, type Puzzle } from "@gridwright/core";
import { type Edit, type Game, kindOf, NEW_GAME, validated } from "@gridwright/core/internal";
import { seedFrom } from "@gridwright/generator/internal";
import { attempt, forget, keysFrom, load, save } from "./store.ts";

/** Linked games are shelved apart, so that none can be opened as an ordinary game. */
type Shelf = "game" | "linked";

export interface SavedGame {
  readonly key: string;
  readonly puzzle: Puzzle;
  readonly game: Game;
  readonly elapsedMs: number;
  readonly hints: number;
  /** Solve was pressed. */
  readonly revealed: boolean;
  readonly playedAt: number;
  readonly difficulty?: Difficulty;
  /** What the board was generated from. */
  readonly seed?: string;
  /** For a linked game: the position that the server last had, as JSON. */
  readonly reported?: string;
}

const GAMES_KEPT = 50;

const amount = (value: unknown) => (Number.isFinite(value) ? Math.max(Number(value), 0) : 0);
const words = (value: unknown) => (typeof value === "string" ? value : undefined);

/** Keeps every edit that is sound, however damaged the others are. */
function salvaged(puzzle: Puzzle, stored: unknown): Game {
  const { form, rules } = kindOf(puzzle);
  const givens = form.givens(puzzle);
  const isValue = (value: unknown) => rules.values(puzzle).some((known) => known.value === value);
  const isEdit = (edit: unknown): edit is Edit => {
    const { cell, value, note } = Object(edit);
    if (!Number.isInteger(cell) || givens[cell] !== null) return false;
    return note === undefined ? value === null || isValue(value) : isValue(note);
  };
  const { turns, played, checkpoint } = Object(stored);
  if (!Array.isArray(turns)) return NEW_GAME;
  const isMoment = (count: number) =>
    Number.isInteger(count) && count >= 0 && count <= turns.length;
  return {
    turns: turns.map((turn) => (Array.isArray(turn) ? turn.filter(isEdit) : [])),
    played: isMoment(played) ? played : turns.length,
    checkpoint: isMoment(checkpoint) ? checkpoint : null,
  };
}

export function loadGame(key: string): SavedGame | undefined {
  const record = load(key);
  const puzzle = record && attempt(() => validated(record.puzzle as Puzzle));
  if (!puzzle) return undefined;
  return {
    key,
    puzzle,
    game: salvaged(puzzle, record.game),
    elapsedMs: amount(record.elapsedMs),
    hints: amount(record.hints),
    revealed: record.revealed === true,
    playedAt: amount(record.playedAt),
    difficulty: DIFFICULTIES.find((difficulty) => difficulty === record.difficulty),
    seed: words(record.seed),
    reported: words(record.reported),
  };
}

export function saveGame({ key, ...fields }: SavedGame): void {
  save(key, { ...fields, playedAt: Date.now() });
}

/** The latest first. */
export function savedGames(shelf: Shelf = "game"): SavedGame[] {
  const games = keysFrom(`${shelf}.`).flatMap((key) => loadGame(key) ?? []);
  return games.sort((a, b) => b.playedAt - a.playedAt);
}

export const isBegun = ({ game }: SavedGame) => game.turns.length > 0;

export function sameBoard(one: Puzzle, other: Puzzle): boolean {
  return JSON.stringify(validated(one)) === JSON.stringify(validated(other));
}

/** Makes room on the shelf. Boards that were only looked at go before any that was begun. */
export function newGame(
  puzzle: Puzzle,
  shelf: Shelf = "game",
  id = seedFrom(Math.random),
): SavedGame {
  const dearestFirst = savedGames(shelf).sort((a, b) => Number(isBegun(b)) - Number(isBegun(a)));
  for (const { key } of dearestFirst.slice(GAMES_KEPT - 1)) forget(key);
  return {
    key: `${shelf}.${id}`,
    puzzle,
    game: NEW_GAME,
    elapsedMs: 0,
    hints: 0,
    revealed: false,
    playedAt: 0,
  };
}

/** The game in progress on this board, or a new one. */
export function gameOn(puzzle: Puzzle): SavedGame {
  return savedGames().find((saved) => sameBoard(saved.puzzle, puzzle)) ?? newGame(puzzle);
}
