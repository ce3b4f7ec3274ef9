import { PuzzleError } from "@gridwright/core";
import { counted } from "@gridwright/core/internal";

/** After this many repeats in a row, new boards are too rare to wait for. */
const MAX_REPEATS = 3000;

/** Tells whether a fingerprint is new, and throws `gave-up` once the size has run out. */
export function createDistinctFilter(): (fingerprint: string) => boolean {
  const seen = new Set<string>();
  let repeats = 0;
  return (fingerprint) => {
    repeats = seen.has(fingerprint) ? repeats + 1 : 0;
    seen.add(fingerprint);
    if (repeats < MAX_REPEATS) return repeats === 0;
    throw new PuzzleError(
      "gave-up",
      `This size and grade has run out after ${counted(seen.size, "distinct board")}: the next ${MAX_REPEATS} were all repeats. Try a larger size.`,
    );
  };
}
