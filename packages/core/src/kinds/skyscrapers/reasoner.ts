import { Climber } from "../../latin/climber.ts";
import { fish } from "../../latin/fish.ts";
import { hiddenSingle, lastCell, nakedSingle } from "../../latin/singles.ts";
import { hiddenSubset, nakedSubset } from "../../latin/subsets.ts";
import { whatIf } from "../../latin/what-if.ts";
import type { Reasoner } from "../../reasoning/reasoner.ts";
import { clueSlots } from "./clues.ts";
import { heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";
import { CluedGrid } from "./techniques/clued-grid.ts";
import { oneClueOrders, twoClueOrders } from "./techniques/line-orders.ts";
import { clueOne, clueTwo, edgeLimit, facingClues, staircase } from "./techniques/openings.ts";
import { hopelessLine, shortCount, visibleCount } from "./techniques/visible-count.ts";

export const climber = new Climber<CluedGrid>(
  [
    clueOne,
    staircase,
    lastCell,
    facingClues,
    hiddenSingle,
    nakedSingle,
    edgeLimit,
    clueTwo,
    shortCount,
    visibleCount,
    nakedSubset(2, "medium"),
    hiddenSubset(2, "medium"),
    nakedSubset(3, "hard"),
    hiddenSubset(3, "hard"),
    oneClueOrders,
    twoClueOrders,
    fish(2, "expert"),
    fish(3, "expert"),
    whatIf({
      rungs: [lastCell, hiddenSingle, nakedSingle, visibleCount],
      contradiction: hopelessLine,
      grade: "expert",
    }),
  ],
  { hard: 10 },
  hopelessLine,
);

/** Grading runs to its end without yielding, so one grid of each size serves every call. */
const gradingGrids: CluedGrid[] = [];

export const reasoner: Reasoner<SkyscrapersPuzzle> = {
  ladder: climber.ladder,
  deductions: (puzzle, position) =>
    climber.deductions(new CluedGrid(puzzle.size).withClues(clueSlots(puzzle)).load(position)),
  grade(puzzle) {
    gradingGrids[puzzle.size] ??= new CluedGrid(puzzle.size);
    return climber.grade(
      gradingGrids[puzzle.size].withClues(clueSlots(puzzle)).load(heightsOf(puzzle)),
    );
  },
};
