import type { Filled, Position } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import type { Search, Solver } from "../../solving/solver.ts";
import { LIMITS } from "../../validation/limits.ts";
import { digitsOf, gridText } from "./digits.ts";
import { layoutOf, perVariant, type Variant } from "./layout.ts";
import type { SudokuPuzzle } from "./puzzle.ts";
import { BandSearch } from "./search/band-search.ts";
import { CoverSearch, type SlotChooser } from "./search/cover-search.ts";
import { compileKernel } from "./search/simd-kernel.ts";
import { SimdSearch } from "./search/simd-search.ts";

/** The hardest published boards need far fewer. Past these, the cover search does better. */
const BAND_DEAD_ENDS = 5_000;
const SIMD_STEPS = 160_000;

const coverSearchFor = perVariant((variant) => new CoverSearch(layoutOf(variant)));
let bandSearch: BandSearch | undefined;
let simdSearch: SimdSearch | null | undefined;

/** The kernel is compiled on first use. `null` where it cannot run. */
function simd(): SimdSearch | null {
  if (simdSearch === undefined) {
    const kernel = compileKernel();
    simdSearch = kernel && new SimdSearch(kernel);
  }
  return simdSearch;
}

/**
 * Settles a plain 9×9 board that has one solution or none. Any other is left to the searches that
 * run everywhere, so that which solutions are found never depends on the machine.
 */
function quickProof(grid: string, maxSteps: number): Search | undefined {
  const search = simd();
  const count = search?.run(grid, Math.min(maxSteps, SIMD_STEPS));
  if (!search || count === undefined) return undefined;
  const solutions = count > 0 ? [search.codes.map((code) => code & 15)] : [];
  return { count, solutions, gaveUp: false, steps: search.steps };
}

/** The only solution of a plain 9×9 grid, from text to text, if the quick proof finds it. */
export function quickSolution(grid: string): string | undefined {
  const search = simd();
  return search?.run(grid, SIMD_STEPS) === 1 ? String.fromCharCode(...search.codes) : undefined;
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
    tally.startRun(BAND_DEAD_ENDS);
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

/** The grid with a position's digits as givens too, unless one of them differs from a given. */
function gridWith(grid: string, from: Position): string | undefined {
  const digits = digitsOf(grid).map((given, cell) => given || from[cell]);
  const isSame = from.every((value, cell) => value === null || value === digits[cell]);
  return isSame ? gridText(digits) : undefined;
}

export const solver: Solver<SudokuPuzzle> = {
  search(puzzle, { limit, maxSteps, from }) {
    const grid = from ? gridWith(puzzle.grid, from) : puzzle.grid;
    if (grid === undefined) return { count: 0, solutions: [], gaveUp: false, steps: 1 };
    const proof = puzzle.size === 9 && !puzzle.diagonal ? quickProof(grid, maxSteps) : undefined;
    return proof ?? searchDigits(puzzle, digitsOf(grid), limit, maxSteps);
  },
};
