// What the generator builds boards with.
export { cellsSeenFrom, countVisible } from "./clues.ts";
export { ORDERS, Propagator, type Scrutiny, SIGHT } from "./propagator.ts";
export { SIDES } from "./puzzle.ts";
export { climber } from "./reasoner.ts";
export { CluedGrid } from "./techniques/clued-grid.ts";
