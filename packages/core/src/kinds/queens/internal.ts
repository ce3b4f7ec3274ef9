// What the generator builds this kind with.
export { inOrderOfAppearance } from "./labels.ts";
export { loop } from "./reasoner.ts";
export { countPieces, neighboursOf, withCellIn } from "./regions.ts";
export { QueensState } from "./state.ts";
