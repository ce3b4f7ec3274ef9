import { spawnSync } from "node:child_process";
import { check, DIFFICULTIES, explain, solve, writePuzzle } from "@gridwright/core";
import { kindOf } from "@gridwright/core/internal";
import { findProgram } from "@gridwright/testing";
import { describe, expect, it } from "vitest";
import { bruteForce } from "../../../core/test/binary/oracle.ts";
import { generate } from "../../src/index.ts";

function boards(count, request) {
  return Array.from({ length: count }, (_, index) => generate({ seed: "test", index, ...request }));
}

function givenPattern({ grid }) {
  return [...grid.join("")].map((cell) => cell !== ".");
}

function expectSymmetric(puzzle) {
  expect(givenPattern(puzzle).toReversed()).toEqual(givenPattern(puzzle));
}

describe.each(["binary", "tango"])("%s boards", (kind) => {
  it.each(DIFFICULTIES)("of grade %s have one solution by brute force", (difficulty) => {
    for (const puzzle of boards(6, { kind, size: 6, difficulty })) {
      expect(bruteForce(puzzle).map((one) => one.join(""))).toEqual([puzzle.solution.join("")]);
      expect(explain(puzzle).difficulty).toBe(difficulty);
    }
  });

  it.each([0, 2])("spoilt to have %i solutions still look right", (solutions) => {
    for (const puzzle of boards(8, { kind, size: 6, solutions, symmetric: true })) {
      expect(Math.min(bruteForce(puzzle).length, 2)).toBe(solutions);
      expect(check(puzzle, kindOf(puzzle).form.givens(puzzle)).status).toBe("incomplete");
      expectSymmetric(puzzle);
    }
  });
});

describe("binary boards", () => {
  it.each([
    { size: 8 },
    { size: 8, symmetric: true, uniqueLines: false },
    { size: 14, symmetric: true },
  ])("give at most 3 cells in 10 above easy: %o", (request) => {
    for (const difficulty of DIFFICULTIES.slice(1)) {
      for (const puzzle of boards(3, { kind: "binary", difficulty, ...request })) {
        expect(givenPattern(puzzle).filter(Boolean).length).toBeLessThanOrEqual(
          0.3 * puzzle.size ** 2,
        );
        expect(puzzle.uniqueLines).toBe(request.uniqueLines ?? true);
        if (request.symmetric) expectSymmetric(puzzle);
      }
    }
  });

  it("have solutions that seldom repeat", () => {
    const made = boards(300, { kind: "binary", size: 8, difficulty: "easy" });
    expect(new Set(made.map(({ solution }) => solution.join(""))).size).toBeGreaterThan(297);
  });

  it("cannot be hard at 6×6 when lines may repeat", () => {
    const request = { kind: "binary", size: 6, difficulty: "hard", uniqueLines: false };
    expect(() => boards(1, request)).toThrow("only with distinct lines");
  });

  it.skipIf(!findProgram("sgt-unruly"))("of easy and medium grade are solved by sgt-unruly", () => {
    const made = ["easy", "medium"].flatMap((difficulty) =>
      boards(20, { kind: "binary", size: 10, difficulty }),
    );
    const input = made.map((puzzle) => `${writePuzzle(puzzle, "tatham").trim()}\n`).join("");
    const args = ["--print", "1x1", "--with-solutions"];
    const { status, stderr } = spawnSync(findProgram("sgt-unruly"), args, {
      input,
      encoding: "utf8",
      stdio: ["pipe", "ignore", "pipe"],
    });
    expect([status, stderr]).toEqual([0, ""]);
  });
});

describe("Tango boards", () => {
  it("mix a few givens in a pattern with signs of both kinds, which they need", () => {
    for (const puzzle of boards(30, { kind: "tango", size: 6 })) {
      expectSymmetric(puzzle);
      expect(puzzle.uniqueLines).toBe(false);
      expect(givenPattern(puzzle).filter(Boolean).length).toBeLessThanOrEqual(10);
      expect(Math.min(puzzle.equal.length, puzzle.opposite.length)).toBeGreaterThan(0);
      expect(solve({ ...puzzle, equal: [], opposite: [] }).count).toBe(2);
    }
  });
});
