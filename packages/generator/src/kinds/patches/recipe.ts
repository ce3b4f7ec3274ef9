import {
  type Cell,
  coordinatesOf,
  DIFFICULTIES,
  LIMITS,
  type PatchesPuzzle,
} from "@gridwright/core";
import {
  areaOf,
  heightOf,
  loop,
  PatchesState,
  patchClue,
  type Rectangle,
  shapeOf,
  solver,
  widthOf,
} from "@gridwright/core/internal/patches";
import type { Random } from "../../random.ts";
import type { Order, Recipe } from "../../recipe.ts";
import { mappingsOf, spreadOf } from "../symmetry.ts";
import { CluePlacer, randomTiling } from "./tiling.ts";

type PatchesOrder = Order<"shapes">;

const SIZES = Array.from({ length: 13 }, (_, index) => 5 + index);

/** What a clue tells, as bits. */
const AREA = 1;
const SHAPE = 2;
/** Drawn from this, clues come in about LinkedIn's proportions once some have had to tell more. */
const TELLINGS = [AREA, AREA, AREA, AREA, AREA, SHAPE, SHAPE, SHAPE, AREA | SHAPE, 0, 0];

/** What one use of each technique adds to the score of a board that is still too easy. */
const EFFORTS = [0, 1, 8, 200, 0];

/** For each rectangle: where its clue stands, and what it tells. */
interface Clues {
  readonly cells: readonly Cell[];
  readonly tells: readonly number[];
}

function puzzleOf(
  size: number,
  patches: readonly Rectangle[],
  { cells, tells }: Clues,
): PatchesPuzzle {
  const shape = { rows: size, columns: size };
  const clues = patches.map((patch, index) =>
    patchClue({
      cell: coordinatesOf(shape, cells[index]),
      area: tells[index] & AREA ? areaOf(patch) : undefined,
      shape: tells[index] & SHAPE ? shapeOf(heightOf(patch), widthOf(patch)) : undefined,
    }),
  );
  return { kind: "patches", rows: size, columns: size, clues };
}

/** The clues whose rectangles differ between two solutions. There are none on a sound board. */
function ambiguousClues(puzzle: PatchesPuzzle): number[] {
  const [first, second] = solver.search(puzzle, {
    limit: 2,
    maxSteps: LIMITS.trialSteps,
  }).solutions;
  return second ? [...new Set(first.filter((clue, cell) => clue !== second[cell]))] : [];
}

/** How near a board is to its order: below 0 while clues stay open, then by its harder steps. */
function assess(
  puzzle: PatchesPuzzle,
  { difficulty }: PatchesOrder,
): { open: number[]; score: number } {
  const state = new PatchesState(puzzle);
  const [quick, allowed] = [loop.countUpTo("medium"), loop.countUpTo(difficulty)];
  let grade = loop.grade(state, Math.min(quick, allowed));
  if (!grade && allowed > quick) {
    // The hard techniques are slow to fail, so they are tried only on a board with one solution.
    const open = ambiguousClues(puzzle);
    if (open.length > 0) return { open, score: -open.length };
    grade = loop.grade(state, allowed);
  }
  if (grade === difficulty) return { open: [], score: Number.POSITIVE_INFINITY };
  if (!grade) {
    const open = [...puzzle.clues.keys()].filter((clue) => state.clues[clue].fits.length > 1);
    return { open, score: -open.length };
  }
  const isTooHard = DIFFICULTIES.indexOf(grade) > DIFFICULTIES.indexOf(difficulty);
  const effort = loop.uses.reduce((sum, uses, rung) => sum + uses * EFFORTS[rung], 0);
  return { open: [], score: isTooHard ? -1 : effort };
}

/** Hill climbing on the clues of one tiling, until the reasoner finishes at the grade ordered. */
function attempt(order: PatchesOrder, random: Random): PatchesPuzzle | null {
  const { size, designed, shapes } = order;
  const patches = randomTiling(size, random);
  const all = [...patches.keys()];
  const group = designed
    ? random.pick(["halfTurn", "halfTurn", "mirror", "flip"] as const)
    : "none";
  const placer = new CluePlacer(size, patches, mappingsOf(size, group).at(-1) ?? [], random);
  const cells = placer.placed(all.map(() => -1));
  if (!cells) return null;

  let clues: Clues = { cells, tells: all.map(() => (shapes ? random.pick(TELLINGS) : AREA)) };
  let best = assess(puzzleOf(size, patches, clues), order);
  for (let changes = 8 * all.length; best.score < Number.POSITIVE_INFINITY; changes--) {
    if (changes === 0) return null;
    const isStuck = best.open.length > 0;
    const index = random.pick(isStuck ? best.open : all);
    const tells = isStuck
      ? clues.tells[index] | random.pick([AREA, AREA, SHAPE])
      : random.pick(TELLINGS);
    const isRetold = shapes && tells !== clues.tells[index] && random.below(3) === 0;
    const moved = isRetold ? clues.cells : placer.placed(clues.cells, index);
    if (!moved) continue;
    const next = { cells: moved, tells: isRetold ? clues.tells.with(index, tells) : clues.tells };
    const assessed = assess(puzzleOf(size, patches, next), order);
    if (assessed.score >= best.score) [clues, best] = [next, assessed];
  }
  if (shapes && clues.tells.every((tells) => tells === AREA)) return null;
  const puzzle = puzzleOf(size, patches, clues);
  const inReadingOrder = all.sort((a, b) => clues.cells[a] - clues.cells[b]);
  const sorted = { ...puzzle, clues: inReadingOrder.map((index) => puzzle.clues[index]) };
  // The order of the clues can change how many hard steps the reasoner takes.
  return order.difficulty === "easy" || loop.grade(new PatchesState(sorted)) === order.difficulty
    ? sorted
    : null;
}

/** A board looks well with clues all over it, of many sorts. */
function looks({ rows, clues }: PatchesPuzzle): number {
  const hasClue = new Array<boolean>(rows * rows).fill(false);
  for (const { cell } of clues) hasClue[cell[0] * rows + cell[1]] = true;
  const sorts = new Set(clues.map(({ area, shape }) => `${area} ${shape}`));
  return (spreadOf(rows, hasClue) + sorts.size / clues.length) / 2;
}

export const patches: Recipe<PatchesPuzzle, "shapes"> = {
  title: "Patches",
  version: 1,
  // Past 12×12, an expert board takes many seconds to find.
  grades: Object.fromEntries(SIZES.map((size) => [size, DIFFICULTIES.slice(0, size > 12 ? 3 : 4)])),
  defaultSize: 7,
  practiceSizes: [5, 6, 7, 8, 9, 10],
  daily: {
    easy: { size: 6, difficulty: "easy" },
    medium: { size: 7, difficulty: "medium" },
    hard: { size: 8, difficulty: "hard" },
    expert: { size: 8, difficulty: "expert" },
  },
  weekRatings: [],
  variations: {
    shapes: {
      title: "Shape clues",
      description: "clues may give a shape, or nothing; without it, the board is Shikaku",
      byDefault: true,
    },
  },
  attempt,
  design: { candidates: ({ size }) => (size > 10 ? 2 : 6), looks },
};
