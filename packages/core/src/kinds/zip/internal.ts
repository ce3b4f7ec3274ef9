// What the generator and the pictures build this kind with.
export { Links } from "./links.ts";
export {
  directionTo,
  fitsIn,
  linksNeeded,
  linksOf,
  nameOf,
  numberCells,
  openSides,
  pathOf,
  sideBetween,
  stridesOf,
  VALUES,
  wallSides,
  zipPuzzle,
} from "./puzzle.ts";
export { loop } from "./reasoner.ts";
export { solver } from "./solver.ts";
export { ZipState } from "./state.ts";
