// What the generator builds this kind with.
export { cellsSeenFrom, clueSlots, cluesAround, cluesOf, fromSlots } from "./clues.ts";
export { Propagator, type Strength, UP_TO } from "./propagator.ts";
export { loop } from "./reasoner.ts";
export { CluedGrid } from "./techniques/clued-grid.ts";
