import { corpusPath, hasCorpus, readCorpus } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { gridwright } from "./gridwright.ts";

describe.skipIf(!hasCorpus)("published puzzles", () => {
  test.each(["queens", "binary", "tango", "skyscrapers", "sudoku"])(
    "%s get their recorded answers",
    (name) => {
      const answerOf = ({ id, solutions, solution }) => ({
        id,
        solutions,
        solution: solutions === 1 ? solution : null,
      });
      const { lines } = gridwright(["solve", corpusPath(`${name}.jsonl`), "--format", "jsonl"]);
      expect(lines.map(answerOf)).toEqual(readCorpus(`${name}.jsonl`).map(answerOf));
    },
  );
});
