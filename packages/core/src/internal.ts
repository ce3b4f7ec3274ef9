// For Gridwright's own packages and apps. Any release may change what is exported here.

export * from "./colouring/internal.ts";
export * from "./csp/internal.ts";
export * from "./editing/index.ts";
export * from "./game/internal.ts";
export * from "./grid/bits.ts";
export * from "./grid/board.ts";
export { orientations } from "./grid/orientations.ts";
export * from "./grid/wording.ts";
export type { InputStyle, Kind } from "./kinds/kind.ts";
export type { KindName, PuzzleOf } from "./kinds/puzzle.ts";
export { KINDS, kindOf, validated } from "./kinds/registry.ts";
export * from "./nqueens/internal.ts";
export * from "./reading/internal.ts";
export * from "./reasoning/internal.ts";
export { quoted } from "./validation/fields.ts";
