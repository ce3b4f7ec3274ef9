import type { Cell } from "@gridwright/core/internal";
import { type BinaryPuzzle, everySign, signLists } from "@gridwright/core/internal/binary";
import type { Random } from "../../random.ts";
import type { Board, Order } from "../../recipe.ts";
import { Answer, isSign } from "./clues.ts";
import { randomSolution } from "./fill.ts";
import { selectClues } from "./select.ts";

/** One cell in so many is given, at least and at most: 4 to 8 of a 6×6 board. */
const CELLS_PER_GIVEN = { sparse: 9, dense: 4.5 };
/** Neither symbol has less than this share of the givens. */
const LEAST_SHARE = 0.25;

/** The cells that must be given along with one, for a pattern. Each pattern survives a half turn. */
type Pattern = (row: number, column: number, last: number) => [row: number, column: number][];

const SCATTERED: Pattern = (row, column) => [[row, column]];
const HALF_TURN: Pattern = (row, column, last) => [
  [row, column],
  [last - row, last - column],
];
const MIRRORED: Pattern = (row, column, last) => [
  ...HALF_TURN(row, column, last),
  ...HALF_TURN(row, last - column, last),
];
const PINWHEEL: Pattern = (row, column, last) => [
  ...HALF_TURN(row, column, last),
  ...HALF_TURN(column, last - row, last),
];

function chooseGivens({ size, symmetric }: Order, random: Random): Set<Cell> {
  const pattern = symmetric ? random.pick([HALF_TURN, HALF_TURN, MIRRORED, PINWHEEL]) : SCATTERED;
  const fewest = Math.floor((size * size) / CELLS_PER_GIVEN.sparse);
  const most = Math.floor((size * size) / CELLS_PER_GIVEN.dense);
  const wanted = fewest + random.below(most - fewest + 1);
  const givens = new Set<Cell>();
  while (givens.size < wanted) {
    for (const [row, column] of pattern(random.below(size), random.below(size), size - 1)) {
      givens.add(row * size + column);
    }
  }
  return givens;
}

/** A pattern of givens comes first, and then just the signs that are needed. */
export function attemptTango(order: Order, random: Random): Board<BinaryPuzzle> | null {
  const { size, difficulty } = order;
  const solution = randomSolution(size, false, random);
  if (!solution) return null;
  const answer = new Answer(solution, size, false);
  const givens = chooseGivens(order, random);
  const suns = [...givens].filter((cell) => solution[cell] === 1).length;
  if (Math.min(suns, givens.size - suns) < givens.size * LEAST_SHARE) return null;
  const shape = { rows: size, columns: size };
  // A sign beside a given is only another given in disguise.
  const pool = everySign(shape, (first, second) => solution[first] === solution[second]).filter(
    ({ first, second }) => !givens.has(first) && !givens.has(second),
  );
  const fixed = [[...givens]];
  const signs = selectClues({ answer, fixed, pool: random.shuffle(pool) }, difficulty);
  if (!signs || signs.length < size - 2) return null;
  const { equal, opposite } = signLists(shape, signs.filter(isSign));
  if (equal.length === 0 || opposite.length === 0) return null;
  const grid = answer.rowsWith(fixed);
  return { puzzle: { kind: "binary", size, grid, uniqueLines: false, equal, opposite }, solution };
}
