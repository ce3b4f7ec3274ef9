import { hasCorpus, readCorpus } from "@gridwright/testing";
import { describe, expect, it } from "vitest";
import { check, positionOf, solve } from "../../src/index.ts";
import { CdclSearch } from "../../src/kinds/binary/cdcl-search.ts";
import { Grid } from "../../src/kinds/binary/grid.ts";
import { barredByRules, IMPOSSIBLE } from "../../src/kinds/binary/line-logic.ts";
import { solver } from "../../src/kinds/binary/solver.ts";
import { Budget } from "../../src/solving/budget.ts";
import { agrees } from "../support/reasoning.ts";
import { board, bruteForce, emptyBoard, legalLines, smallBoards } from "./oracle.ts";

const ALL = { limit: Number.POSITIVE_INFINITY, maxSteps: 1e8 };

function expectSolves(puzzle, solutions) {
  for (const solution of solutions) {
    expect(check(puzzle, positionOf(puzzle, solution)).status).toBe("solved");
  }
}

describe("the rules of one line", () => {
  it.each([4, 6, 8])("bar just the cells that no legal line of %i uses", (length) => {
    const span = 2 ** length - 1;
    const legal = legalLines(length).map((line) => Number.parseInt(line, 2));
    const wrong = [];
    for (let code = 0; code < 3 ** length; code++) {
      const digits = code.toString(3);
      const own = Number.parseInt(digits.replaceAll("2", "0"), 2);
      const other = Number.parseInt(digits.replaceAll("1", "0").replaceAll("2", "1"), 2);
      const fitting = legal.filter((line) => (line & own) === own && (line & other) === 0);
      const barred = barredByRules(own, other, span, 0, 0);
      const forced = barredByRules(other, own, span, 0, 0);
      const isSound = fitting.every((line) => !(line & barred) && !(~line & forced));
      const isSettled = barred !== IMPOSSIBLE && !(barred & ~other) && !(forced & ~own);
      const usable = fitting.reduce((cells, line) => cells | line, 0);
      if (!isSound || (isSettled && usable !== (span & ~other))) wrong.push(digits);
    }
    expect(wrong).toEqual([]);
  });
});

describe("the binary solver", () => {
  it.each([
    [4, 4, false, 90],
    [4, 4, true, 72],
    [6, 6, false, 11_222],
    [6, 6, true, 4_140],
  ])("counts the %i×%i boards (distinct lines: %s)", (rows, columns, uniqueLines, count) => {
    expect(solve(emptyBoard(rows, columns, { uniqueLines }), ALL).count).toBe(count);
  });

  it("agrees with brute force, also from a position and without reasoning first", () => {
    const kinds = new Set();
    for (const puzzle of smallBoards(180, 1)) {
      const expected = bruteForce(puzzle);
      kinds.add(Math.min(expected.length, 2));
      const { count, solutions } = solver.search(puzzle, ALL);
      expect(count).toBe(expected.length);
      for (const solution of solutions) expect(expected.map(String)).toContain(String(solution));
      const unaided = new CdclSearch(Grid.of(puzzle), new Budget(ALL.maxSteps));
      let found = 0;
      while (unaided.findNext()) found++;
      expect(found).toBe(expected.length);

      const from = [...puzzle.grid.join("")].map((_, cell) => (cell % 11 === 3 ? cell % 2 : null));
      const agreeing = expected.filter((solution) => agrees(solution, from));
      expect(solver.search(puzzle, { ...ALL, from }).count).toBe(agreeing.length);
    }
    expect(kinds.size).toBe(3);
  });

  it("counts the same through thousands of dead ends, whichever way a board is turned", () => {
    const grid = ["0010101101", "11........", ...Array(4).fill("..........")];
    const turned = [...grid[0]].map((_, column) => grid.map((row) => row[column]).join(""));
    const { count } = solve(board(grid), ALL);
    expect(count).toBeGreaterThan(1000);
    expect(solve(board(turned), ALL).count).toBe(count);
  });

  it("refutes two rows that signs tie together, by trying every pattern", () => {
    const under = (row) =>
      Array.from({ length: 14 }, (_, column) => [
        [row, column],
        [row + 1, column],
      ]);
    const signs = { equal: under(1), opposite: [...under(0), ...under(2)] };
    const tied = (uniqueLines) => solve(emptyBoard(14, 14, { ...signs, uniqueLines }));
    expect(tied(true)).toMatchObject({ count: 0, gaveUp: false });
    expect(tied(false).count).toBe(2);
  });

  it("refutes at once more rows than there are ways to finish them", () => {
    const ways = legalLines(10).filter((line) => line.startsWith("00")).length;
    const crowded = (count) =>
      emptyBoard(30, 10).grid.map((row, index) =>
        index % 2 === 0 && index < 2 * count ? "00........" : row,
      );
    const result = solve(board(crowded(ways + 1)), { maxSteps: 10_000 });
    expect(result).toMatchObject({ count: 0, gaveUp: false });
    expect(solve(board(crowded(ways - 4))).count).toBe(2);
  });

  it("answers an empty board of every shape", () => {
    for (let rows = 4; rows <= 30; rows += 2) {
      for (const columns of [4, 6, 8, 18, 30]) {
        const [short, long] = [Math.min(rows, columns), Math.max(rows, columns)];
        const puzzle = emptyBoard(rows, columns);
        const { count, solutions, gaveUp } = solve(puzzle);
        const isPossible = short > 6 || long <= legalLines(short).length;
        expect([rows, columns, count, gaveUp]).toEqual([rows, columns, isPossible ? 2 : 0, false]);
        expectSolves(puzzle, solutions);
      }
    }
  });

  it("lets a narrow board repeat its rows when asked", () => {
    expect(solve(emptyBoard(30, 4, { uniqueLines: false })).count).toBe(2);
  });

  it("gives up, rather than deny a solution, when its steps run out", () => {
    expect(solve(emptyBoard(30, 30), { maxSteps: 2000 })).toMatchObject({ count: 0, gaveUp: true });
  });

  it.skipIf(!hasCorpus)("gives the corpus's recorded answers", () => {
    for (const line of [...readCorpus("binary.jsonl"), ...readCorpus("tango.jsonl")]) {
      expect(solve({ ...line, kind: "binary" }).solutions).toEqual([line.solution]);
    }
  });
});
