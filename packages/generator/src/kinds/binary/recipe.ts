import { DIFFICULTIES } from "@gridwright/core";
import type { BinaryPuzzle } from "@gridwright/core/internal/binary";
import type { Recipe } from "../../recipe.ts";
import { attemptBinary } from "./binary.ts";
import { spoil } from "./spoil.ts";
import { attemptTango } from "./tango.ts";

const GRADES = Object.fromEntries(
  [6, 8, 10, 12, 14, 16, 18, 20].map((size) => [size, DIFFICULTIES]),
);

export const binary: Recipe<BinaryPuzzle> = {
  title: "Binary",
  grades: GRADES,
  defaultSize: 8,
  practiceSizes: [6, 8, 10],
  daily: {
    easy: { size: 6, difficulty: "easy" },
    medium: { size: 8, difficulty: "medium" },
    hard: { size: 8, difficulty: "hard" },
    expert: { size: 8, difficulty: "expert" },
  },
  variations: { symmetric: false, uniqueLines: true },
  // Two gaps leave no other cell in a line of six, and no line has a twin to avoid.
  refuse: ({ size, difficulty, uniqueLines }) =>
    size === 6 && difficulty === "hard" && !uniqueLines
      ? "Binary 6×6 can be hard only with distinct lines. Choose another grade, or size 8."
      : undefined,
  attempt: attemptBinary,
  spoil,
};

export const tango: Recipe<BinaryPuzzle> = {
  title: "Tango",
  grades: GRADES,
  defaultSize: 6,
  practiceSizes: [6, 8],
  daily: {
    easy: { size: 6, difficulty: "easy" },
    medium: { size: 6, difficulty: "medium" },
    hard: { size: 6, difficulty: "hard" },
    expert: { size: 6, difficulty: "hard" },
  },
  variations: { symmetric: true },
  attempt: attemptTango,
  spoil,
};
