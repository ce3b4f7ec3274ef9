import { positionOf } from "@gridwright/core";
import { generate } from "@gridwright/generator";

/** Regions lettered as they first appear, which is how the extension letters them. */
function lettered(regions) {
  const names = [...new Set(regions.join(""))];
  const letterOf = (name) => String.fromCharCode(65 + names.indexOf(name));
  return regions.map((row) => [...row].map(letterOf).join(""));
}

export function boardOf(regions, position = [...regions.join("")].map(() => null)) {
  return { puzzle: { kind: "queens", size: regions.length, regions: lettered(regions) }, position };
}

/** A game under way: the first and last rows have their queens, and two cells are crossed out. */
export function gameOf(size, difficulty = "medium") {
  const made = generate({ kind: "queens", size, difficulty, seed: "extension" });
  const solution = positionOf(made, made.solution);
  const position = solution.map(() => null);
  for (const cell of [solution.indexOf(1), solution.lastIndexOf(1)]) position[cell] = 1;
  for (const cell of [solution.indexOf(0, size), solution.indexOf(0, 3 * size)]) position[cell] = 0;
  return { ...boardOf(made.regions, position), solution };
}

export const IMPOSSIBLE = boardOf(["ABCCC", "CCCCC", "CCDDD", "EEEDD", "EEEEE"]);
export const AMBIGUOUS = boardOf(["AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"]);
