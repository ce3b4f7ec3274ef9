import type { Filled } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import type { Search, Solver } from "../../solving/solver.ts";
import { LIMITS } from "../../validation/limits.ts";
import { digitsOf } from "./digits.ts";
import { layoutOf, perVariant, type Variant } from "./layout.ts";
import type { SudokuPuzzle } from "./puzzle.ts";
import { BandSearch } from "./search/band-search.ts";
import { CoverSearch, type SlotChooser } from "./search/cover-search.ts";

/** Beyond the hardest published boards: a band search that gets this far has lost its way. */
const BAND_CUTOFF = 5_000;

const coverSearchFor = perVariant((variant) => new CoverSearch(layoutOf(variant)));
let bandSearch: BandSearch | undefined;

/** `digits` has 0 for an empty cell. */
export function searchDigits(
  variant: Variant,
  digits: ArrayLike<number>,
  limit: number,
  maxSteps: number,
): Search {
  const tally = new Tally({ limit, maxSteps });
  if (variant.size === 9 && !variant.diagonal) {
    bandSearch ??= new BandSearch();
    tally.startRun(BAND_CUTOFF);
    if (bandSearch.run(digits, tally)) return tally.result(true);
  }
  return tally.result(!tally.isOver && coverSearchFor(variant).run(digits, tally));
}

/** A full grid, in which `chooseSlot` has made every free choice. */
export function fillGrid(variant: Variant, chooseSlot: SlotChooser): Filled | undefined {
  const tally = new Tally({ limit: 1, maxSteps: LIMITS.searchSteps });
  const empty = new Uint8Array(variant.size * variant.size);
  return tally.result(coverSearchFor(variant).run(empty, tally, chooseSlot)).solutions[0];
}

export const solver: Solver<SudokuPuzzle> = {
  search(puzzle, { limit, maxSteps, from = [] }) {
    const digits = digitsOf(puzzle.grid);
    for (const [cell, value] of from.entries()) {
      if (value === null) continue;
      digits[cell] ||= value;
      if (digits[cell] !== value) return { count: 0, solutions: [], gaveUp: false, steps: 1 };
    }
    return searchDigits(puzzle, digits, limit, maxSteps);
  },
};
