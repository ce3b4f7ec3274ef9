// What the generator builds this kind with.
export { inOrderOfAppearance } from "./labels.ts";
export { filledFrom } from "./puzzle.ts";
export { Reasoning } from "./reasoner.ts";
export { countPieces, neighboursOf, withCellIn } from "./regions.ts";
