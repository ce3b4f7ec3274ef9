// For Gridwright's own packages and apps. Any release may change what is exported here.

export * from "./colouring/internal.ts";
export { withGivens } from "./game/position.ts";
export * from "./grid/bits.ts";
export * from "./grid/board.ts";
export { orientations } from "./grid/orientations.ts";
export * from "./grid/wording.ts";
export { isTango } from "./kinds/binary/puzzle.ts";
export { signsOf } from "./kinds/binary/signs.ts";
export { LINK_DICTIONARY } from "./kinds/link-dictionary.ts";
export { playableOf } from "./kinds/playable.ts";
export type { KindName, PuzzleOf } from "./kinds/puzzle.ts";
export { kindOf } from "./kinds/registry.ts";
export { digitName } from "./kinds/sudoku/digits.ts";
export { boxShape } from "./kinds/sudoku/layout.ts";
export * from "./nqueens/internal.ts";
export * from "./reading/internal.ts";
export { type Pass, ratedSolve } from "./reasoning/rating.ts";
export { regionLetters } from "./regions/board.ts";
export { quoted } from "./validation/fields.ts";
export { checkOptions } from "./validation/options.ts";
