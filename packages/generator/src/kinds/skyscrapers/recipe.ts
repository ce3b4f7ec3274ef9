import { DIFFICULTIES, type SkyscrapersPuzzle } from "@gridwright/core";
import type { Recipe } from "../../recipe.ts";
import { Draft } from "./draft.ts";
import { SHAPERS } from "./shapers.ts";
import { loosened, miscounted } from "./spoil.ts";

const SIZES = [4, 5, 6, 7, 8, 9];

export const skyscrapers: Recipe<SkyscrapersPuzzle> = {
  title: "Skyscrapers",
  grades: Object.fromEntries(SIZES.map((size) => [size, DIFFICULTIES])),
  defaultSize: 5,
  practiceSizes: [4, 5, 6, 7],
  daily: {
    easy: { size: 4, difficulty: "easy" },
    medium: { size: 5, difficulty: "medium" },
    hard: { size: 6, difficulty: "hard" },
    expert: { size: 6, difficulty: "expert" },
  },
  variations: {},

  attempt(order, random) {
    const draft = new Draft(order.size, random);
    const isReady = SHAPERS[order.difficulty](draft);
    return isReady ? { puzzle: draft.toPuzzle(), solution: draft.solution } : null;
  },

  spoil: ({ puzzle }, solutions, _order, random) =>
    (solutions === 0 ? miscounted : loosened)(puzzle, random),
};
