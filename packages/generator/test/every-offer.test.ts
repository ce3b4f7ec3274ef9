import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { check, DIFFICULTIES, explain, hint, positionOf, solve } from "@gridwright/core";
import { describe, expect, test } from "vitest";
import { GENERATOR_VERSION, generate, OFFERS } from "../src/index.ts";

const GOLDEN_FILE = new URL(`./fixtures/golden-${GENERATOR_VERSION}.json`, import.meta.url);

const requests = Object.entries(OFFERS).flatMap(([kind, { grades, defaultSize, variations }]) => [
  ...Object.entries(grades).flatMap(([size, difficulties]) =>
    difficulties.map((difficulty) => ({ kind, size: Number(size), difficulty })),
  ),
  ...Object.entries(variations).map(([name, usual]) => ({
    kind,
    size: defaultSize,
    difficulty: "medium",
    [name]: !usual,
  })),
]);
const fixtures = Object.keys(OFFERS).flatMap((kind) =>
  [0, 2].map((solutions) => ({ kind, solutions })),
);

const nameOf = (request) =>
  Object.entries(request)
    .map(([field, value]) => `${field}=${value}`)
    .join(" ");
const boards = new Map();

function boardFor(request) {
  if (!boards.has(request)) boards.set(request, generate({ ...request, seed: "golden" }));
  return boards.get(request);
}

test.each(requests.map((request) => [nameOf(request), request]))(
  "%s is unique and has its grade",
  (_, request) => {
    const board = boardFor(request);
    expect(board).toMatchObject({ size: request.size, difficulty: request.difficulty });
    expect(solve(board)).toMatchObject({ count: 1, gaveUp: false, solutions: [board.solution] });
    expect(check(board, positionOf(board, board.solution)).status).toBe("solved");
    expect(explain(board).difficulty).toBe(request.difficulty);
  },
);

test.each(fixtures)("a $kind fixture has $solutions solutions and breaks no rule", (request) => {
  const board = boardFor(request);
  expect(solve(board)).toMatchObject({ count: request.solutions, gaveUp: false });
  expect(board.difficulty).toBeNull();
  expect(explain(board).difficulty).toBeNull();
  expect(check(board, undefined).violations).toEqual([]);
});

test("every seed keeps its board within a generator version", () => {
  const digest = (request) =>
    createHash("sha256")
      .update(JSON.stringify(boardFor(request)))
      .digest("hex")
      .slice(0, 12);
  const digests = Object.fromEntries(
    [...requests, ...fixtures].map((request) => [nameOf(request), digest(request)]),
  );
  // Only a new version is recorded, so a changed board cannot be approved without raising it.
  if (!existsSync(GOLDEN_FILE) && !process.env.CI)
    writeFileSync(GOLDEN_FILE, `${JSON.stringify(digests, null, 2)}\n`);
  expect(digests).toMatchObject(JSON.parse(readFileSync(GOLDEN_FILE, "utf8")));
});

describe.each(Object.entries(OFFERS))("%s", (kind, { daily, practiceSizes, grades }) => {
  test("can make what it offers for the daily and for practice", () => {
    for (const { size, difficulty } of Object.values(daily))
      expect(grades[size]).toContain(difficulty);
    for (const size of practiceSizes) expect(grades[size].length).toBeGreaterThan(0);
  });

  test.each(DIFFICULTIES)("following the hints solves the %s daily", (day) => {
    const board = generate({ kind, ...daily[day], seed: "hints" });
    const position = positionOf(board, board.solution).map(() => null);
    let help = hint(board, position);
    for (let turns = 0; help.status === "step" && turns < position.length; turns++) {
      expect(help.stages.map(({ stage }) => stage)).toEqual(["look", "why", "move"]);
      const { places, rulesOut } = help.stages[2];
      for (const { cell, value } of places) position[cell] = value;
      if (places.length === 0) for (const { cell } of rulesOut) position[cell] = 0;
      help = hint(board, position);
    }
    expect(help.status).toBe("solved");
  });
});
