import { leastText, orientations } from "../../grid/orientations.ts";
import type { Symmetry } from "../kind.ts";
import { likeGivens } from "../resemblance.ts";
import { digitAt, gridText } from "./digits.ts";
import { boxShape, layoutOf, perVariant } from "./layout.ts";
import { form, type SudokuPuzzle } from "./puzzle.ts";

/** A quarter turn would stand oblong boxes on end, and so make a board with other rules. */
const turnsOf = perVariant((variant) => {
  const { rows, columns } = boxShape(variant.size);
  const keepsRows = (sources: readonly number[]) => Math.abs(sources[1] - sources[0]) === 1;
  return orientations(layoutOf(variant).shape)
    .map(({ sources }) => sources)
    .filter((sources) => rows === columns || keepsRows(sources));
});

/** Renumbers the digits in the order in which they first appear. */
function relabelled(digits: readonly number[]): number[] {
  const labels = [0];
  let used = 0;
  return digits.map((digit) => {
    labels[digit] ??= ++used;
    return labels[digit];
  });
}

function fingerprint(puzzle: SudokuPuzzle): string {
  const texts = turnsOf(puzzle).map((sources) =>
    gridText(relabelled(sources.map((cell) => digitAt(puzzle.grid, cell)))),
  );
  return `${puzzle.diagonal ? "x" : ""}${leastText(texts)}`;
}

export const symmetry: Symmetry<SudokuPuzzle> = {
  fingerprint,
  resembles: likeGivens(form, fingerprint),
};
