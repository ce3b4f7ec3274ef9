// What the generator and the pictures build this kind with.
export { clueName, clueNoun, clueText, patchClue, patchesOf } from "./puzzle.ts";
export { loop } from "./reasoner.ts";
export * from "./rectangles.ts";
export { solver } from "./solver.ts";
export { PatchesState } from "./state.ts";
