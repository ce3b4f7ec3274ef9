import { spawnSync } from "node:child_process";
import { check, DIFFICULTIES, explain, fingerprint, writePuzzle } from "@gridwright/core";
import { findProgram } from "@gridwright/testing";
import { expect, test } from "vitest";
import { skyscrapers } from "../../../core/test/skyscrapers/boards.ts";
import { allSolutions } from "../../../core/test/skyscrapers/oracle.ts";
import { expectSoundSteps } from "../../../core/test/support/reasoning.ts";
import { generate } from "../../src/index.ts";
import { randomLatinSquare } from "../../src/kinds/skyscrapers/latin-square.ts";
import { seededRandom } from "../../src/random.ts";

const towers = findProgram("sgt-towers");

function batch(count, request) {
  return Array.from({ length: count }, (_, index) =>
    generate({ kind: "skyscrapers", seed: "test", index, ...request }),
  );
}

const givensOf = ({ grid }) => grid.flat().map((height) => height || null);

test("every Latin square of order 4 comes out, and none much more often than the rest", () => {
  const random = seededRandom("squares");
  const counts = new Map();
  for (let round = 0; round < 576 * 40; round++) {
    const square = String(randomLatinSquare(4, random));
    counts.set(square, (counts.get(square) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(allSolutions(skyscrapers(4)).map(String));
  expect(Math.max(...counts.values())).toBeLessThan(3 * 40);
});

test.each(DIFFICULTIES)("the oracle finds just the one solution of %s boards", (difficulty) => {
  for (const board of [4, 5].flatMap((size) => batch(4, { size, difficulty }))) {
    expect(allSolutions(board)).toEqual([board.solution.flat()]);
  }
});

test.each(DIFFICULTIES)("%s boards are explained soundly, at that grade", (difficulty) => {
  for (const board of [5, 6, 7].flatMap((size) => batch(4, { size, difficulty }))) {
    expectSoundSteps(board, givensOf(board), [board.solution.flat()]);
    expect(explain(board).difficulty).toBe(difficulty);
  }
});

test("above easy, no board up to 6×6 gives more than two cells", () => {
  for (const difficulty of DIFFICULTIES.slice(1)) {
    for (const board of [4, 5, 6].flatMap((size) => batch(8, { size, difficulty }))) {
      expect(givensOf(board).filter(Boolean).length).toBeLessThanOrEqual(2);
    }
  }
});

test("boards differ by more than turning", () => {
  expect(new Set(batch(300, { size: 5 }).map(fingerprint)).size).toBe(300);
});

test.each([0, 2])("fixtures with %i solutions break no rule at a glance", (solutions) => {
  for (const difficulty of ["easy", "hard"]) {
    for (const board of [4, 5].flatMap((size) => batch(3, { size, difficulty, solutions }))) {
      expect(allSolutions(board, 2)).toHaveLength(solutions);
      expect(check(board, givensOf(board)).status).toBe("incomplete");
    }
  }
});

test.skipIf(!towers)("sgt-towers confirms that 200 boards are unique", () => {
  const confirm = (boards) => {
    const input = boards.map((board) => `${writePuzzle(board, "tatham").trim()}\n`).join("");
    const stdio = ["pipe", "ignore", "ignore"];
    return spawnSync(towers, ["--print", "1x1", "--with-solutions"], { input, stdio }).status;
  };
  const boards = DIFFICULTIES.flatMap((difficulty) =>
    Object.entries({ 4: 10, 5: 15, 6: 15, 7: 7, 8: 2, 9: 1 }).flatMap(([size, count]) =>
      batch(count, { size: Number(size), difficulty }),
    ),
  );
  expect(boards).toHaveLength(200);
  expect(confirm(boards)).toBe(0);
  expect(confirm(batch(1, { solutions: 2 }))).toBe(1);
});
