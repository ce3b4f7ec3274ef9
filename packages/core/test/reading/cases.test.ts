import { expect, it } from "vitest";
import { colourGraph, readPuzzles, solve } from "../../src/index.ts";
import { CASES } from "./samples.ts";

/** The cases that are one program's private form, or ambiguous, and that we refuse. */
const REFUSED = [
  "queens-html",
  "legup-xml",
  "tango-asp-facts",
  "binary-triples",
  "sky-lettered-sides",
  "sky-header-sides-grid",
  "sudoku-triples",
  "queens-run-length",
  "tango-tab",
];

function solved(puzzle) {
  if (puzzle.kind === "colouring") return { ...puzzle, colours: colourGraph(puzzle).colours };
  const { count, solutions } = solve(puzzle);
  return { ...puzzle, solutions: count, solution: solutions[0] };
}

it.each(CASES)("$id: $shape", ({ id, text, flags, records = 1, mayRefuse, expect: expected }) => {
  const entries = readPuzzles(text, { kind: flags[1] });
  const errors = entries.flatMap(({ error }) => error?.describe() ?? []);
  if (mayRefuse && REFUSED.includes(id)) {
    expect(entries).toHaveLength(1);
    expect(errors[0]).toMatch(/Write|Use |List /);
    return;
  }
  expect(errors).toEqual([]);
  expect(entries).toHaveLength(records);
  expect(solved(entries[0].reading.puzzle)).toMatchObject(expected);
});
