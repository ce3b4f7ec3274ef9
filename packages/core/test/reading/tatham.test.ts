import { execFileSync } from "node:child_process";
import { findProgram } from "@gridwright/testing";
import { describe, expect, it } from "vitest";
import { readPuzzle, readPuzzles, solve, writePuzzle } from "../../src/index.ts";
import { BINARY, SKYSCRAPERS, SUDOKU } from "./samples.ts";

describe.each([
  ["sgt-towers", SKYSCRAPERS, ["3de", "5dh", "6dx"]],
  ["sgt-unruly", BINARY, ["6x6dt", "8x6udn", "14x14dn"]],
  ["sgt-solo", SUDOKU, ["2x2dt", "2x3db", "3x3di", "3x3xdb", "4x4dt"]],
])("%s", (name, ours, parameters) => {
  const program = findProgram(name);
  const run = (...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

  it.skipIf(!program).each(parameters)("makes %s boards that we read and write alike", (preset) => {
    const ids = run("--generate", "4", `${preset}#1`);
    const puzzles = readPuzzles(ids).map(({ reading }) => reading.puzzle);
    expect(puzzles.map((puzzle) => solve(puzzle).count)).toEqual([1, 1, 1, 1]);
    expect(puzzles.map((puzzle) => writePuzzle(puzzle, "tatham")).join("\n")).toBe(ids);
  });

  it.skipIf(!program)("solves our ID", () => {
    const id = writePuzzle(ours, "tatham");
    expect(readPuzzle(run("--test-solve", "--generate", "1", id)).puzzle).toEqual(ours);
  });
});
