import { describe, expect, it } from "vitest";
import { diagnose } from "../../src/index.ts";
import { board, bruteForce, emptyBoard, smallBoards } from "./oracle.ts";

/** The board with no givens or signs outside `cells`. */
function within(puzzle, cells) {
  const columns = puzzle.grid[0].length;
  const isKept = ([row, column]) => cells.includes(row * columns + column);
  const grid = puzzle.grid.map((line, row) =>
    line.replace(/./g, (given, column) => (isKept([row, column]) ? given : ".")),
  );
  const signs = (list = []) => list.filter((sign) => sign.every(isKept));
  return { ...puzzle, grid, equal: signs(puzzle.equal), opposite: signs(puzzle.opposite) };
}

function singleAdditions(puzzle) {
  return puzzle.grid.flatMap((line, row) =>
    [...line].flatMap((given, column) =>
      (given === "." ? ["0", "1"] : []).map((value) => [row * line.length + column, Number(value)]),
    ),
  );
}

describe("binary diagnoses", () => {
  const puzzles = smallBoards(150, 4).filter(({ grid }) => grid[0].length <= 6);
  const diagnosed = puzzles.map((puzzle) => ({ puzzle, ...diagnose(puzzle) }));

  it("name clues that conflict by themselves", () => {
    const unsolvable = diagnosed.filter(({ status }) => status === "none");
    expect(unsolvable.length).toBeGreaterThan(10);
    for (const { puzzle, conflict } of unsolvable) {
      expect(bruteForce(within(puzzle, conflict.cells)), conflict.text).toEqual([]);
    }
  });

  it("suggest a change that leaves one solution, whenever one given would", () => {
    const several = diagnosed.filter(({ status }) => status === "several");
    expect(several.filter(({ repair }) => repair).length).toBeGreaterThan(20);
    for (const { puzzle, repair } of several) {
      const solutions = bruteForce(repair?.puzzle ?? puzzle);
      const isolates = ([cell, value]) =>
        solutions.filter((one) => one[cell] === value).length === 1;
      if (repair) expect(solutions, repair.text).toHaveLength(1);
      else expect(singleAdditions(puzzle).filter(isolates)).toEqual([]);
    }
  });

  it.each([
    [
      emptyBoard(30, 4),
      "a row of 4 cells can be filled in only 6 ways, too few for 30 different rows",
    ],
    [
      board("11..11 ...... ..1... ...... ...... 0....0"),
      "row 1 has four 1s; it may have only three",
    ],
    [
      board("...0.. ..1.1. ...0.. ...... .0.... 1....."),
      "the 0s at r1c4 and r3c4 and the 1s at r2c3 and r2c5 cannot all be right: with them, r1c4, r2c4 and r3c4 are three 0s together",
    ],
    [
      board("0110 .... 0110 ...."),
      "rows 1 and 3 are the same (there is a solution if lines may repeat)",
    ],
  ])("say why there is no solution (%#)", (puzzle, text) => {
    expect(diagnose(puzzle).conflict.text).toBe(text);
  });
});
