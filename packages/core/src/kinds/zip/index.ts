import type { Cell } from "../../grid/board.ts";
import { leastText, orientations } from "../../grid/orientations.ts";
import type { Kind, Symmetry } from "../kind.ts";
import { SLIPS } from "../resemblance.ts";
import { diagnosis } from "./diagnosis.ts";
import { model } from "./model.ts";
import { notation } from "./notation.ts";
import { form, numberCells, sideBetween, wallSides, type ZipPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";

/** A board's clues, with each cell moved to another. A path read backwards is the same answer. */
function movedClues(puzzle: ZipPuzzle, move = (cell: Cell) => cell) {
  const numbers = numberCells(puzzle).map(move);
  const walls = wallSides(puzzle).map(([a, b]) => sideBetween(move(a), move(b)).join("-"));
  return { orders: [numbers, numbers.toReversed()], walls: walls.sort() };
}

/** The most cells of one list that the other has in the same order. */
function sharedInOrder(own: readonly Cell[], other: readonly Cell[]): number {
  const places = own.map((cell) => other.indexOf(cell)).filter((place) => place >= 0);
  const longest: number[] = [];
  for (const place of places)
    longest.push(1 + Math.max(0, ...longest.filter((_, at) => places[at] < place)));
  return Math.max(0, ...longest);
}

const symmetry: Symmetry<ZipPuzzle> = {
  fingerprint: (puzzle) =>
    leastText(
      orientations(form.shape(puzzle)).flatMap(({ sources }) => {
        const { orders, walls } = movedClues(puzzle, (cell) => sources[cell]);
        return orders.map((numbers) => `${puzzle.size} ${numbers} ${walls}`);
      }),
    ),
  resembles(copy, original, sources) {
    const [own, theirs] = [movedClues(copy, (cell) => sources[cell]), movedClues(original)];
    const numbers = Math.max(...own.orders.map((order) => sharedInOrder(order, theirs.orders[0])));
    const shared = numbers + own.walls.filter((wall) => theirs.walls.includes(wall)).length;
    const [extra, missing] = [copy, original].map(
      (board) => board.numbers.length + board.walls.length - shared,
    );
    // On a board with a few clues, three slips would make it another. More clues along its path would not.
    return Math.max(missing, missing > 0 ? extra : 0) <= Math.min(SLIPS, shared / 2);
  },
};

export const zip: Kind<ZipPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis,
  symmetry,
  notation,
  model,
};
