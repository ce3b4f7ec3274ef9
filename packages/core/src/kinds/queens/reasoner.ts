import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import { easiestFirst, whatIf } from "../../reasoning/what-if.ts";
import { QUEEN, type QueensPuzzle } from "./puzzle.ts";
import { QueensState } from "./state.ts";
import { blocking } from "./techniques/blocking.ts";
import { confinement, group, pair } from "./techniques/confinement.ts";
import { lastCell } from "./techniques/last-cell.ts";

export const loop = new TechniqueLoop<QueensState>(
  [
    lastCell,
    confinement,
    blocking,
    pair,
    group,
    whatIf({
      suppositions: (state) => [state.openCells().map((cell) => ({ cell, value: QUEEN }))],
      follow: easiestFirst([lastCell, confinement, blocking]),
      shortEnough: 1,
    }),
  ],
  { liftAt: { hard: 2 }, takeEasySteps: ({ board }) => board.takeEasySteps() },
);

let scratch: QueensState | undefined;

export const reasoner = createReasoner<QueensPuzzle, QueensState>({
  loop,
  load(puzzle, position) {
    const state = new QueensState();
    state.hasClash = !state.board.load(puzzle).play(position);
    return state;
  },
  loadGivens(puzzle) {
    scratch ??= new QueensState();
    scratch.board.load(puzzle);
    return scratch;
  },
});
