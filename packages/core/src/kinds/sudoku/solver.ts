import type { Filled } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import type { Search, Solver } from "../../solving/solver.ts";
import { LIMITS } from "../../validation/limits.ts";
import { digitsOf } from "./digits.ts";
import { layoutOf, perVariant, type Variant } from "./layout.ts";
import type { SudokuPuzzle } from "./puzzle.ts";
import { BandSearch } from "./search/band-search.ts";
import { CoverSearch, type SlotChooser } from "./search/cover-search.ts";
import { compileKernel } from "./search/simd-kernel.ts";
import { SimdSearch } from "./search/simd-search.ts";

/** Beyond the hardest published boards: a band search that gets this far has lost its way. */
const BAND_CUTOFF = 5_000;

const coverSearchFor = perVariant((variant) => new CoverSearch(layoutOf(variant)));
let bandSearch: BandSearch | undefined;
let simdSearch: SimdSearch | null | undefined;

/**
 * Settles a plain 9×9 board that has one solution or none. Any other is left to the searches that
 * run everywhere, so that which solutions are found never depends on the machine.
 */
function quickProof(digits: ArrayLike<number>, maxSteps: number): Search | undefined {
  if (simdSearch === undefined) {
    const kernel = compileKernel();
    simdSearch = kernel && new SimdSearch(kernel);
  }
  const tally = new Tally({ limit: 2, maxSteps });
  tally.startRun(BAND_CUTOFF);
  return simdSearch?.run(digits, tally) && !tally.isOver ? tally.result(true) : undefined;
}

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
    const isPlain = puzzle.size === 9 && !puzzle.diagonal;
    const proof = isPlain ? quickProof(digits, maxSteps) : undefined;
    return proof ?? searchDigits(puzzle, digits, limit, maxSteps);
  },
};
