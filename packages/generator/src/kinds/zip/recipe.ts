import { type Cell, DIFFICULTIES, type SharedSide, type ZipPuzzle } from "@gridwright/core";
import {
  Links,
  loop,
  numberCells,
  sideBetween,
  solver,
  wallSides,
  ZipState,
  zipPuzzle,
} from "@gridwright/core/internal/zip";
import type { Random } from "../../random.ts";
import type { Order, Recipe } from "../../recipe.ts";
import { mappingsOf, orbitsOf, type SymmetryGroup, spreadOf } from "../symmetry.ts";
import { randomPath } from "./path.ts";

type ZipOrder = Order<"walled">;

/** Numbers or walls that the board's symmetry takes to each other. They come and go together. */
interface Orbit {
  readonly cells: readonly Cell[];
  readonly sides: readonly SharedSide[];
}

/** How many orbits are compared for each that is added. */
const SAMPLE = 5;
/** A board whose proof takes longer is beyond the reasoner too. */
const PROOF_STEPS = 6000;

/** The walls that a path leaves room for. */
function wallOrbits(size: number, path: readonly Cell[], group: SymmetryGroup): Orbit[] {
  const mappings = mappingsOf(size, group);
  const isUnused = ([a, b]: SharedSide) => Math.abs(path.indexOf(a) - path.indexOf(b)) > 1;
  return mappings[0].flatMap((cell) =>
    [(cell + 1) % size === 0 ? path.length : cell + 1, cell + size].flatMap((other) => {
      if (other >= path.length) return [];
      const [side, image = side] = mappings.map((mapping) =>
        sideBetween(mapping[cell], mapping[other]),
      );
      const order = image[0] - side[0] || image[1] - side[1];
      return order >= 0 && isUnused(side) && isUnused(image)
        ? { cells: [], sides: order > 0 ? [side, image] : [side] }
        : [];
    }),
  );
}

/** The two points of the grid at which a wall ends. */
function endsOf(size: number, [a, b]: SharedSide): number[] {
  const point = b + Math.floor(b / size);
  return [point, point + (b - a === 1 ? size + 1 : 1)];
}

/** Walls look drawn, and not scattered, where each carries on from another. */
function growWalls(size: number, orbits: readonly Orbit[], count: number, random: Random): Orbit[] {
  const left = random.shuffle([...orbits]);
  const walls: Orbit[] = [];
  const points: number[] = [];
  const pointsOf = ({ sides }: Orbit) => sides.flatMap((side) => endsOf(size, side));
  while (points.length < 2 * count && left.length > 0) {
    const next = left.findIndex((orbit) => pointsOf(orbit).some((point) => points.includes(point)));
    walls.push(...left.splice(Math.max(next, 0), 1));
    points.push(...pointsOf(walls[walls.length - 1]));
  }
  return walls;
}

/** How many links the easy techniques leave to be found. */
function linksLeft(puzzle: ZipPuzzle): number {
  const links = new Links(puzzle);
  links.settle();
  return links.open.reduce((sum, _, cell) => sum + links.lacking(cell), 0);
}

/** Numbers a random path until it is easy, then takes clues away until it has the grade ordered. */
function attempt(
  { size, difficulty, designed, walled }: ZipOrder,
  random: Random,
): ZipPuzzle | null {
  const group = designed
    ? random.pick(["halfTurn", "halfTurn", "mirror", "flip"] as const)
    : "none";
  const path = randomPath(size, random);
  const isEnd = (cell: Cell) => cell === path[0] || cell === path[path.length - 1];
  const numbers = orbitsOf(size, group).map((cells): Orbit => ({ cells, sides: [] }));
  const ends = numbers.filter(({ cells }) => cells.some(isEnd));
  const walls = walled
    ? growWalls(size, wallOrbits(size, path, group), size + random.below(2 * size - 4), random)
    : [];
  const puzzleOf = (orbits: readonly Orbit[]) => {
    const isNumbered = new Uint8Array(path.length);
    const sides = [];
    for (const orbit of [...ends, ...orbits]) {
      for (const cell of orbit.cells) isNumbered[cell] = 1;
      sides.push(...orbit.sides);
    }
    return zipPuzzle(
      size,
      path.filter((cell) => isNumbered[cell]),
      sides,
    );
  };

  let clues = walls;
  let spare = numbers.filter((orbit) => !ends.includes(orbit));
  for (let left = linksLeft(puzzleOf(clues)); left > 0; ) {
    const sample = random.shuffle(spare).slice(0, SAMPLE);
    const lefts = sample.map((orbit) => linksLeft(puzzleOf([...clues, orbit])));
    left = Math.min(...lefts);
    const best = sample[lefts.indexOf(left)];
    [clues, spare] = [[best, ...clues], spare.filter((orbit) => orbit !== best)];
  }
  for (const orbit of random.shuffle(clues.filter(({ cells }) => cells.length > 0))) {
    const fewer = clues.filter((other) => other !== orbit);
    if (linksLeft(puzzleOf(fewer)) === 0) clues = fewer;
  }

  const level = DIFFICULTIES.indexOf(difficulty);
  let reached = 0;
  for (const orbit of level > 0 ? clues : []) {
    const fewer = clues.filter((other) => other !== orbit);
    const puzzle = puzzleOf(fewer);
    if (orbit.sides.length > 0 && (reached === level || puzzle.walls.length < size - 1)) continue;
    const { count, gaveUp } = solver.search(puzzle, { limit: 2, maxSteps: PROOF_STEPS });
    const grade =
      count === 1 && !gaveUp && loop.grade(new ZipState(puzzle), loop.countUpTo(difficulty));
    const next = grade ? DIFFICULTIES.indexOf(grade) : -1;
    if (next >= reached && next <= level) [clues, reached] = [fewer, next];
  }
  const puzzle = puzzleOf(clues);
  const isSparse = puzzle.numbers.length <= (size * size) / 4 + (walled ? 0 : 3);
  return reached === level && isSparse && walled === puzzle.walls.length > 0 ? puzzle : null;
}

/** A board looks well with few numbers, spread all over it, and with walls that join up. */
function looks(puzzle: ZipPuzzle): number {
  const { size } = puzzle;
  const numbers = numberCells(puzzle);
  const hasNumber = Array.from({ length: size * size }, (_, cell) => numbers.includes(cell));
  const points = wallSides(puzzle).flatMap((side) => endsOf(size, side));
  const joined = points.length > 0 ? 2 - (2 * new Set(points).size) / points.length : 1;
  return (spreadOf(size, hasNumber) + joined + 2 * Math.min(1, size / numbers.length)) / 4;
}

export const zip: Recipe<ZipPuzzle, "walled"> = {
  title: "Zip",
  version: 1,
  grades: Object.fromEntries([5, 6, 7, 8, 9].map((size) => [size, DIFFICULTIES])),
  defaultSize: 7,
  practiceSizes: [5, 6, 7, 8, 9],
  daily: {
    easy: { size: 6, difficulty: "easy" },
    medium: { size: 7, difficulty: "medium" },
    hard: { size: 7, difficulty: "hard" },
    expert: { size: 8, difficulty: "expert" },
  },
  weekRatings: [14, 23, 32, 45, 70, 140],
  variations: {
    walled: {
      title: "Walls",
      description: "some sides between cells cannot be crossed",
      byDefault: true,
    },
  },
  attempt,
  design: {
    candidates: ({ size, difficulty }) => (difficulty === "expert" ? 11 - size : 14 - size),
    tries: () => 40,
    looks,
  },
};
