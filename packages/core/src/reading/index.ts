export { readPosition } from "./answers.ts";
export { decodeText, isImage } from "./bytes.ts";
export { readPuzzle, readPuzzles } from "./read.ts";
export type { Entry, Reading } from "./reading.ts";
export { type PuzzleFormat, writePosition, writePuzzle } from "./write.ts";
