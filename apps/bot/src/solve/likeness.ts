import { describePuzzle, fingerprint, type Position, type Puzzle } from "@gridwright/core";
import { inRows, orientations } from "@gridwright/core/internal";

/** A copy with this many cells left out, mistyped or misread still gives the answer away. */
const SLIPS = 3;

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

function hasLikeRegions(pasted: string, original: string, sources: readonly number[]): boolean {
  const [own, turned] = [[...pasted], sources.map((source) => original[source])];
  return Math.max(strays(own, turned), strays(turned, own)) <= SLIPS;
}

/** Every kind with givens reads them from `grid`, in rows among other forms. */
function withOnly(puzzle: Puzzle, givens: Position): Puzzle {
  return { ...puzzle, grid: inRows(givens, describePuzzle(puzzle).columns) } as Puzzle;
}

/** A player's own cells may be pasted as if they were givens, so only shared ones are compared. */
function hasLikeGivens(pasted: Puzzle, original: Puzzle, sources: readonly number[]): boolean {
  const [own, theirs] = [describePuzzle(pasted).givens, describePuzzle(original).givens];
  const ownShared = own.map((value, cell) => (theirs[sources[cell]] === null ? null : value));
  const theirsShared = theirs.map((value, cell) =>
    own[sources.indexOf(cell)] === null ? null : value,
  );
  const missing = theirs.filter((value, cell) => value !== theirsShared[cell]).length;
  const extra = own.filter((value, cell) => value !== ownShared[cell]).length;
  // A well filled board has most of any other's givens by chance.
  if (missing > 0 && missing + extra > SLIPS) return false;
  return fingerprint(withOnly(pasted, ownShared)) === fingerprint(withOnly(original, theirsShared));
}

/** Even turned, mirrored, recoloured, partly filled in, read by another rule or slightly miscopied. */
export function isCopyOf(pasted: Puzzle, original: Puzzle): boolean {
  const [own, theirs] = [describePuzzle(pasted), describePuzzle(original)];
  if (pasted.kind !== original.kind) return false;
  if (own.rows !== theirs.rows || own.columns !== theirs.columns) return false;
  const rule = "uniqueLines" in original && { uniqueLines: original.uniqueLines };
  return orientations(theirs).some(({ sources }) =>
    "regions" in pasted && "regions" in original
      ? hasLikeRegions(pasted.regions.join(""), original.regions.join(""), sources)
      : hasLikeGivens({ ...pasted, ...rule }, original, sources),
  );
}
