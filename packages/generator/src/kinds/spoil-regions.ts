import { positionOf, type QueensPuzzle, type StarsPuzzle, solve } from "@gridwright/core";
import { countPieces, neighboursOf, withCellIn } from "@gridwright/core/internal/queens";
import type { Random } from "../random.ts";
import type { Order } from "../recipe.ts";

/**
 * Moves one cell into the region next door, as a slip in copying would. The solution survives
 * unless the cell is a queen's or a star's. No region is split or left with a single cell.
 */
export function spoilRegions<P extends QueensPuzzle | StarsPuzzle>(
  puzzle: P,
  solutions: 0 | 2,
  _order: Order,
  random: Random,
): P | null {
  const solution = positionOf(puzzle, solve(puzzle).solutions[0]);
  const letters = puzzle.regions.join("");
  const areaOf = (letter: string) => letters.split(letter).length - 1;
  const cells = [...solution.keys()].filter(
    (cell) => (solution[cell] === 1) === (solutions === 0) && areaOf(letters[cell]) > 2,
  );
  for (const cell of random.shuffle(cells)) {
    for (const next of neighboursOf(puzzle.size, cell)) {
      if (letters[next] === letters[cell]) continue;
      const spoilt = withCellIn(puzzle, cell, letters[next]);
      if (solve(spoilt).count === solutions && countPieces(spoilt) === puzzle.size) return spoilt;
    }
  }
  return null;
}
