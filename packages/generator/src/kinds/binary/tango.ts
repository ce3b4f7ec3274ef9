import type { Cell, Filled } from "@gridwright/core/internal";
import {
  type BinaryPuzzle,
  everySign,
  type Sign,
  signLists,
} from "@gridwright/core/internal/binary";
import type { Random } from "../../random.ts";
import type { Order } from "../../recipe.ts";
import { mappingsOf } from "../symmetry.ts";
import { Answer } from "./clues.ts";
import { randomSolution } from "./fill.ts";
import { selectClues } from "./select.ts";

/** One cell in so many is given, at least and at most: 4 to 8 of a 6×6 board. */
const CELLS_PER_GIVEN = { sparse: 9, dense: 4.5 };
/** Neither symbol has less than this share of the givens. */
const LEAST_SHARE = 0.25;

/** Each includes the half turn that `symmetric` promises. */
const SYMMETRIES = ["halfTurn", "halfTurn", "bothMirrors", "quarterTurn"] as const;

function chooseGivens({ size, symmetric }: Order<"symmetric">, random: Random): Set<Cell> {
  const mappings = mappingsOf(size, symmetric ? random.pick(SYMMETRIES) : "none");
  const fewest = Math.floor((size * size) / CELLS_PER_GIVEN.sparse);
  const most = Math.floor((size * size) / CELLS_PER_GIVEN.dense);
  const wanted = fewest + random.below(most - fewest + 1);
  const givens = new Set<Cell>();
  while (givens.size < wanted) {
    const cell = random.below(size) * size + random.below(size);
    for (const mapping of mappings) givens.add(mapping[cell]);
  }
  return givens;
}

/** Takes just the signs that a grade needs, a group at a time, to go with the givens. */
export function tangoWith(
  { size, difficulty }: Order,
  solution: Filled,
  givens: ReadonlySet<Cell>,
  groupsOf: (signs: Sign[]) => Sign[][],
): BinaryPuzzle | null {
  const answer = new Answer(solution, size, false);
  const suns = [...givens].filter((cell) => solution[cell] === 1).length;
  if (Math.min(suns, givens.size - suns) < givens.size * LEAST_SHARE) return null;
  const shape = { rows: size, columns: size };
  // A sign beside a given is only another given in disguise.
  const possible = everySign(shape, (first, second) => solution[first] === solution[second]).filter(
    ({ first, second }) => !givens.has(first) && !givens.has(second),
  );
  const fixed = [[...givens]];
  const chosen = selectClues({ answer, fixed, pool: groupsOf(possible) }, difficulty) ?? [];
  const signs = ([] as Sign[]).concat(...chosen);
  const { equal, opposite } = signLists(shape, signs);
  if (signs.length < size - 2 || equal.length === 0 || opposite.length === 0) return null;
  return {
    kind: "binary",
    size,
    grid: answer.rowsWith(fixed),
    uniqueLines: false,
    equal,
    opposite,
  };
}

/** A pattern of givens comes first, and then signs wherever they are needed. */
export function attemptTango(order: Order<"symmetric">, random: Random): BinaryPuzzle | null {
  const solution = randomSolution(order.size, false, random);
  const singly = (signs: Sign[]) => random.shuffle(signs.map((sign) => [sign]));
  return solution && tangoWith(order, solution, chooseGivens(order, random), singly);
}
