import { seededRandom } from "../../../generator/src/random.ts";
import { form, SIDES } from "../../src/kinds/skyscrapers/puzzle.ts";
import { allSolutions, seen } from "./oracle.ts";

export { seededRandom };

/** Whatever is left out is empty. */
export function skyscrapers(size, { grid = [], ...sides } = {}) {
  const padded = (numbers = []) => Array.from({ length: size }, (_, index) => numbers[index] ?? 0);
  const clues = Object.fromEntries(SIDES.map((side) => [side, padded(sides[side])]));
  return form.fromJson({ ...clues, grid: padded().map((_, row) => padded(grid[row])) });
}

export function randomSquare(size, random) {
  const heights = Array.from({ length: size }, (_, index) => index + 1);
  if (size > 6) {
    const [rows, columns, names] = [0, 1, 2].map(() => random.shuffle([...heights]));
    return rows.map((row) => columns.map((column) => names[(row + column) % size]));
  }
  const rows = [];
  while (rows.length < size) {
    const row = random.shuffle([...heights]);
    if (rows.every((other) => other.every((height, at) => height !== row[at]))) rows.push(row);
  }
  return rows;
}

/** A board with a solution, showing about these shares of its clues and cells. */
export function randomBoard(size, random, clueShare = 0.6, cellShare = 0.08) {
  const rows = randomSquare(size, random);
  const columns = rows.map((_, column) => rows.map((row) => row[column]));
  const shown = (numbers, share) => numbers.map((n) => (random.fraction() < share ? n : 0));
  const clues = (lines) => shown(lines.map(seen), clueShare);
  const reversed = (lines) => lines.map((line) => line.toReversed());
  const puzzle = skyscrapers(size, {
    top: clues(columns),
    bottom: clues(reversed(columns)),
    left: clues(rows),
    right: clues(reversed(rows)),
    grid: rows.map((row) => shown(row, cellShare)),
  });
  return { puzzle, solution: rows.flat() };
}

/** One clue set at random, which often leaves no solution. */
export function withSlip(puzzle, random) {
  const side = random.pick(SIDES);
  const count = 1 + random.below(puzzle.size);
  return { ...puzzle, [side]: puzzle[side].with(random.below(puzzle.size), count) };
}

/** Boards of 3×3 to 5×5, some of them spoilt, each with all its solutions. */
export function solvedBoards(seed, count) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, (_, index) => {
    const { puzzle: sound } = randomBoard(3 + (index % 3), random);
    const puzzle = index % 4 === 0 ? withSlip(sound, random) : sound;
    return { puzzle, solutions: allSolutions(puzzle) };
  });
}
