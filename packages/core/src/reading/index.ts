export { readPosition } from "./answers.ts";
export { readPuzzle, readPuzzles } from "./read.ts";
export type { Entry, Reading } from "./reading.ts";
export { type PuzzleFormat, writePosition, writePuzzle } from "./write.ts";
