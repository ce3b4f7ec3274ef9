import type { Solver } from "../../solving/solver.ts";
import { clueSlots } from "./clues.ts";
import { Propagator } from "./propagator.ts";
import { heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";
import { Searcher } from "./search.ts";

/** Making one costs as much as solving a small board, so each size keeps its own. */
const boards: Propagator[] = [];

export const solver: Solver<SkyscrapersPuzzle> = {
  search(puzzle, { limit, maxSteps, from = [] }) {
    boards[puzzle.size] ??= new Propagator(puzzle.size);
    const board = boards[puzzle.size].load(clueSlots(puzzle), heightsOf(puzzle));
    for (const [cell, height] of from.entries()) if (height) board.place(cell, height);
    return new Searcher(board, maxSteps).search(limit);
  },
};
