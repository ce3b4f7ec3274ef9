import { readPuzzle } from "@gridwright/core";
import { describe, expect, test } from "vitest";
import { decode } from "../src/decode.ts";
import { unsure } from "../src/doubt.ts";
import { cellSlots } from "../src/guesses/guess.ts";

describe("choosing among readings", () => {
  /** It has one solution with or without its first digit. */
  const GRID = "34.1....2.4.....";
  const certain = (digit) => [0, 0, 0, 0, 0].with(Number(digit) || 0, 1);
  const decodeWith = (cell, odds) =>
    decode({
      slots: cellSlots([...GRID].map(certain).with(cell, odds)),
      fieldsOf: (values) => ({ kind: "sudoku", size: 4, grid: values.join("") }),
    });

  test("takes a less likely digit when only that leaves one solution", () => {
    expect(decodeWith(0, [0, 0, 0.8, 0.2])).toMatchObject({ isSure: true, puzzle: { grid: GRID } });
  });

  test.each([
    ["is as likely to be empty", [0.5, 0, 0, 0.5]],
    ["holds ink that suits no digit", [0.1]],
  ])("doubts a spare clue that %s", (_, odds) => {
    const doubts = [{ type: "cell", cell: 0 }];
    expect(decodeWith(0, odds)).toMatchObject({ isSure: false, doubts });
  });

  test("never drops a digit to end a clash", () => {
    expect(decodeWith(0, [0.05, 0, 0, 0, 0.95]).isSure).toBe(false);
  });
});

test.each([
  ["AABB/ACBB/CCDB/CDDD", { cells: [4, 7] }, "  ACBB\n# ^  ^  check\n"],
  [
    "Tango\n1..0\n...1\n.0..\n11..\nr1c1×r1c2",
    { cells: [], sides: [[0, 1]] },
    "  1..0\n# ^^    check\n",
  ],
  [
    "Skyscrapers\n. 1 . . . .\n. . . . . .\n. . . . . 3\n2 . . . . .\n. . . . . .\n. 2 . . . .",
    { cells: [4], clues: [{ side: "right", index: 1 }] },
    "  . . . . . 3\n#   ^       ^  check\n",
  ],
  ["Shikaku\n2 . 4\n. . .\n. 3 .\n3 . .", { cells: [7] }, "  . 3 .\n#   ^    check\n"],
  ["Zip\n1 . .\n. . .\n. . 2\nWalls: r1c1-r2c1", { cells: [8] }, "  . . 2\n#     ^  check\n"],
])("marks doubtful cells in text that reads back: %j", (text, spot, marked) => {
  const { puzzle } = readPuzzle(text);
  const { message, draft, place } = unsure("Unsure.", puzzle, spot);
  expect([draft, place.spot]).toEqual([puzzle, spot]);
  expect(message).toMatch(marked);
  expect(readPuzzle(message.split("\n").slice(2).join("\n")).puzzle).toEqual(puzzle);
});
