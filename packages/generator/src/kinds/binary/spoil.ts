import { solve } from "@gridwright/core";
import { inRows } from "@gridwright/core/internal";
import {
  type BinaryPuzzle,
  firstContradiction,
  Grid,
  signLists,
  signsOf,
} from "@gridwright/core/internal/binary";
import type { Random } from "../../random.ts";
import type { Order } from "../../recipe.ts";
import { cellClues } from "./clues.ts";

function withCells(puzzle: BinaryPuzzle, cells: readonly string[]): BinaryPuzzle {
  return { ...puzzle, grid: inRows(cells, puzzle.size).map((row) => row.join("")) };
}

function withoutOneSign(puzzle: BinaryPuzzle, random: Random): BinaryPuzzle {
  const signs = random.shuffle(signsOf(puzzle)).slice(1);
  return { ...puzzle, ...signLists({ rows: puzzle.size, columns: puzzle.size }, signs) };
}

/** Several solutions: one clue fewer. None: one more given, which is wrong but breaks no rule. */
export function spoil(
  puzzle: BinaryPuzzle,
  solutions: 0 | 2,
  { size, symmetric }: Order<"symmetric">,
  random: Random,
): BinaryPuzzle | null {
  if (solutions === 2 && puzzle.equal) return withoutOneSign(puzzle, random);
  const solution = [...solve(puzzle).solutions[0].join("")].map(Number);
  const cells = [...puzzle.grid.join("")];
  const changed = random.pick(
    cellClues(size, symmetric).filter(([cell]) => (cells[cell] === ".") === (solutions === 0)),
  );
  for (const cell of changed) cells[cell] = solutions === 2 ? "." : String(solution[cell]);
  if (solutions === 2) return withCells(puzzle, cells);

  const wrong = random.pick(changed);
  cells[wrong] = String(1 - solution[wrong]);
  const spoilt = withCells(puzzle, cells);
  return firstContradiction(Grid.of(spoilt)) ? null : spoilt;
}
