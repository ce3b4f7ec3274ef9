// What the generator builds boards with.
export { cellsSeenFrom, clueSlots, cluesAround, cluesOf, fromSlots } from "./clues.ts";
export { ORDERS, Propagator, type Scrutiny, SIGHT } from "./propagator.ts";
export { climber } from "./reasoner.ts";
export { CluedGrid } from "./techniques/clued-grid.ts";
