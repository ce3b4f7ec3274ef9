import { fingerprint } from "@gridwright/core";
import { expect, test } from "vitest";
import { generate, generateBatch } from "../src/index.ts";
import { readReprintCode, writeReprintCode } from "../src/internal.ts";

test.each([
  [{ kind: "chess" }, /choose queens, binary/],
  [{ kind: "queens", size: 3 }, /size 5 to 16, not 3/],
  [{ kind: "binary", size: 7 }, /6 to 20 \(even\), not 7/],
  [{ kind: "sudoku", size: 4, difficulty: "expert" }, /can be easy, not expert/],
  [{ kind: "queens", difficulty: "evil" }, /There is no "evil"/],
  [{ kind: "queens", diagonal: true }, /no "diagonal" variation/],
  [{ kind: "queens", index: -1 }, /index/],
  [{ kind: "queens", solutions: 3 }, /0, 1 or 2/],
  [{ kind: "queens", seed: undefined }, /seed/],
  [{}, /has no kind/],
  [{ kind: "sudoku", symmetric: "false" }, /true or false, found "false"/],
])("refuses %j", (request, message) => {
  expect(() => generate({ seed: "s", ...request })).toThrow(message);
});

test("refuses a missing request", () => {
  for (const make of [generate, generateBatch]) expect(() => make(null)).toThrow(/has no kind/);
});

test("a batch keeps the request as it was when it was asked for", () => {
  const request = { kind: "sudoku", size: 4, seed: "first", count: 1 };
  const batch = generateBatch(request);
  request.seed = "second";
  expect([...batch][0].seed).toBe("first");
});

test("a board depends on its index, not on the batch around it", () => {
  const request = { kind: "queens", size: 7, seed: "batch" };
  const batch = [...generateBatch({ ...request, index: 2, count: 3 })];
  expect(batch).toEqual([2, 3, 4].map((index) => generate({ ...request, index })));
});

test("seeds that repeat one another give different boards", () => {
  const boards = ["1", "11", "ab", "abab"].map((seed) => generate({ kind: "queens", seed }));
  expect(new Set(boards.map(fingerprint)).size).toBe(4);
});

test("distinct boards keep their indexes, until the size runs out", () => {
  const request = { kind: "sudoku", size: 4, seed: "few" };
  const boards = [];
  const takeAll = () => {
    for (const board of generateBatch({ ...request, count: 100_000, distinct: true }))
      boards.push(board);
  };
  expect(takeAll).toThrow(/has run out/);
  const last = boards.at(-1);
  expect(new Set(boards.map(fingerprint)).size).toBe(boards.length);
  expect(last.index).toBeGreaterThan(boards.length);
  expect(generate({ ...request, index: last.index })).toEqual(last);
});

test.each([
  [
    { kind: "queens", size: 8, difficulty: "medium", count: 6, seed: "k3x9" },
    "g1-queens-8-medium-6-k3x9",
  ],
  [
    {
      kind: "sudoku",
      size: 9,
      difficulty: "hard",
      count: 2,
      seed: "Year 6-b",
      index: 12,
      distinct: true,
      symmetric: false,
      diagonal: true,
    },
    "g1-sudoku-9-hard-2+from12+distinct+nosymmetric+diagonal-Year%206-b",
  ],
])("a reprint code holds %j", (request, code) => {
  expect(writeReprintCode(request)).toBe(code);
  expect(readReprintCode(code)).toEqual(request);
});

test.each([
  ["nonsense", /looks like/],
  ["g0-queens-8-medium-6-x", /needs generator 0/],
  ["g1-queens-8-medium-6+glitter-x", /\+glitter/],
  ["g1-queens-8-medium-6-50%", /%/],
])("refuses the reprint code %s", (code, message) => {
  expect(() => readReprintCode(code)).toThrow(message);
});
