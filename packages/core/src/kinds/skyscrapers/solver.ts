import type { Solver } from "../../kind.ts";
import { Propagator } from "./propagator.ts";
import type { SkyscrapersPuzzle } from "./puzzle.ts";
import { Searcher } from "./search.ts";

export const solver: Solver<SkyscrapersPuzzle> = {
  search: (puzzle, { limit, maxSteps, from }) =>
    new Searcher(Propagator.of(puzzle, from), maxSteps).search(limit),
};
