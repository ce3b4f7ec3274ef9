import { TechniqueLoop } from "../../reasoning/loop.ts";
import { createReasoner } from "../../reasoning/reasoner.ts";
import { easiestFirst, whatIf } from "../../reasoning/what-if.ts";
import { confinement, counting, finnedCount } from "./bands.ts";
import { crowding, lastCells, smallShape, squeeze } from "./fitting.ts";
import { STAR, type StarsPuzzle } from "./puzzle.ts";
import { StarsState } from "./state.ts";

export const loop = new TechniqueLoop<StarsState>(
  [
    lastCells,
    smallShape,
    crowding,
    confinement,
    counting,
    squeeze,
    finnedCount,
    whatIf({
      suppositions: (state) => [state.openCells().map((cell) => ({ cell, value: STAR }))],
      follow: easiestFirst([lastCells, smallShape, crowding, confinement, counting]),
      shortEnough: 2,
    }),
  ],
  { liftAt: { hard: 5 } },
);

export const reasoner = createReasoner<StarsPuzzle, StarsState>({
  loop,
  load: (puzzle, position) => new StarsState(puzzle, position),
  loadGivens: (puzzle) => new StarsState(puzzle),
});
