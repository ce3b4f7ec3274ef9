import { type Cell, coordinatesOf, DIFFICULTIES, type PatchesPuzzle } from "@gridwright/core";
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

const OPEN_PER_CHANGE = 3;
const SOLVER_STEPS = 20_000;
/** Changes without progress after which an ambiguous tiling is dropped. */
const MOST_STALLED = 25;

/** What one use of each technique adds to the score of a board that is still too easy. Each fit adds 1. */
const EFFORTS = [0, 0, 4, 200, 0];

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
  return { kind: "patches", size, rows: size, columns: size, clues };
}

/** The clues whose rectangles differ between two solutions. There are none on a sound board. */
function ambiguousClues(puzzle: PatchesPuzzle): number[] {
  const [first, second] = solver.search(puzzle, {
    limit: 2,
    maxSteps: SOLVER_STEPS,
  }).solutions;
  return second ? [...new Set(first.filter((clue, cell) => clue !== second[cell]))] : [];
}

function openClues({ clues }: PatchesState): number[] {
  return [...clues.keys()].filter((clue) => clues[clue].fits.length > 1);
}

/** How near a board is to its order: below 0 while clues stay open, then by its harder steps. */
function assess(
  puzzle: PatchesPuzzle,
  { difficulty }: PatchesOrder,
): { open: number[]; score: number } {
  const state = new PatchesState(puzzle);
  const fits = state.clues.reduce((sum, clue) => sum + Math.min(clue.fits.length, 8), 0);
  const [quick, allowed] = [loop.countUpTo("medium"), loop.countUpTo(difficulty)];
  let grade = loop.grade(state, Math.min(quick, allowed));
  if (!grade && allowed > quick) {
    // The hard techniques are slow to fail, so they are tried only on a board with one solution.
    const ambiguous = ambiguousClues(puzzle);
    if (ambiguous.length > 0) return { open: ambiguous, score: -openClues(state).length };
    grade = loop.grade(state, allowed);
  }
  if (grade === difficulty) return { open: [], score: Number.POSITIVE_INFINITY };
  if (!grade) {
    const open = openClues(state);
    return { open, score: -open.length };
  }
  const isTooHard = DIFFICULTIES.indexOf(grade) > DIFFICULTIES.indexOf(difficulty);
  const effort = loop.uses.reduce((sum, uses, rung) => sum + uses * EFFORTS[rung], fits);
  return { open: [], score: isTooHard ? -1 : effort };
}

/** Hill climbing on the clues of one tiling, until the reasoner finishes at the grade ordered. */
function attempt(order: PatchesOrder, random: Random): PatchesPuzzle | null {
  const { size, designed, shapes } = order;
  const patches = randomTiling(order, random);
  const all = [...patches.keys()];
  const group = designed
    ? random.pick(["halfTurn", "halfTurn", "mirror", "flip"] as const)
    : "none";
  const placer = new CluePlacer(size, patches, mappingsOf(size, group).at(-1) ?? [], random);
  const cells = placer.placed(all.map(() => -1));
  if (!cells) return null;

  /** Moves one clue or changes what it tells: an open one tells more, or else any is redrawn. */
  const changed = (before: Clues, open: readonly number[]): Clues => {
    const index = random.pick(open.length > 0 ? open : all);
    const tells =
      open.length > 0
        ? before.tells[index] | random.pick([AREA, AREA, SHAPE])
        : random.pick(TELLINGS);
    if (shapes && tells !== before.tells[index] && random.below(3) === 0)
      return { ...before, tells: before.tells.with(index, tells) };
    return { ...before, cells: placer.placed(before.cells, index) ?? before.cells };
  };

  let clues: Clues = { cells, tells: all.map(() => (shapes ? random.pick(TELLINGS) : AREA)) };
  let best = assess(puzzleOf(size, patches, clues), order);
  for (
    let changes = 12 * all.length, stalled = 0;
    best.score < Number.POSITIVE_INFINITY;
    changes--
  ) {
    if (changes === 0 || stalled > MOST_STALLED) return null;
    let next = clues;
    // A large board is ambiguous in several places, which can be mended together.
    for (let left = Math.max(best.open.length / OPEN_PER_CHANGE, 1); left >= 1; left--)
      next = changed(next, best.open);
    const assessed = assess(puzzleOf(size, patches, next), order);
    stalled = best.score < 0 && assessed.score <= best.score ? stalled + 1 : 0;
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
  weekRatings: [4.9, 6.9, 16.4, 21, 37.4, 47.1],
  variations: {
    shapes: {
      title: "Shape clues",
      description: "clues may give a shape, or nothing; without it, the board is Shikaku",
      byDefault: true,
    },
  },
  attempt,
  design: {
    candidates: ({ size, difficulty }) =>
      size > 10 ? 2 : difficulty === "expert" ? Math.min(12 - size, 6) : 6,
    looks,
  },
};
