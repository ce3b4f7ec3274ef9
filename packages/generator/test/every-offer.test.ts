import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import {
  check,
  DIFFICULTIES,
  explain,
  hint,
  positionOf,
  puzzleInfo,
  solve,
} from "@gridwright/core";
import { describe, expect, test } from "vitest";
import { generate, OFFERS, WEEKDAYS } from "../src/index.ts";

const fixture = (name) => new URL(`./fixtures/${name}`, import.meta.url);
const readJson = (file) => (existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {});
const FIRST_RELEASE = readJson(fixture("golden-1.json"));

/** Otherwise only a sample of each kind's sizes and days is made. */
const MAKES_ALL = Boolean(process.env.LONG_TESTS || process.env.RECORD_GOLDEN);

const nameOf = (request) =>
  Object.entries(request)
    .map(([field, value]) => `${field}=${value}`)
    .join(" ");

const boards = new Map();

function boardFor(request) {
  const name = nameOf(request);
  if (!boards.has(name)) boards.set(name, generate({ ...request, seed: "golden" }));
  return boards.get(name);
}

/** Of the fields that the first release's records had. */
function digestOf(request) {
  const { rating: _rating, symmetric: _symmetric, ...record } = boardFor(request);
  return createHash("sha256").update(JSON.stringify(record)).digest("hex").slice(0, 12);
}

function canMake(request) {
  try {
    return Boolean(boardFor(request));
  } catch (error) {
    if (error.code === "invalid-request") return false;
    throw error;
  }
}

test("every board of the first release is still offered", () => {
  const offered = Object.keys(OFFERS).flatMap((kind) => Object.values(requestsOf(kind)).flat());
  expect(offered.map(nameOf)).toEqual(expect.arrayContaining(Object.keys(FIRST_RELEASE)));
});

function requestsOf(kind) {
  const { grades, defaultSize, switches } = OFFERS[kind];
  const usual = { kind, size: defaultSize, difficulty: "medium" };
  return {
    plain: Object.entries(grades).flatMap(([size, difficulties]) =>
      difficulties.map((difficulty) => ({ kind, size: Number(size), difficulty })),
    ),
    varied: [
      ...switches.map(({ name, byDefault }) => ({ ...usual, [name]: !byDefault })),
      { ...usual, designed: true },
    ],
    week: WEEKDAYS.map((weekday) => ({ kind, weekday })),
    fixtures: [0, 2].map((solutions) => ({ kind, solutions })),
  };
}

describe.each(Object.entries(OFFERS))("%s", (kind, { daily, practiceSizes, grades, version }) => {
  const all = requestsOf(kind);
  const { varied, fixtures } = all;
  const isDaily = ({ size, difficulty }) => daily[difficulty].size === size;
  const isSmallest = ({ size }) => size === all.plain[0].size;
  const plain = all.plain.filter((request) => MAKES_ALL || isDaily(request) || isSmallest(request));
  const week = all.week.filter((_, day) => MAKES_ALL || day < 3);
  const sound = [...plain, ...varied, ...week];

  test.each(sound.map((request) => [nameOf(request), request]))(
    "%s is unique, and has its grade and rating",
    (_, request) => {
      const board = boardFor(request);
      const { kind: _kind, size: _size, ...ordered } = request;
      expect(board).toMatchObject(ordered);
      if (request.size) expect(puzzleInfo(board).rows).toBe(request.size);
      expect(solve(board)).toMatchObject({ count: 1, gaveUp: false, solutions: [board.solution] });
      expect(check(board, positionOf(board, board.solution)).status).toBe("solved");
      expect(explain(board)).toMatchObject({ difficulty: board.difficulty, rating: board.rating });
    },
  );

  test("a fixture has the solutions ordered, and breaks no rule", () => {
    for (const request of fixtures.filter(canMake)) {
      const board = boardFor(request);
      expect(solve(board)).toMatchObject({ count: request.solutions, gaveUp: false });
      expect(board).toMatchObject({ difficulty: null, rating: null });
      expect(explain(board).difficulty).toBeNull();
      expect(check(board, undefined).violations).toEqual([]);
    }
  });

  test("every seed keeps its board within the recipe's version", () => {
    const file = fixture(`golden/${kind}-${version}.json`);
    const requests = [...sound, ...fixtures.filter(canMake)];
    const digests = requests.map((request) => [nameOf(request), digestOf(request)]);
    const released = digests.filter(([name]) => version === 1 && name in FIRST_RELEASE);
    for (const [name, digest] of released) expect(digest, name).toBe(FIRST_RELEASE[name]);

    const later = Object.fromEntries(digests.filter((entry) => !released.includes(entry)));
    // Recording only adds, so a changed board cannot be approved without a new version.
    if (process.env.RECORD_GOLDEN) {
      mkdirSync(fixture("golden"), { recursive: true });
      writeFileSync(file, `${JSON.stringify({ ...later, ...readJson(file) }, null, 2)}\n`);
    }
    const recorded = readJson(file);
    const names = [...all.plain, ...varied, ...all.week, ...fixtures.filter(canMake)].map(nameOf);
    expect(new Set(Object.keys(recorded)), "RECORD_GOLDEN=1 records a new offer").toEqual(
      new Set(names.filter((name) => version > 1 || !(name in FIRST_RELEASE))),
    );
    expect(recorded).toMatchObject(later);
  });

  test("a record, passed back through JSON, gives the same board", () => {
    for (const board of [plain[0], ...varied, week[0]].map(boardFor)) {
      expect(generate(JSON.parse(JSON.stringify(board)))).toEqual(board);
    }
  });

  test("the daily's rating rises through the week", () => {
    const ratings = week.map((request) => boardFor(request).rating);
    expect(ratings).toEqual([...new Set(ratings)].sort((a, b) => a - b));
  });

  test("can make what it offers for the daily and for practice", () => {
    for (const { size, difficulty } of Object.values(daily))
      expect(grades[size]).toContain(difficulty);
    for (const size of practiceSizes) expect(grades[size].length).toBeGreaterThan(0);
  });

  test.each(DIFFICULTIES)("following the hints solves the %s daily", (day) => {
    const board = boardFor({ kind, ...daily[day] });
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
