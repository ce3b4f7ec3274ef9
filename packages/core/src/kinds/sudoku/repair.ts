import { bitsOf } from "../../grid/bits.ts";
import type { Filled, Move } from "../../grid/board.ts";
import { CandidateGrid } from "../../latin/candidate-grid.ts";
import { findAddition } from "../../solving/find-addition.ts";
import type { Repair } from "../../solving/solver.ts";
import { digitsOf, gridText, moveName } from "./digits.ts";
import { layoutOf } from "./layout.ts";
import type { SudokuPuzzle } from "./puzzle.ts";
import { searchDigits } from "./solver.ts";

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
