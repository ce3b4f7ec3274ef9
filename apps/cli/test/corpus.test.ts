import { hasCorpus, readCorpus } from "@gridwright/testing";
import { expect, test } from "vitest";
import { gridwright } from "./gridwright.ts";

test.skipIf(!hasCorpus)("published puzzles get their recorded answers", () => {
  const puzzles = ["queens", "binary", "tango", "skyscrapers", "sudoku"]
    .flatMap((name) => readCorpus(`${name}.jsonl`))
    .filter((_, index) => process.env.LONG_TESTS || index % 10 === 0);
  const answerOf = ({ id, solutions, solution }) => ({
    id,
    solutions,
    solution: solutions === 1 ? solution : null,
  });
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join("\n");
  const { lines } = gridwright("solve --format jsonl", { input });
  expect(lines.map(answerOf)).toEqual(puzzles.map(answerOf));
});
