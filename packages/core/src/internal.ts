// For Gridwright's own packages and apps. Any release may change what is exported here.
export * from "./bits.ts";
export * from "./board.ts";
export * from "./colouring/internal.ts";
export * from "./csp/internal.ts";
export * from "./editing/index.ts";
export { positionAfter } from "./explain.ts";
export { quoted } from "./fields.ts";
export * from "./game.ts";
export type { InputStyle, Kind } from "./kind.ts";
export * from "./nqueens/internal.ts";
export { orientations } from "./orientations.ts";
export { withGivens } from "./position.ts";
export type { KindName, PuzzleOf } from "./puzzle.ts";
export * from "./reading/internal.ts";
export { KINDS, kindOf, validated } from "./registry.ts";
export * from "./wording.ts";
