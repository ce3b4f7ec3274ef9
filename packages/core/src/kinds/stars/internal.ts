// What the generator builds this kind with.

export { housesOf, touchingCells } from "./puzzle.ts";
export { loop } from "./reasoner.ts";
export { StarsState } from "./state.ts";
