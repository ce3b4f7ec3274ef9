import type { Cell, Filled } from "../grid/board.ts";
import { cellName } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { Repair, Solver } from "../solving/solver.ts";
import { countPieces, neighboursOf, type RegionBoard, withCellIn } from "./board.ts";

/** The value of a queen or a star. */
const PIECE = 1;

/**
 * Moves one cell to another region. Only moving a piece's cell spoils a solution, so those of the
 * known solutions are the only cells worth trying. A move that splits no region is preferred.
 */
export function repairRegions<P extends Puzzle & RegionBoard>(
  solver: Solver<P>,
  puzzle: P,
  [first, second]: readonly Filled[],
  maxSteps: number,
): Repair<P> | null {
  const letters = puzzle.regions.join("");
  const cells = [...first.keys()].filter(
    (cell) =>
      (first[cell] === PIECE || second[cell] === PIECE) &&
      letters.indexOf(letters[cell]) !== letters.lastIndexOf(letters[cell]),
  );
  const movesTo = (targets: (cell: Cell) => Iterable<string>) =>
    cells.flatMap((cell) => [...new Set(targets(cell))].map((letter) => ({ cell, letter })));
  const nextDoor = movesTo((cell) => neighboursOf(puzzle.size, cell).map((next) => letters[next]));
  const pieces = countPieces(puzzle);

  let stepsLeft = maxSteps;
  let untidy: Repair<P> | null = null;
  for (const [index, { cell, letter }] of [...nextDoor, ...movesTo(() => letters)].entries()) {
    if (stepsLeft <= 0 || (untidy && index >= nextDoor.length)) break;
    if (letter === letters[cell]) continue;
    const changed = withCellIn(puzzle, cell, letter);
    const { count, gaveUp, steps } = solver.search(changed, { limit: 2, maxSteps: stepsLeft });
    stepsLeft -= steps + letters.length;
    if (count !== 1 || gaveUp) continue;
    const text = `move ${cellName({ rows: puzzle.size, columns: puzzle.size }, cell)} from region ${letters[cell]} to region ${letter}`;
    const found = { text, cells: [cell], puzzle: changed };
    if (countPieces(changed) <= pieces) return found;
    untidy ??= found;
  }
  return untidy;
}
