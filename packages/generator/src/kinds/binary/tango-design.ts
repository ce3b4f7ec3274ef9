import type { Cell } from "@gridwright/core/internal";
import { type BinaryPuzzle, type Sign, signsOf } from "@gridwright/core/internal/binary";
import type { Random } from "../../random.ts";
import type { Order } from "../../recipe.ts";
import { mappingsOf, type SymmetryGroup } from "../symmetry.ts";
import { randomSolution } from "./fill.ts";
import { attemptTango, tangoWith } from "./tango.ts";

/** Blocks, rings and lines of givens. A slash ends a row. */
const FIGURES = [
  ...["##/##", "###/###", "##/#.", "###/#../#..", "###/##./#..", "##./.##"],
  ...["###/#.#/###", "####/#..#/#..#/####", ".##./#..#/#..#/.##.", ".#./#.#/.#.", "##/#./##"],
  ...["##", "###", "####", "######", "#../.#./..#", "#.../.#../..#./...#"],
];

const SYMMETRIES: readonly SymmetryGroup[] = [
  ...(["mirror", "mirror", "flip", "halfTurn", "halfTurn", "diagonal", "antidiagonal"] as const),
  ...(["bothMirrors", "bothDiagonals", "quarterTurn"] as const),
];

/** The share of the cells that are given: 4 to 12 of a 6×6 board. */
const GIVEN = { least: 1 / 9, most: 1 / 3 };

/** A pattern that has given no board after so many tries is exchanged for another. */
const TRIES_FOR_A_PATTERN = 40;

type Mappings = ReturnType<typeof mappingsOf>;

/** Figures with their images, none of which runs into another. `null` if they do not fit. */
function patternOf(size: number, mappings: Mappings, random: Random): Set<Cell> | null {
  const givens = new Set<Cell>();
  const turn = random.pick(mappingsOf(size, "quarterTurn"));
  const lines = random.pick(FIGURES).split("/");
  while (givens.size < size * size * GIVEN.least) {
    const corner =
      random.below(size - lines.length + 1) * size + random.below(size - lines[0].length + 1);
    const figure = lines.flatMap((line, row) =>
      [...line].flatMap((mark, column) => (mark === "#" ? turn[corner + row * size + column] : [])),
    );
    for (const mapping of mappings) {
      const shared = figure.filter((cell) => givens.has(mapping[cell])).length;
      if (shared > 0 && shared < figure.length) return null;
      for (const cell of figure) givens.add(mapping[cell]);
    }
  }
  return givens.size <= size * size * GIVEN.most ? givens : null;
}

/** Twice the row and column of a sign's middle, so that they are whole numbers. */
function middleOf({ first, second }: Sign, size: number): [number, number] {
  return [Math.floor(first / size) + Math.floor(second / size), (first % size) + (second % size)];
}

function distance(one: Sign, other: Sign, size: number): number {
  const [[row, column], [otherRow, otherColumn]] = [middleOf(one, size), middleOf(other, size)];
  return Math.abs(row - otherRow) + Math.abs(column - otherColumn);
}

/** Each sign with its images. Those near one place come first, so that the chosen ones cluster. */
function signOrbits(signs: Sign[], size: number, mappings: Mappings, random: Random): Sign[][] {
  const byCells = new Map(signs.map((sign) => [sign.first * size * size + sign.second, sign]));
  const imageOf = ({ first, second }: Sign, mapping: readonly Cell[]) => {
    const cells = [mapping[first], mapping[second]];
    return byCells.get(Math.min(...cells) * size * size + Math.max(...cells)) ?? [];
  };
  const focus = random.pick(signs);
  return signs
    .map((sign) => [...new Set(mappings.flatMap((mapping) => imageOf(sign, mapping)))])
    .filter((orbit) => orbit.every((sign) => signs.indexOf(sign) >= signs.indexOf(orbit[0])))
    .map((orbit) => {
      const nearest = Math.min(...orbit.map((sign) => distance(sign, focus, size)));
      return { orbit, rank: nearest + random.below(size) };
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ orbit }) => orbit);
}

/** The candidates for one board share a pattern of givens, and their signs have its symmetry. */
export function designedAttempts(
  order: Order<"symmetric">,
  random: Random,
): () => BinaryPuzzle | null {
  if (!order.symmetric) return () => attemptTango(order, random);
  const { size } = order;
  let mappings: Mappings = [];
  let givens: Set<Cell> | null = null;
  let triesLeft = 0;
  return () => {
    if (triesLeft-- === 0) {
      mappings = mappingsOf(size, random.pick(SYMMETRIES));
      do givens = patternOf(size, mappings, random);
      while (!givens);
      triesLeft = TRIES_FOR_A_PATTERN;
    }
    const solution = randomSolution(size, false, random);
    const orbits = (signs: Sign[]) => signOrbits(signs, size, mappings, random);
    const puzzle = solution && givens && tangoWith(order, solution, givens, orbits);
    if (puzzle) triesLeft = TRIES_FOR_A_PATTERN;
    return puzzle;
  };
}

/** Signs look placed on purpose when they are few, and each stands next to another. */
export function tangoLooks(puzzle: BinaryPuzzle): number {
  const { size } = puzzle;
  const signs = signsOf(puzzle);
  const hasNeighbour = (sign: Sign) =>
    signs.some((other) => other !== sign && distance(sign, other, size) <= 2);
  const fewness = Math.min((size * size) / 6 / signs.length, 1);
  return (signs.filter(hasNeighbour).length / signs.length + fewness) / 2;
}
