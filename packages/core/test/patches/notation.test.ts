import { readCorpus } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import {
  check,
  positionOf,
  readPosition,
  readPuzzle,
  solve,
  validated,
  withGivens,
  writePosition,
  writePuzzle,
} from "../../src/index.ts";

const shikaku = {
  kind: "patches",
  size: 3,
  rows: 2,
  columns: 3,
  clues: [
    { cell: [0, 0], area: 2 },
    { cell: [0, 2], area: 4 },
  ],
};
const shaped = {
  kind: "patches",
  size: 4,
  rows: 3,
  columns: 4,
  clues: [
    { cell: [0, 0], area: 4, shape: "square" },
    { cell: [0, 3], shape: "tall" },
    { cell: [1, 2], area: 2 },
    { cell: [2, 1] },
  ],
};
const corpus = readCorpus("patches.jsonl").filter(
  (_, index) => process.env.LONG_TESTS || index % 8 === 0,
);

test.each([
  "https://puzz.link/p?shikaku/3/2/2g4i",
  "3x2:2a4c",
  "Shikaku\n2 . 4\n. . .",
  "shikaku\n2,0,4\n0,0,0",
  '{"rows":2,"columns":3,"clues":[{"cell":[0,0],"area":2},{"cell":[0,2],"area":4}]}',
])("reads %j", (text) => {
  expect(readPuzzle(text).puzzle).toEqual(shikaku);
});

test("reads back what it writes, also without line breaks", () => {
  for (const puzzle of [shikaku, shaped, ...corpus].map(validated)) {
    const isShikaku = puzzle.clues.every(({ area, shape }) => area && !shape);
    const formats = ["text", "json", ...(isShikaku ? ["tatham", "puzzlink"] : [])];
    for (const format of formats)
      expect(readPuzzle(writePuzzle(puzzle, format)).puzzle).toEqual(puzzle);
    expect(readPuzzle(writePuzzle(puzzle).replaceAll("\n", " ")).puzzle).toEqual(puzzle);
    const full = positionOf(puzzle, solve(puzzle).solutions[0]);
    const begun = withGivens(
      puzzle,
      full.map((owner) => (owner % 2 === 0 ? owner : null)),
    );
    for (const position of [full, begun])
      expect(readPosition(puzzle, writePosition(puzzle, position))).toEqual(position);
  }
});

test("knows a grid without a heading by its shapes, or by its numbers' sum", () => {
  for (const puzzle of [shaped, ...corpus.filter(({ rows }) => rows >= 10)].map(validated)) {
    expect(readPuzzle(writePuzzle(puzzle).replace(/.*\n/, "")).puzzle).toEqual(puzzle);
  }
});

test("an address that cannot hold a clue is refused, and puzz.link holds an open one", () => {
  for (const format of ["tatham", "puzzlink"])
    expect(() => writePuzzle(shaped, format)).toThrow(expect.objectContaining({ code: "lossy" }));
  const open = { ...shikaku, clues: shikaku.clues.with(0, { cell: [0, 0] }) };
  expect(writePuzzle(open, "puzzlink")).toMatch(/shikaku\/3\/2\/\.g4i$/);
  expect(readPuzzle(writePuzzle(open, "puzzlink")).puzzle).toEqual(open);
});

test.each([
  [{ clues: [] }, /at least one clue/],
  [{ rows: 31 }, /2 to 30 cells a side/],
  [{ clues: [{ cell: [2, 0] }] }, /from 0 to 1, found 2/],
  [{ clues: [{ cell: [0, 0], shape: "round" }] }, /square, wide or tall/],
  [{ clues: [{ cell: [0, 0] }, { cell: [0, 0] }] }, /already a clue at \[0, 0\]/],
])("refuses a board with %j", (fields, message) => {
  expect(() => solve({ ...shikaku, ...fields })).toThrow(message);
});

describe("an answer", () => {
  test.each([
    "r1c1-r2c1 r2c3-r1c2",
    "r1c1 to r2c1, r1c2 to r2c3",
    "ABB\nABB",
    "2 4 4\n2 4 4",
    "[[0,1,2,2],[0,0,2,1]]",
  ])("may be %j", (text) => {
    expect(check(shikaku, readPosition(shikaku, text)).status).toBe("solved");
  });

  test.each([
    ["r1c1-r2c3", /from r1c1 to r2c3 holds 2 clues/],
    ["r2c1-r2c2", /holds no clues/],
    ["r1c1-r2c1 r1c2", /two corners/],
    ["AAA\nBBB", /marked A from r1c2 hold 2 clues/],
  ])("may not be %j", (text, message) => {
    expect(() => readPosition(shikaku, text)).toThrow(message);
  });

  test("that is wrong names each rectangle's size", () => {
    expect(
      check(shikaku, readPosition(shikaku, "AAB\nAAB")).violations.map(({ text }) => text),
    ).toEqual([
      "the rectangle of the 2 at r1c1 has 4 cells",
      "the rectangle of the 4 at r1c3 has 2 cells",
    ]);
  });
});
