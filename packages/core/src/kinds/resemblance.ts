import { type Cell, inRows, type Position } from "../grid/board.ts";
import type { Form, Symmetry } from "./kind.ts";
import type { Puzzle } from "./puzzle.ts";

/** A copy with this many cells left out, mistyped or misread still gives the answer away. */
export const SLIPS = 3;

/** The cells that lie outside the region of `other` that their own region mostly covers. */
function strays(own: readonly string[], other: readonly string[]): number {
  const overlaps = new Map<string, number>();
  const largest = new Map<string, number>();
  own.forEach((region, cell) => {
    const pair = region + other[cell];
    const overlap = (overlaps.get(pair) ?? 0) + 1;
    overlaps.set(pair, overlap);
    largest.set(region, Math.max(largest.get(region) ?? 0, overlap));
  });
  return [...largest.values()].reduce((rest, overlap) => rest - overlap, own.length);
}

/** `resembles` for a kind whose clues are lettered regions. */
export function hasLikeRegions(
  copy: { readonly regions: readonly string[] },
  original: { readonly regions: readonly string[] },
  sources: readonly Cell[],
): boolean {
  const letters = original.regions.join("");
  const [own, turned] = [[...copy.regions.join("")], sources.map((source) => letters[source])];
  return Math.max(strays(own, turned), strays(turned, own)) <= SLIPS;
}

/**
 * `resembles` for a kind whose givens are its `grid`. A player's own cells may be pasted as if they
 * were givens, so only the cells that both boards fill are compared.
 */
export function likeGivens<P extends Puzzle>(
  form: Form<P>,
  fingerprint: (puzzle: P) => string,
): Symmetry<P>["resembles"] {
  const withOnly = (puzzle: P, givens: Position) =>
    fingerprint(form.fromJson({ ...puzzle, grid: inRows(givens, form.shape(puzzle).columns) }));
  return (copy, original, sources) => {
    const [own, theirs] = [form.givens(copy), form.givens(original)];
    const ownShared = own.map((value, cell) => (theirs[sources[cell]] === null ? null : value));
    const theirsShared = theirs.map((value, cell) =>
      own[sources.indexOf(cell)] === null ? null : value,
    );
    const missing = theirs.filter((value, cell) => value !== theirsShared[cell]).length;
    const extra = own.filter((value, cell) => value !== ownShared[cell]).length;
    // A well filled board has most of any other's givens by chance.
    if (missing > 0 && missing + extra > SLIPS) return false;
    return withOnly(copy, ownShared) === withOnly(original, theirsShared);
  };
}
