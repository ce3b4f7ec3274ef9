import { expect, test } from "vitest";
import { PuzzleError, readPosition, readPuzzle, readPuzzles } from "../../src/index.ts";

test.each([[null], [42], [{ regions: [] }], [new Uint8Array(4)]])("%j is not text", (input) => {
  const { puzzle } = readPuzzle("AABB ACBB CCDB CDDD", null);
  for (const read of [readPuzzle, readPuzzles, (text) => readPosition(puzzle, text)]) {
    expect(() => read(input)).toThrow(PuzzleError);
  }
});

test("a sparse grid in boxes is not taken for a frame of clues", () => {
  const empty = Array(3).fill(". . . | . . . | . . .").join("\n");
  const top = ". 4 5 | . . . | . 6 .\n. . . | . 1 . | . . .\n. . . | 2 . 3 | . . .";
  const text = [top, empty, empty].join("\n------+-------+------\n");
  expect(readPuzzle(text).puzzle.kind).toBe("sudoku");
});
