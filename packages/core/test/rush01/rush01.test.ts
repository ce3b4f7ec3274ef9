import { readFileSync } from "node:fs";
import { hasCorpus, readCorpus, workspacePath } from "@gridwright/testing";
import { expect, test } from "vitest";
import { check, rush01, solve } from "../../src/index.ts";
import { randomBoard, seededRandom, withSlip } from "../skyscrapers/boards.ts";
import { allSolutions } from "../skyscrapers/oracle.ts";

const argumentOf = ({ top, bottom, left, right }) => [top, bottom, left, right].flat().join(" ");
const printed = (rows) => (rows ? rows.map((row) => `${row.join(" ")}\n`).join("") : "Error\n");
const STAIRS = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2";

function failure(...args) {
  try {
    rush01(...args);
  } catch (error) {
    return error;
  }
}

test("the page's example is true", () => {
  const page = readFileSync(workspacePath("docs", "rush01.md"), "utf8");
  expect(page).toContain(`gridwright rush01 "${STAIRS}"\n${printed(rush01(STAIRS))}`);
});

test("any white space separates clues", () => {
  expect(rush01(` ${STAIRS.replaceAll(" ", " \t")}\r\n`)).toEqual(rush01(STAIRS));
});

test("it gives the solution that a plain backtracker finds first, or null", () => {
  const random = seededRandom("rush01");
  for (let round = 0; round < 90; round++) {
    const { puzzle: sound } = randomBoard(round < 84 ? 4 + (round % 2) : 6, random, 1, 0);
    const puzzle = round % 3 === 0 ? withSlip(sound, random) : sound;
    expect(rush01(argumentOf(puzzle))?.flat()).toEqual(allSolutions(puzzle, 1)[0]);
  }
});

test.each([7, 8, 9])("at %i×%i, no solution comes before the one that it gives", (size) => {
  const { puzzle } = randomBoard(size, seededRandom("large"), 1, 0);
  const first = rush01(argumentOf(puzzle)).flat();
  expect(check(puzzle, first).status).toBe("solved");
  for (const [cell, height] of first.entries()) {
    for (let lower = 1; lower < height; lower++) {
      const start = [...first.slice(0, cell), lower];
      const grid = puzzle.grid.map((row, at) => row.map((_, to) => start[at * size + to] ?? 0));
      expect(solve({ ...puzzle, grid })).toMatchObject({ count: 0, gaveUp: false });
    }
  }
});

test.each([
  ["", "unreadable", "found 0 clues."],
  ["1 2 3", "unreadable", "Expected 16, 20, 24, 28, 32 or 36 clues"],
  ["1 ".repeat(40), "unreadable", "found more than 36."],
  ["4321122243211222", "unreadable", "column 1: Expected single digits with spaces between them"],
  [STAIRS.replace("3", "x"), "unreadable", 'found "x".'],
  [STAIRS.replace("3", "0"), "invalid-puzzle", "column 3: Clue 2 (top) is 0; on a 4×4 board"],
  [STAIRS.replace(/2$/, "5"), "invalid-puzzle", "Clue 16 (right) is 5"],
  [undefined, "unreadable", "Expected the clues as text, found nothing."],
])("%j is refused with its cause", (argument, code, cause) => {
  expect(failure(argument).code).toBe(code);
  expect(failure(argument).describe()).toContain(cause);
});

test("out of steps, it gives up rather than call a board unsolvable", () => {
  const argument = argumentOf(randomBoard(9, seededRandom("steps"), 1, 0).puzzle);
  expect(failure(argument, { maxSteps: 100 }).code).toBe("gave-up");
  expect(failure(argument, { maxSteps: Number.NaN }).code).toBe("invalid-request");
});

test.skipIf(!hasCorpus)("every corpus argument gives the recorded output", () => {
  for (const { argument, stdout, reason } of readCorpus("rush01.jsonl")) {
    if (reason && reason !== "unsolvable") expect(failure(argument).name).toBe("PuzzleError");
    else expect(printed(rush01(argument))).toBe(stdout);
  }
});
