import { type Cell, DIFFICULTIES, grade, type StarsPuzzle, solve } from "@gridwright/core";
import {
  neighboursOf,
  regionAreas,
  regionRows,
  withCellIn,
} from "@gridwright/core/internal/queens";
import { loop, StarsState } from "@gridwright/core/internal/stars";
import type { Random } from "../../random.ts";
import type { Order, Recipe } from "../../recipe.ts";
import { spoilRegions } from "../spoil-regions.ts";
import { randomRegions, randomStars } from "./layout.ts";

/** The moves that one draft may try, for each cell of the board. */
const MOVES_PER_CELL = 4;
/** In the cost of a draft, what one side of wall counts for beside one undecided cell. */
const COST_OF_WALL = 0.4;

const STEPS_FOR_A_RIVAL = 20_000;
/** The eight cells around one, clockwise from the top, as rows down and columns across. */
const RING = [
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
  [0, -1],
  [-1, -1],
];

function boardOf(size: number, regionOf: readonly number[]): StarsPuzzle {
  return { kind: "stars", size, stars: 2, regions: regionRows(size, regionOf) };
}

function wallsOf({ size, regions }: StarsPuzzle): number {
  const letters = regions.join("");
  let walls = 0;
  for (let cell = 0; cell < letters.length; cell++) {
    if (cell % size > 0 && letters[cell] !== letters[cell - 1]) walls++;
    if (cell >= size && letters[cell] !== letters[cell - size]) walls++;
  }
  return walls;
}

/** Whether a region stays in one piece without a cell, going by the ring of cells around it. */
function staysWhole(size: number, letters: string, cell: Cell): boolean {
  const ring = RING.map(([down, across]) => {
    const column = (cell % size) + across;
    return column >= 0 && column < size && letters[cell + down * size + across] === letters[cell];
  });
  // Each neighbour starts a new arc, unless a corner joins it to the neighbour before.
  return [0, 2, 4, 6].filter((at) => ring[at] && !(ring.at(at - 1) && ring.at(at - 2))).length <= 1;
}

/** Gives one of `cells` to the region next door, if that splits none. A star never moves. */
function moved(
  puzzle: StarsPuzzle,
  cells: readonly Cell[],
  stars: readonly Cell[],
  random: Random,
) {
  const letters = puzzle.regions.join("");
  for (let tries = 0; tries < 20; tries++) {
    const cell = random.pick(cells);
    const letter = letters[random.pick(neighboursOf(puzzle.size, cell))];
    if (letter === letters[cell] || stars.includes(cell)) continue;
    if (staysWhole(puzzle.size, letters, cell)) return withCellIn(puzzle, cell, letter);
  }
  return null;
}

/** Moves a star of each rival solution to another region, which spoils that one and not ours. */
function withFewerSolutions(
  start: StarsPuzzle,
  stars: readonly Cell[],
  random: Random,
): StarsPuzzle {
  const { size } = start;
  let puzzle = start;
  for (let rounds = size * size; rounds > 0; rounds--) {
    const rival = solve(puzzle, { maxSteps: STEPS_FOR_A_RIVAL })
      .solutions.map((rows) =>
        rows.flatMap((columns, row) => columns.map((column) => row * size + column)),
      )
      .find((cells) => cells.some((cell) => !stars.includes(cell)));
    const choices = rival ? [0, 1, 2].flatMap(() => moved(puzzle, rival, stars, random) ?? []) : [];
    if (choices.length === 0) break;
    [puzzle] = choices.sort((a, b) => wallsOf(a) - wallsOf(b));
  }
  return puzzle;
}

/** Local search: a move stays if it leaves the reasoner no more undecided cells, or few more. */
function attempt({ size, difficulty }: Order, random: Random): StarsPuzzle | null {
  const stars = randomStars(size, random);
  const regionOf = stars && randomRegions(size, stars, random);
  if (!stars || !regionOf) return null;
  // A what-if is too slow to try on every draft, so expert boards are reached by their many hard steps.
  const strategies = loop.countUpTo(difficulty === "expert" ? "hard" : difficulty);
  const assess = (puzzle: StarsPuzzle) => {
    const state = new StarsState(puzzle);
    const reached = loop.grade(state, strategies);
    const open = state.openCells();
    return { puzzle, reached, open, cost: open.length + COST_OF_WALL * wallsOf(puzzle) };
  };
  const everyCell = [...regionOf.keys()];
  let draft = assess(withFewerSolutions(boardOf(size, regionOf), stars, random));
  for (let moves = MOVES_PER_CELL * size * size; moves > 0; moves--) {
    if (draft.reached === difficulty) {
      // Lettering changes the order of equally easy steps, and so perhaps the grade.
      const letters = [...draft.puzzle.regions.join("")];
      const board = boardOf(
        size,
        letters.map((letter) => letter.charCodeAt(0)),
      );
      if (grade(board) === difficulty) return board;
    }
    const isAimed = draft.open.length > 0 && random.below(4) > 0;
    const changed = moved(draft.puzzle, isAimed ? draft.open : everyCell, stars, random);
    const allowed = draft.cost + random.fraction();
    // The walls alone may cost too much, which is seen without the reasoner.
    const trial = changed && COST_OF_WALL * wallsOf(changed) <= allowed && assess(changed);
    if (trial && trial.cost <= allowed) draft = trial;
  }
  return null;
}

/** Published boards have compact regions, none of which dwarfs the rest. */
function looks(puzzle: StarsPuzzle): number {
  const { size } = puzzle;
  const largest = Math.max(...regionAreas(puzzle));
  return Math.max(0, 1.6 - wallsOf(puzzle) / (size * size) - largest / (5 * size));
}

const SIZES = [8, 9, 10, 11, 12];

export const stars: Recipe<StarsPuzzle> = {
  title: "Star Battle",
  version: 1,
  grades: Object.fromEntries(SIZES.map((size) => [size, DIFFICULTIES])),
  defaultSize: 10,
  practiceSizes: [8, 9, 10],
  daily: {
    easy: { size: 8, difficulty: "easy" },
    medium: { size: 9, difficulty: "medium" },
    hard: { size: 9, difficulty: "hard" },
    expert: { size: 10, difficulty: "expert" },
  },
  weekRatings: [4.5, 9, 18.3, 26, 45, 75],
  variations: {},
  design: { candidates: ({ size }) => (size > 9 ? 1 : 3), tries: () => 3, looks },
  attempt,
  spoil: spoilRegions,
};
