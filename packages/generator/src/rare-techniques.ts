// Boards for the techniques that ordinary generated boards need too seldom to search for.
import {
  grade,
  type Puzzle,
  type QueensPuzzle,
  type StarsPuzzle,
  solve,
  validated,
} from "@gridwright/core";
import {
  countPieces,
  neighboursOf,
  loop as queensLoop,
  withCellIn,
} from "@gridwright/core/internal/queens";
import { loop as starsLoop } from "@gridwright/core/internal/stars";
import { generate } from "./generate.ts";
import type { Random } from "./random.ts";

/** One try at a sound board that is likely to need the technique. */
type Maker = (random: Random) => Puzzle;

/** The same Sudoku with its digits renamed, and its bands, stacks, rows and columns reordered. */
function shuffledSudoku(...grids: readonly string[]): Maker {
  return (random) => {
    const three = () => random.shuffle([0, 1, 2]);
    const lines = () => three().flatMap((band) => three().map((line) => 3 * band + line));
    const [source, rows, columns] = [random.pick(grids), lines(), lines()];
    const [down, across] = random.shuffle([9, 1]);
    const digits = random.shuffle([..."123456789"]);
    const cells = rows.flatMap((row) =>
      columns.map((column) => source[row * down + column * across]),
    );
    const grid = cells.map((cell) => (cell === "." ? cell : digits[Number(cell) - 1])).join("");
    return { kind: "sudoku", size: 9, grid };
  };
}

/** The boards of one seed that need a hidden triple, which about one in 200 does. */
const HIDDEN_TRIPLES = [43, 45, 403, 920, 1156, 1187, 1290, 1522, 1817, 1983, 2176];

/** One of those boards, with one more tower given. */
function towersWithHiddenTriple(random: Random): Puzzle {
  const order = { kind: "skyscrapers", size: 7, difficulty: "hard", seed: "practice" } as const;
  const board = generate({ ...order, index: random.pick(HIDDEN_TRIPLES) });
  const grid = board.grid?.map((heights) => [...heights]) ?? [];
  const [row, column] = [random.below(order.size), random.below(order.size)];
  grid[row][column] = board.solution?.[row][column] ?? 0;
  return { ...board, grid };
}

const REGION_EDITS = 3000;

/** Moves cells from region to region, keeping the board sound and expert, until it needs a what-if. */
function harderRegions(kind: "queens" | "stars", size: number, random: Random): Puzzle {
  const loop = kind === "queens" ? queensLoop : starsLoop;
  const seed = String(random.fraction());
  let puzzle: QueensPuzzle | StarsPuzzle = validated(
    generate({ kind, size, difficulty: "expert", seed }),
  );
  for (let edit = 0; edit < REGION_EDITS; edit++) {
    const cell = random.below(size * size);
    const letters = puzzle.regions.join("");
    const letter = letters[random.pick(neighboursOf(size, cell))];
    const isLast = letters.indexOf(letters[cell]) === letters.lastIndexOf(letters[cell]);
    if (letter === letters[cell] || isLast) continue;
    const edited: QueensPuzzle | StarsPuzzle = withCellIn(puzzle, cell, letter);
    const isSound = solve(edited).count === 1 && countPieces(edited) === size;
    if (!isSound || grade(edited) !== "expert") continue;
    puzzle = edited;
    if (loop.uses.at(-1)) break;
  }
  return puzzle;
}

/** By kind and technique. Each Sudoku was built around its pattern, by adding givens that keep it. */
export const RARE_TECHNIQUES: Readonly<Record<string, Maker>> = {
  "queens/what-if": (random) => harderRegions("queens", 8, random),
  "stars/what-if": (random) => harderRegions("stars", 9, random),
  "skyscrapers/hidden-triple": towersWithHiddenTriple,
  "sudoku/swordfish": shuffledSudoku(
    ".3..7.8...91...2.3.4.12395.4.739.52..15.6.43.3....4..8....37..5.536..78.67..8.3.2",
    "2.4.598....142869...91.3425.2839.56..162.5.38..38...42.97.3...4..59....6642.8.3.9",
    "379.248..8.19....32.6138.9.48279.5.6517.....9963........83.5..4.342...586.548.3..",
  ),
  "sudoku/naked-quad": shuffledSudoku(
    "..3.......2..694..46.27.8..9.1.2.5.42..958.13.3.41.92.75819234631.6.5..96...3.1..",
    "..3......1..369.5..9.27.1..9..4.832.2.8.3.6..341.26.857..69281...95..2.6612..35.9",
    "..3......52..69..88..273.5.9.1.32.852.5.4..1.38...52..7.2.84961..9...87.6.8...5.4",
  ),
  "sudoku/hidden-quad": shuffledSudoku(
    "......849.....8376....6.152..6.247.524578...19376152844.3572.187.8.96.23...8....7",
    "...2..59......8376...7...42316482759.5.379.6...765123..23..6987.6892.4131.983.625",
  ),
  "sudoku/jellyfish": shuffledSudoku(
    "6.4.87.95.....984..8.45273631.97.4..4.723...98...4.573...8....7..352.9..2.879...4",
    "63478..257.93.546..5..64.3..1..5784654.83.2.9....4.5.349.5...8..654.8.92278.93.54",
    "6.4.8...5.97..432.5.....4..3129.8.4.4...32..9.7..462.37..4258...4.8...52258.9.7.4",
  ),
};
