import { leastText, orientations } from "../../grid/orientations.ts";
import type { Symmetry } from "../kind.ts";
import { hasLikeRegions } from "../resemblance.ts";
import { inOrderOfAppearance } from "./labels.ts";
import { form, type QueensPuzzle } from "./puzzle.ts";

export const symmetry: Symmetry<QueensPuzzle> = {
  fingerprint(puzzle) {
    const letters = puzzle.regions.join("");
    const views = orientations(form.shape(puzzle)).map(({ sources }) =>
      inOrderOfAppearance(sources.map((cell) => letters.charCodeAt(cell))),
    );
    return leastText(views);
  },
  resembles: hasLikeRegions,
};
