// What the generator builds this kind with.
export { Grid } from "./grid.ts";
export { type BinaryPuzzle, gridOf } from "./puzzle.ts";
export { gradeOfGrid } from "./reasoner.ts";
export { type LineGrade, settle, settleLines, settlesCell } from "./settle.ts";
export { everySign, type Sign, signLists, signsOf } from "./signs.ts";
export { solveGrid } from "./solver.ts";
export { firstContradiction } from "./techniques/contradiction.ts";
