export { readPosition } from "./answers.ts";
export { decodeText } from "./decoder.ts";
export { isImage } from "./image-signature.ts";
export { readPuzzle, readPuzzles } from "./read.ts";
export type { Entry, Reading } from "./reading.ts";
export { type PuzzleFormat, writePosition, writePuzzle } from "./write.ts";
