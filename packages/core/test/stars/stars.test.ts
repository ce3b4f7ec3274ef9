import { hasCorpus, readCorpus } from "@gridwright/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  check,
  diagnose,
  explain,
  fingerprint,
  grade,
  nextHint,
  positionOf,
  readPosition,
  readPuzzle,
  solve,
  solveWithStrategy,
  validated,
  writePosition,
  writePuzzle,
} from "../../src/index.ts";
import { kindOf } from "../../src/internal.ts";
import { expectSoundSteps } from "../support/reasoning.ts";

const boardOf = (text) => ({
  kind: "stars",
  size: text.split(" ").length,
  stars: 2,
  regions: text.split(" "),
});
const BOARD = boardOf(
  "AAABCCDDD AABBCCDDD ABBBCCDDD AAEECDDDD EEEECFFFF EEEGGFFFH IEGGFFFFH IIIGIFFFH IIIIIIIIH",
);
const [SOLUTION] = solve(BOARD).solutions;

/** Every way to put two stars in each line of 9×9, whatever the regions. */
function placements(rows = []) {
  if (rows.length === 9) return [rows];
  const isFree = (column) =>
    rows.flat().filter((other) => other === column).length < 2 &&
    !rows.at(-1)?.some((other) => Math.abs(other - column) < 2);
  const free = [...Array(9).keys()].filter(isFree);
  return free.flatMap((left) =>
    free
      .filter((right) => right > left + 1)
      .flatMap((right) => placements([...rows, [left, right]])),
  );
}
const PLACEMENTS = placements();

function oracle({ regions }) {
  return PLACEMENTS.filter((rows) => {
    const letters = rows.flatMap((columns, row) => columns.map((column) => regions[row][column]));
    return letters.sort().join("") === "AABBCCDDEEFFGGHHII";
  });
}

const moved = (board, [cell, from]) => {
  const letters = [...board.regions.join("")];
  return { ...board, regions: letters.with(cell, letters[from]).join("").match(/.{9}/g) };
};
const CASES = fc
  .sample(fc.array(fc.tuple(fc.noBias(fc.nat(70)), fc.constantFrom(1, 9)), { maxLength: 9 }), {
    seed: 2,
    numRuns: 60,
  })
  .map((moves) => moves.reduce((board, [cell, step]) => moved(board, [cell, cell + step]), BOARD))
  .map((puzzle) => ({ puzzle, solutions: oracle(puzzle) }));

test("the oracle finds the 664 known placements, and the cases have none, one and several", () => {
  expect(PLACEMENTS).toHaveLength(664);
  expect(new Set(CASES.map(({ solutions }) => Math.min(solutions.length, 2))).size).toBe(3);
});

test("the solver and the model count as the oracle does", () => {
  for (const [index, { puzzle, solutions }] of CASES.entries()) {
    const found = solve(puzzle, { limit: Infinity });
    expect(found.count).toBe(solutions.length);
    expect(solutions).toEqual(expect.arrayContaining([...found.solutions]));
    if (index === 0)
      expect(solveWithStrategy(puzzle, "arc").count).toBe(Math.min(solutions.length, 2));
  }
  expect(
    solve(boardOf([..."ABCDEFGHI"].map((letter) => letter.repeat(9)).join(" ")), {
      limit: Infinity,
    }).count,
  ).toBe(664);
});

test("every step of the reasoner holds in every solution", () => {
  for (const { puzzle, solutions } of CASES.filter((each) => each.solutions.length > 0).slice(
    0,
    15,
  )) {
    expectSoundSteps(
      puzzle,
      Array(81).fill(null),
      solutions.map((each) => positionOf(puzzle, each)),
    );
  }
});

test("a diagnosis names houses that clash, or a move that leaves one solution", () => {
  const narrow = boardOf(
    "AABBBBBBB AABBCCDDD CCCCCCDDD EEEECDDDD EEEECFFFF EEEGGFFFH IEGGFFFFH IIIGIFFFH IIIIIIIIH",
  );
  expect(diagnose(narrow).conflict.text).toBe(
    "region A cannot have two stars unless two stars touch",
  );
  const ambiguous = CASES.filter(({ solutions }) => solutions.length > 1).slice(0, 5);
  const repairs = ambiguous.flatMap(({ puzzle }) => diagnose(puzzle).repair ?? []);
  expect(new Set(repairs.map(({ puzzle }) => oracle(puzzle).length))).toEqual(new Set([1]));
});

test("the solver counts as the oracle does from a star or a cross", () => {
  for (const [index, { puzzle, solutions }] of CASES.entries()) {
    const [cell, value] = [(7 * index) % 81, index % 2];
    const from = Array(81).fill(null).with(cell, value);
    const agreeing = solutions.filter((each) => positionOf(puzzle, each)[cell] === value);
    const { count } = kindOf(puzzle).solver.search(puzzle, { limit: 1e6, maxSteps: 1e7, from });
    expect(count).toBe(agreeing.length);
  }
});

test("the solver counts as the oracle does when the regions are scattered", () => {
  const shuffles = fc.array(fc.noBias(fc.nat(80)), { minLength: 81, maxLength: 81 });
  const agrees = fc.property(shuffles, fc.nat(663), fc.nat(80), (picks, planted, length) => {
    // Each region gets two stars of one placement, and the first cells go to any region.
    const letters = picks.map((pick, cell) => "ABCDEFGHI"[cell < length ? pick % 9 : cell % 9]);
    const stars = PLACEMENTS[planted].flatMap((pair, row) => pair.map((at) => 9 * row + at));
    for (const [index, cell] of stars.entries()) letters[cell] = "ABCDEFGHI"[index % 9];
    const puzzle = { ...BOARD, regions: letters.join("").match(/.{9}/g) };
    expect(solve(puzzle, { limit: Infinity }).count).toBe(oracle(puzzle).length);
  });
  fc.assert(agrees, { seed: 16, numRuns: process.env.LONG_TESTS ? 1000 : 25 });
});

test("the largest board with three stars is counted, or given up, within its steps", () => {
  const rows = [..."ABCDEFGHIJKLMNOPQ"].map((letter) => letter.repeat(17));
  const open = { ...boardOf(rows.join(" ")), stars: 3 };
  const { count, solutions } = solve(open);
  expect([count, check(open, positionOf(open, solutions[1])).status]).toEqual([2, "solved"]);
  expect(solve(open, { limit: Infinity, maxSteps: 1e5 }).gaveUp).toBe(true);
});

test("an error about the regions names this kind", () => {
  const regions = BOARD.regions.map((row) => row.replaceAll("I", "H"));
  expect(() => validated({ ...BOARD, regions })).toThrow(/^A Star Battle board of 9 rows needs 9/);
});

test("a check names stars that touch and a house that has too many", () => {
  const rulesBrokenBy = (...stars) =>
    check(
      BOARD,
      Array.from({ length: 81 }, (_, cell) => (stars.includes(cell) ? 1 : null)),
    ).violations.map(({ text }) => text);
  expect(rulesBrokenBy(2, 12)).toEqual(["the stars at r1c3 and r2c4 touch"]);
  expect(rulesBrokenBy(0, 4, 8)).toEqual(["row 1 has 3 stars, at r1c1, r1c5 and r1c9"]);
  expect(check(BOARD, positionOf(BOARD, SOLUTION)).status).toBe("solved");
  expect(nextHint(BOARD, { position: Array(81).fill(null) }).status).toBe("step");
});

test.each(["text", "json", "puzzlink"])("it reads back from %s", (format) => {
  expect(readPuzzle(writePuzzle(BOARD, format)).puzzle).toEqual(BOARD);
});

test("a position reads back, and so do moves", () => {
  const position = positionOf(BOARD, SOLUTION).map((value, cell) => (cell % 3 ? value : null));
  expect(readPosition(BOARD, writePosition(BOARD, position))).toEqual(position);
  expect(readPosition(BOARD, "r1c2 r1c7=x").slice(0, 7)).toEqual([
    null,
    1,
    null,
    null,
    null,
    null,
    0,
  ]);
});

test.each(["\n", ""])(
  "a bare grid with one two-star solution is Star Battle, and says so %#",
  (gap) => {
    const { puzzle, assumptions } = readPuzzle(BOARD.regions.join(gap));
    expect([puzzle, assumptions[0]]).toEqual([BOARD, expect.stringContaining("Star Battle")]);
    expect(readPuzzle(BOARD.regions.join(gap), { kind: "queens" }).puzzle.kind).toBe("queens");
  },
);

test("a turned board is the same board, but not with another number of stars", () => {
  expect(fingerprint({ ...BOARD, regions: BOARD.regions.toReversed() })).toBe(fingerprint(BOARD));
  expect(fingerprint({ ...BOARD, stars: 3 })).not.toBe(fingerprint(BOARD));
  expect(() => validated({ ...BOARD, stars: 4 })).toThrow(/2 to 3/);
});

test.skipIf(!hasCorpus)("every published board is solved, and nine in ten by reasoning", () => {
  const all = readCorpus("stars.jsonl");
  for (const board of all)
    expect(solve(board)).toMatchObject({ count: 1, solutions: [board.solution] });
  const some = all.filter((_, index) => process.env.LONG_TESTS || index % 10 === 0);
  expect(some.filter((board) => grade(board)).length / some.length).toBeGreaterThanOrEqual(0.9);
  expect(explain(all[0]).difficulty).toBe(grade(all[0]));
});

test("a reason names the cells that it tries a star in", () => {
  const texts = explain(BOARD).steps.map(({ text }) => text);
  expect(texts).toContainEqual(expect.stringMatching(/^A star at r\dc\d.* would leave/));
  expect(texts.join()).not.toMatch(/this cell|these cells/);
});
