import { regionFingerprint } from "../../regions/board.ts";
import type { QueensPuzzle } from "./puzzle.ts";

export const symmetry = { fingerprint: (puzzle: QueensPuzzle) => regionFingerprint(puzzle) };
