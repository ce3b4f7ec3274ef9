export { solvedLine } from "../kinds/sudoku/notation.ts";
export { csvHeader, csvRow } from "./csv.ts";
export { createDecoder, decodeText } from "./decoder.ts";
export { isImage } from "./image-signature.ts";
export { kindNames } from "./kinds.ts";
export { readRecord } from "./read.ts";
export type { PuzzleRecord } from "./reading.ts";
export { createSplitter } from "./splitter.ts";
