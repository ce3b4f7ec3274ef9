import { DIFFICULTIES, type Difficulty, listOf, type SkyscrapersPuzzle } from "@gridwright/core";
import { dailySizes, everyGradeIn, type Recipe } from "../../recipe.ts";
import { evenness } from "../symmetry.ts";
import { Draft } from "./draft.ts";
import { FITTERS, fitAllClues, fitDesigned } from "./fit.ts";
import { loosened, miscounted } from "./spoil.ts";

/** Every clue makes a 4×4 board easy, and is seldom enough for the largest. */
const ALL_CLUES_GRADES: Readonly<Record<number, readonly Difficulty[]>> = {
  4: ["easy"],
  8: ["medium", "hard", "expert"],
  9: [],
};

/** The clues should carry the board, and stand on all four sides. */
function looks({ top, bottom, left, right, grid }: SkyscrapersPuzzle): number {
  const shown = (list: readonly number[]) => list.filter(Boolean).length;
  return (3 / (1 + shown(grid.flat())) + evenness([top, bottom, left, right].map(shown))) / 4;
}

export const skyscrapers: Recipe<SkyscrapersPuzzle, "allClues"> = {
  title: "Skyscrapers",
  version: 1,
  grades: everyGradeIn([4, 5, 6, 7, 8, 9]),
  defaultSize: 5,
  practiceSizes: [4, 5, 6, 7],
  daily: dailySizes({ easy: 4, medium: 5, hard: 6, expert: 6 }),
  weekRatings: [9.3, 13, 22.2, 40, 79.7, 135.8],
  variations: {
    allClues: {
      title: "All clues",
      description: "every clue is shown, and no cell is given",
      byDefault: false,
      neededBy: "rush01",
    },
  },
  refuse({ size, difficulty, allClues }) {
    const grades = ALL_CLUES_GRADES[size] ?? DIFFICULTIES;
    if (!allClues || grades.includes(difficulty)) return undefined;
    if (grades.length === 0) return "With all clues and no given cell, choose size 4 to 8.";
    return `Skyscrapers ${size}×${size} with all clues can be ${listOf(grades, "or")}, not ${difficulty}.`;
  },
  design: { candidates: ({ size }) => (size <= 6 ? 12 : size === 7 ? 3 : 2), looks },

  attempt({ size, difficulty, designed, allClues }, random) {
    const draft = new Draft(size, random);
    const fit = allClues ? fitAllClues : designed ? fitDesigned : FITTERS[difficulty];
    return fit(draft, difficulty) ? draft.toPuzzle() : null;
  },

  spoil: (puzzle, solutions, _order, random) =>
    (solutions === 0 ? miscounted : loosened)(puzzle, random),
};
