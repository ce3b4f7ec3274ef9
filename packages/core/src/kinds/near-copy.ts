import { orientations } from "../grid/orientations.ts";
import { validated } from "./playable.ts";
import type { Puzzle } from "./puzzle.ts";
import { kindOf } from "./registry.ts";

/**
 * Whether solving `copy` would give away the answer to `original`, even if it is turned, mirrored,
 * recoloured, partly filled in, read by another rule or slightly miscopied.
 */
export function isNearCopy(copy: Puzzle, original: Puzzle): boolean {
  const [own, theirs] = [validated(copy), validated(original)];
  if (own.kind !== theirs.kind) return false;
  const { form, symmetry } = kindOf(theirs);
  const { rows, columns } = form.shape(own);
  return orientations(form.shape(theirs)).some(
    ({ shape, sources }) =>
      shape.rows === rows && shape.columns === columns && symmetry.resembles(own, theirs, sources),
  );
}
