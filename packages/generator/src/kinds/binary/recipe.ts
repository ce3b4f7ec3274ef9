import type { BinaryPuzzle } from "@gridwright/core/internal/binary";
import type { Random } from "../../random.ts";
import { dailySizes, everyGradeIn, type Order, type Recipe } from "../../recipe.ts";
import { evenness, spreadOf } from "../symmetry.ts";
import { Answer, cellClues } from "./clues.ts";
import { randomSolution } from "./fill.ts";
import { selectClues } from "./select.ts";
import { spoil } from "./spoil.ts";
import { attemptTango } from "./tango.ts";
import { designedAttempts, tangoLooks } from "./tango-design.ts";

/** Above easy, a board with more givens than this share looks half solved. 6×6 is too small to. */
const MOST_GIVEN = 0.3;

function attemptBinary(
  order: Order<"symmetric" | "uniqueLines">,
  random: Random,
): BinaryPuzzle | null {
  const { size, difficulty, symmetric, uniqueLines } = order;
  const solution = randomSolution(size, uniqueLines, random);
  if (!solution) return null;
  const answer = new Answer(solution, size, uniqueLines);
  const pool = random.shuffle(cellClues(size, symmetric));
  const clues = selectClues({ answer, fixed: [], pool }, difficulty);
  if (!clues) return null;
  const given = (clues.length * (symmetric ? 2 : 1)) / solution.length;
  if (difficulty !== "easy" && size > 6 && given > MOST_GIVEN) return null;
  return { kind: "binary", size, grid: answer.rowsWith(clues), uniqueLines };
}

/** Givens should be spread over the lines, and over the two symbols. */
function looks({ size, grid }: BinaryPuzzle): number {
  const cells = [...grid.join("")];
  const symbols = ["0", "1"].map((symbol) => cells.filter((cell) => cell === symbol).length);
  const isGiven = cells.map((cell) => cell !== ".");
  return (evenness(symbols) + spreadOf(size, isGiven)) / 2;
}

const SYMMETRIC = { title: "Symmetric", description: "givens look the same upside down" };

const candidates = ({ size }: Order) => (size <= 8 ? 24 : size <= 12 ? 10 : 3);

const GRADES = everyGradeIn([6, 8, 10, 12, 14, 16, 18, 20]);

export const binary: Recipe<BinaryPuzzle, "symmetric" | "uniqueLines"> = {
  title: "Binary",
  version: 1,
  grades: GRADES,
  defaultSize: 8,
  practiceSizes: [6, 8, 10],
  daily: dailySizes({ easy: 6, medium: 8, hard: 8, expert: 8 }),
  weekRatings: [10.3, 20, 48.4, 63.4, 81.3, 103.4],
  variations: {
    symmetric: { ...SYMMETRIC, byDefault: false },
    uniqueLines: {
      title: "Distinct lines",
      description: "no two rows or columns may be equal",
      byDefault: true,
    },
  },
  design: { candidates, looks },
  // In a line of six, gap counting finds nothing new, and line completion needs lines to differ.
  refuse: ({ size, difficulty, uniqueLines }) =>
    size === 6 && difficulty === "hard" && !uniqueLines
      ? "Binary 6×6 can be hard only with distinct lines. Choose another grade, or size 8."
      : undefined,
  attempt: attemptBinary,
  spoil,
};

export const tango: Recipe<BinaryPuzzle, "symmetric"> = {
  title: "Tango",
  version: 1,
  grades: GRADES,
  defaultSize: 6,
  practiceSizes: [6, 8],
  daily: {
    ...dailySizes({ easy: 6, medium: 6, hard: 6, expert: 6 }),
    expert: { size: 6, difficulty: "hard" },
  },
  weekRatings: [11.4, 15, 25, 33, 46.4, 61.7],
  variations: { symmetric: { ...SYMMETRIC, byDefault: true } },
  recognises: (record) => "equal" in record && "opposite" in record,
  design: { candidates, attempts: designedAttempts, looks: tangoLooks },
  attempt: attemptTango,
  spoil,
};
