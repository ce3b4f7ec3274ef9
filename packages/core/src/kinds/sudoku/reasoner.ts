import { fish } from "../../latin/fish.ts";
import { hiddenSingle, lastCell, nakedSingle, takeEasySteps } from "../../latin/singles.ts";
import { hiddenSubset, nakedSubset } from "../../latin/subsets.ts";
import { latinWhatIf } from "../../latin/what-if.ts";
import type { Difficulty } from "../../reasoning/grade.ts";
import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import { digitsOf } from "./digits.ts";
import { SudokuGrid } from "./grid.ts";
import { perVariant, type Variant } from "./layout.ts";
import type { SudokuPuzzle } from "./puzzle.ts";
import { claiming, pointing } from "./techniques/intersections.ts";
import { twoLinks } from "./techniques/two-links.ts";
import { xyWing, xyzWing } from "./techniques/wings.ts";

export const loop = new TechniqueLoop<SudokuGrid>(
  [
    lastCell,
    hiddenSingle,
    nakedSingle,
    pointing,
    claiming,
    nakedSubset(2, "medium"),
    hiddenSubset(2, "medium"),
    nakedSubset(3, "hard"),
    hiddenSubset(3, "hard"),
    fish(2, "hard"),
    twoLinks,
    xyWing,
    xyzWing,
    fish(3, "hard"),
    nakedSubset(4, "expert"),
    hiddenSubset(4, "expert"),
    fish(4, "expert"),
    latinWhatIf([nakedSingle, hiddenSingle, pointing, claiming], 3),
  ],
  { liftAt: { medium: 12, hard: 6 }, takeEasySteps },
);

const scratchGridFor = perVariant((variant) => new SudokuGrid(variant));

/** The grade of a board (0 is an empty cell), or `null` if techniques up to `ceiling` fall short. */
export function gradeDigits(
  variant: Variant,
  digits: ArrayLike<number>,
  ceiling: Difficulty,
): Difficulty | null {
  return loop.grade(scratchGridFor(variant).load(digits), loop.countUpTo(ceiling));
}

export const reasoner = createReasoner<SudokuPuzzle, SudokuGrid>({
  loop,
  usesCandidates: true,
  load: (puzzle, position) => new SudokuGrid(puzzle).load(position),
  loadGivens: (puzzle) => scratchGridFor(puzzle).load(digitsOf(puzzle.grid)),
});
