import { cellModel, type Model } from "../../csp/model.ts";
import { listOf } from "../../grid/wording.ts";
import { regionFingerprint } from "../../regions/board.ts";
import { repairRegions } from "../../regions/repair.ts";
import { shrinkFromBothEnds } from "../../solving/shrink-conflict.ts";
import type { Finding } from "../../solving/solver.ts";
import type { Kind } from "../kind.ts";
import { hasLikeRegions } from "../resemblance.ts";
import { notation } from "./notation.ts";
import {
  CROSS,
  form,
  type House,
  housesOf,
  nameOfHouses,
  STAR,
  type StarsPuzzle,
  touchingCells,
} from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { inWords, rules } from "./rules.ts";
import { searchHouses, solver } from "./solver.ts";

/** A variable for each cell: so many stars in each house, and never two that touch. */
const model: Model<StarsPuzzle> = (puzzle) => {
  const { problem, moveOf, namesOf } = cellModel(form.shape(puzzle), form.givens(puzzle), [
    STAR,
    CROSS,
  ]);
  for (const { cells } of housesOf(puzzle))
    problem.occurrences(namesOf(cells), STAR, "=", puzzle.stars);
  for (const [cell, others] of touchingCells(puzzle.size).entries()) {
    for (const other of others)
      if (other > cell) problem.occurrences(namesOf([cell, other]), STAR, "<=", 1);
  }
  return { problem, moveOf };
};

/** A few houses that cannot all have their stars. */
function conflict(puzzle: StarsPuzzle, maxSteps: number): Finding {
  const search = (kept: readonly House[], steps: number) =>
    searchHouses(puzzle, kept, { limit: 1, maxSteps: steps });
  const houses = shrinkFromBothEnds(housesOf(puzzle), search, maxSteps);
  const names = (["region", "row", "column"] as const).flatMap((sort) => {
    const labels = houses.filter((house) => house.sort === sort).map(({ label }) => label);
    return labels.length > 0 ? [nameOfHouses(sort, labels)] : [];
  });
  const subject = names.length > 1 ? `${names[0]}, with ${listOf(names.slice(1))},` : names[0];
  const text = `${subject} cannot ${houses.length > 1 ? "each " : ""}have ${inWords(puzzle.stars)} stars unless two stars touch`;
  return { text, cells: [...new Set(houses.flatMap(({ cells }) => cells))] };
}

export const stars: Kind<StarsPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis: { conflict, repair: (...board) => repairRegions(solver, ...board) },
  symmetry: {
    fingerprint: (puzzle) => `${puzzle.stars} ${regionFingerprint(puzzle)}`,
    resembles: (copy, original, sources) =>
      copy.stars === original.stars && hasLikeRegions(copy, original, sources),
  },
  notation,
  model,
};
