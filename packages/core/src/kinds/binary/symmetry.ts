import { leastText, orientations } from "../../grid/orientations.ts";
import type { Symmetry } from "../kind.ts";
import { likeGivens } from "../resemblance.ts";
import { type BinaryPuzzle, form, isTango, shapeOf } from "./puzzle.ts";
import { signSymbol, signsOf } from "./signs.ts";

/** Of the two ways to name the symbols, the one in which the first given is a 0. */
function relabelled(cells: string): string {
  if (!/^\.*1/.test(cells)) return cells;
  return cells.replace(/[01]/g, (digit) => (digit === "0" ? "1" : "0"));
}

function fingerprint(puzzle: BinaryPuzzle): string {
  const cells = puzzle.grid.join("");
  const signs = signsOf(puzzle);
  const views = orientations(shapeOf(puzzle)).map(({ shape, sources }) => {
    const turnedSigns = signs.map((sign) => {
      const ends = [sources.indexOf(sign.first), sources.indexOf(sign.second)];
      return `${Math.min(...ends)}${signSymbol(sign)}${Math.max(...ends)}`;
    });
    const givens = relabelled(sources.map((source) => cells[source]).join(""));
    return [shape.columns, givens, ...turnedSigns.sort()].join(" ");
  });
  const rules = `${isTango(puzzle) ? "tango" : "binary"} ${puzzle.uniqueLines ? "distinct" : "free"}`;
  return `${rules} ${leastText(views)}`;
}

export const symmetry: Symmetry<BinaryPuzzle> = {
  fingerprint,
  // A pasted grid often does not say whether lines may repeat.
  resembles: likeGivens(form, (puzzle) => fingerprint({ ...puzzle, uniqueLines: false })),
};
