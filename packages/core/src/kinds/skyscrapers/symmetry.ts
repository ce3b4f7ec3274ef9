import { leastText, orientations } from "../../grid/orientations.ts";
import type { Symmetry } from "../kind.ts";
import { likeGivens } from "../resemblance.ts";
import { form, type SkyscrapersPuzzle } from "./puzzle.ts";

/** The grid inside its frame of clues, so that turning the one turns the other. */
function framed({ top, bottom, left, right, grid }: SkyscrapersPuzzle): number[] {
  const rows = grid.flatMap((heights, row) => [left[row], ...heights, right[row]]);
  return [0, ...top, 0, ...rows, 0, ...bottom, 0];
}

/** Heights cannot be relabelled: the clues depend on their order. */
function fingerprint(puzzle: SkyscrapersPuzzle): string {
  const digits = framed(puzzle).map((number) => number.toString(36));
  const side = puzzle.size + 2;
  const ways = orientations({ rows: side, columns: side });
  return leastText(ways.map(({ sources }) => sources.map((cell) => digits[cell]).join("")));
}

export const symmetry: Symmetry<SkyscrapersPuzzle> = {
  fingerprint,
  resembles: likeGivens(form, fingerprint),
};
