import { bitsOf } from "../../grid/bits.ts";
import type { Filled, Move } from "../../grid/board.ts";
import { listOf } from "../../grid/wording.ts";
import { CandidateGrid } from "../../latin/candidate-grid.ts";
import { repeatedValues } from "../../latin/violations.ts";
import { contradictionOf } from "../../reasoning/recorder.ts";
import { findAddition } from "../../solving/find-addition.ts";
import { shrinkConflict, shrinkFromBothEnds } from "../../solving/shrink-conflict.ts";
import type { Finding, Repair, Search } from "../../solving/solver.ts";
import { digitsOf, gridText, moveName } from "./digits.ts";
import { layoutOf } from "./layout.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";
import { searchDigits } from "./solver.ts";

/** A longer list of suspects is no help. */
const MOST_SUSPECTS = 3;

function digitsFrom({ size }: SudokuPuzzle, givens: readonly Move[]): number[] {
  const digits = new Array<number>(size * size).fill(0);
  for (const { cell, value } of givens) digits[cell] = value;
  return digits;
}

/** What these givens leave without a place or a digit, before any reasoning. */
function plainDeadEnd(puzzle: SudokuPuzzle, givens: readonly Move[]): string | null {
  const grid = new CandidateGrid(layoutOf(puzzle)).load(digitsFrom(puzzle, givens));
  return contradictionOf(grid)?.text ?? null;
}

/** A conflict that can be seen at a glance is worth more than a smaller one that cannot. */
function conflictingGivens(puzzle: SudokuPuzzle, maxSteps: number): readonly Move[] {
  const givens = digitsOf(puzzle.grid).flatMap((value, cell) => (value ? [{ cell, value }] : []));
  const withoutSearch = (kept: readonly Move[]): Search => {
    const count = plainDeadEnd(puzzle, kept) === null ? 1 : 0;
    return { count, solutions: [], gaveUp: false, steps: puzzle.grid.length };
  };
  if (withoutSearch(givens).count === 0) return shrinkConflict(givens, withoutSearch, maxSteps);

  const search = (kept: readonly Move[], steps: number) =>
    searchDigits(puzzle, digitsFrom(puzzle, kept), 1, steps);
  return shrinkFromBothEnds(givens, search, maxSteps);
}

/** The givens without any one of which the board is sound. A mistyped digit is usually one. */
function suspects(puzzle: SudokuPuzzle, givens: readonly Move[], maxSteps: number): Move[] {
  return givens.filter(({ cell }) => {
    const digits = digitsOf(puzzle.grid).with(cell, 0);
    const { count, gaveUp } = searchDigits(puzzle, digits, 2, maxSteps / givens.length);
    return count === 1 && !gaveUp;
  });
}

export function conflict(puzzle: SudokuPuzzle, maxSteps: number): Finding {
  const [repeat] = repeatedValues(layoutOf(puzzle), form.givens(puzzle));
  if (repeat) return { text: repeat.text, cells: repeat.cells };
  const givens = conflictingGivens(puzzle, 0.8 * maxSteps);
  const named = (moves: readonly Move[]) => moves.map((move) => moveName(puzzle.size, move));
  const outcome = plainDeadEnd(puzzle, givens) ?? "the grid cannot be filled";
  const text = `with ${listOf(named(givens))}, ${outcome}`;
  const cells = givens.map(({ cell }) => cell);
  const slips = suspects(puzzle, givens, 0.2 * maxSteps);
  if (slips.length === 0 || slips.length > MOST_SUSPECTS) return { text, cells };
  const names = named(slips).map((name) => `the ${name}`);
  const advice = `${listOf(names, "or")} is probably wrong, since the board has exactly one solution without it`;
  return { text: `${advice}; ${text}`, cells, suspects: slips.map(({ cell }) => cell) };
}

/** Every given that could be added, first those that tell the two known solutions apart. */
function possibleGivens(puzzle: SudokuPuzzle, [first, second]: readonly Filled[]): Move[] {
  const { candidates, values } = new CandidateGrid(layoutOf(puzzle)).load(digitsOf(puzzle.grid));
  const moves = first.flatMap((_, cell) =>
    values[cell] === 0 ? bitsOf(candidates[cell]).map((bit) => ({ cell, value: bit + 1 })) : [],
  );
  const isKnown = ({ cell, value }: Move) =>
    Number(first[cell] === value || second[cell] === value);
  return moves.sort((a, b) => isKnown(b) - isKnown(a));
}

export function repair(
  puzzle: SudokuPuzzle,
  solutions: readonly Filled[],
  maxSteps: number,
): Repair<SudokuPuzzle> | null {
  const digitsWith = ({ cell, value }: Move) => digitsOf(puzzle.grid).with(cell, value);
  const given = findAddition(solutions, maxSteps, {
    clues: possibleGivens(puzzle, solutions),
    holdsIn: (solution, { cell, value }) => solution[cell] === value,
    searchWith: (move, steps) => searchDigits(puzzle, digitsWith(move), 2, steps),
  });
  if (!given) return null;
  return {
    text: `add the given ${moveName(puzzle.size, given)}`,
    cells: [given.cell],
    puzzle: { ...puzzle, grid: gridText(digitsWith(given)) },
  };
}
