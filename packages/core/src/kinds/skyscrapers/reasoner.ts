import { fish } from "../../latin/fish.ts";
import { hiddenSingle, lastCell, nakedSingle, takeEasySteps } from "../../latin/singles.ts";
import { hiddenSubset, nakedSubset } from "../../latin/subsets.ts";
import { latinWhatIf } from "../../latin/what-if.ts";
import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import { LIMITS } from "../../validation/limits.ts";
import { clueSlots } from "./clues.ts";
import { heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";
import { CluedGrid } from "./techniques/clued-grid.ts";
import { oneClueOrders, twoClueOrders } from "./techniques/line-orders.ts";
import { clueOne, clueTwo, edgeLimit, facingClues, staircase } from "./techniques/openings.ts";
import { shortCount, visibleCount } from "./techniques/visible-count.ts";

const EASY_WITH_CLUES = [clueOne, staircase, facingClues, edgeLimit, clueTwo, shortCount];

export const loop = new TechniqueLoop<CluedGrid>(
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
    latinWhatIf([lastCell, hiddenSingle, nakedSingle, visibleCount], LIMITS.chainMoves),
  ],
  { liftAt: { hard: 10 }, takeEasySteps: (grid) => takeEasySteps(grid, EASY_WITH_CLUES) },
);

/** Grading runs to its end without yielding, so one grid of each size serves every call. */
const gradingGrids: CluedGrid[] = [];

export const reasoner = createReasoner<SkyscrapersPuzzle, CluedGrid>({
  loop,
  usesCandidates: true,
  load: (puzzle, position) =>
    new CluedGrid(puzzle.size).withClues(clueSlots(puzzle)).load(position),
  loadGivens(puzzle) {
    gradingGrids[puzzle.size] ??= new CluedGrid(puzzle.size);
    return gradingGrids[puzzle.size].withClues(clueSlots(puzzle)).load(heightsOf(puzzle));
  },
});
