export { solvedLine } from "../kinds/sudoku/notation.ts";
export { createDecoder, decodeText, isImage } from "./bytes.ts";
export { csvHeader, csvRow } from "./csv.ts";
export { kindNames } from "./kinds.ts";
export { readRecord } from "./read.ts";
export type { PuzzleRecord } from "./reading.ts";
export { createSplitter } from "./splitter.ts";
