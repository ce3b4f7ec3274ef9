import { DIFFICULTIES } from "@gridwright/core";
import type { BinaryPuzzle } from "@gridwright/core/internal/binary";
import type { Offer, Recipe } from "../../recipe.ts";
import { attemptBinary } from "./binary.ts";
import { spoil } from "./spoil.ts";
import { attemptTango } from "./tango.ts";

function everyGrade(sizes: readonly number[]): Offer["grades"] {
  return Object.fromEntries(sizes.map((size) => [size, DIFFICULTIES]));
}

export const binary: Recipe<BinaryPuzzle> = {
  title: "Binary",
  grades: everyGrade([6, 8, 10, 12, 14, 16, 18, 20]),
  defaultSize: 8,
  practiceSizes: [6, 8, 10],
  daily: {
    easy: { size: 6, difficulty: "easy" },
    medium: { size: 8, difficulty: "medium" },
    hard: { size: 8, difficulty: "hard" },
    expert: { size: 8, difficulty: "expert" },
  },
  variations: { symmetric: false, uniqueLines: true },
  attempt: attemptBinary,
  spoil,
};

export const tango: Recipe<BinaryPuzzle> = {
  title: "Tango",
  grades: everyGrade([6, 8, 10, 12, 14]),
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
