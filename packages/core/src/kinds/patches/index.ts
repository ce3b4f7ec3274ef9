import type { Cell } from "../../grid/board.ts";
import { leastText, orientations } from "../../grid/orientations.ts";
import type { Kind, Symmetry } from "../kind.ts";
import { SLIPS } from "../resemblance.ts";
import { diagnosis } from "./diagnosis.ts";
import { model } from "./model.ts";
import { notation } from "./notation.ts";
import { clueText, form, type PatchesPuzzle } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { solver } from "./solver.ts";

/** Each cell's clue after a turn. A quarter turn makes wide clues tall, and tall ones wide. */
function turnedTexts(puzzle: PatchesPuzzle, sources: readonly Cell[]): string[] {
  const texts = form
    .givens(puzzle)
    .map((clue) => (clue === null ? "" : clueText(puzzle.clues[clue])));
  const isUpright = Math.abs(sources[1] - sources[0]) === 1;
  const turned = (text: string) => text.replace(/[wt]/, (initial) => (initial === "w" ? "t" : "w"));
  return sources.map((source) => (isUpright ? texts[source] : turned(texts[source])));
}

const symmetry: Symmetry<PatchesPuzzle> = {
  fingerprint: (puzzle) =>
    leastText(
      orientations(puzzle).map(
        ({ shape, sources }) => `${shape.columns} ${turnedTexts(puzzle, sources)}`,
      ),
    ),
  resembles(copy, original, sources) {
    const own = turnedTexts(copy, [...sources.keys()]);
    const slips = turnedTexts(original, sources).filter((text, cell) => text !== own[cell]).length;
    // On a board with a few clues, three slips would make it another.
    return slips <= Math.min(SLIPS, original.clues.length / 3);
  },
};

export const patches: Kind<PatchesPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis,
  symmetry,
  notation,
  model,
};
