import { DIFFICULTIES, fingerprint } from "@gridwright/core";
import { expect, test } from "vitest";
import { generate, generateBatch } from "../src/index.ts";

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
  [{ kind: "queens", grade: "hard" }, /no option "grade"/],
  [{ kind: "queens", weekday: "someday" }, /There is no "someday"/],
  [{ kind: "queens", weekday: "monday", size: 9 }, /sets size to 7/],
  [{ kind: "skyscrapers", allClues: true, size: 9 }, /size 4 to 8/],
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

test("a Tango record of the first release gives its board again", () => {
  const { rating: _, ...stored } = generate({ kind: "tango", seed: "old", index: 3 });
  expect(generate(stored)).toMatchObject(stored);
  expect(() => generate({ ...stored, generator: 7 })).toThrow(/needs generator 7/);
});

test("a range of grades is shared evenly, and its rating never falls", () => {
  const request = { kind: "skyscrapers", seed: "pack", count: 42, difficulty: "easy..expert" };
  const pack = [...generateBatch(request)];
  const ratings = pack.map(({ rating }) => rating);
  expect(ratings).toEqual(ratings.toSorted((a, b) => a - b));
  const counts = DIFFICULTIES.map(
    (grade) => pack.filter((board) => board.difficulty === grade).length,
  );
  expect(counts).toEqual([11, 10, 11, 10]);
  expect(generate(pack[30])).toEqual(pack[30]);
});

test.each([
  [{ difficulty: "hard..easy" }, /easy\.\.hard/],
  [{ difficulty: "easy..evil" }, /There is no "evil"/],
  [{ difficulty: "easy..expert", size: 5 }, /not expert/],
  [{ difficulty: "easy..hard", solutions: 2 }, /no rating/],
  [{ difficulty: "easy..hard", count: 1e9 }, /at most/],
])("a batch refuses %j", (request, message) => {
  expect(() => generateBatch({ kind: "queens", seed: "s", count: 3, ...request })).toThrow(message);
});
