import type { BinaryPuzzle } from "@gridwright/core/internal/binary";
import type { Random } from "../../random.ts";
import type { Board, Order } from "../../recipe.ts";
import { Answer, cellClues } from "./clues.ts";
import { randomSolution } from "./fill.ts";
import { selectClues } from "./select.ts";

/** Above easy, a board with more givens than this share looks half solved. 6×6 is too small to. */
const MOST_GIVEN = 0.3;

export function attemptBinary(order: Order, random: Random): Board<BinaryPuzzle> | null {
  const { size, difficulty, symmetric = false, uniqueLines = true } = order;
  const solution = randomSolution(size, uniqueLines, random);
  if (!solution) return null;
  const answer = new Answer(solution, size, uniqueLines);
  const pool = random.shuffle(cellClues(size, symmetric));
  const clues = selectClues({ answer, fixed: [], pool }, difficulty);
  if (!clues) return null;
  const given = (clues.length * (symmetric ? 2 : 1)) / solution.length;
  if (difficulty !== "easy" && size > 6 && given > MOST_GIVEN) return null;
  return { puzzle: { kind: "binary", size, grid: answer.rowsWith(clues), uniqueLines }, solution };
}
