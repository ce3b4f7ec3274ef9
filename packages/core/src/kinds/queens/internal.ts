// What the generator needs of Queens.
export { orientations } from "../../orientations.ts";
export { inOrderOfAppearance } from "./labels.ts";
export { filledFrom } from "./puzzle.ts";
export { Reasoning } from "./reasoner.ts";
export { countPieces, neighboursOf, withCellIn } from "./repair.ts";
