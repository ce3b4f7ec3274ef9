import { describe, expect, test } from "vitest";
import { check, describePuzzle, fingerprint } from "../../src/index.ts";
import { form } from "../../src/kinds/sudoku/puzzle.ts";
import { rules } from "../../src/kinds/sudoku/rules.ts";
import { fromRows, randomBoard, seededBelow, VARIANTS, withSlip } from "./boards.ts";
import { breaksRules, sudoku, textOf, valuesOf } from "./oracle.ts";

describe("fromJson", () => {
  test.each([
    ["text", "1..4..2..3..2..."],
    ["text with zeros", "1004002003002000"],
    ["rows of text", ["1..4", "0020", ".3..", "2..."]],
    [
      "rows of numbers",
      [
        [1, 0, 0, 4],
        [0, 0, 2, 0],
        [null, 3, null, null],
        [2, 0, 0, 0],
      ],
    ],
    ["rows of symbols", [["1", ".", "", "4"], [..."..2."], [..." 3  "], [..."2000"]]],
    ["a flat list", [1, 0, 0, 4, 0, 0, 2, 0, 0, 3, 0, 0, 2, 0, 0, 0]],
  ])("takes %s", (_, grid) => {
    expect(form.fromJson({ grid, id: 7, diagonal: false })).toStrictEqual(
      sudoku("1..4..2..3..2..."),
    );
  });

  test("takes the digits of 16×16 as numbers or in lower case", () => {
    const { grid } = fromRows(16, "AG9");
    expect(form.fromJson({ grid: grid.toLowerCase() }).grid).toBe(grid);
    expect(form.fromJson({ grid: valuesOf(grid) }).grid).toBe(grid);
  });

  test.each([
    [{}, "grid: Expected text or a list of rows, found nothing."],
    [{ grid: ".".repeat(80) }, "grid: A Sudoku has 16, 36, 81 or 256 cells; this one has 80."],
    [{ grid: ".....5.........." }, 'grid: Expected 1 to 4 or "." at r2c2, found "5".'],
    [{ grid: ["....", "...", "....", "...."] }, "grid[1]: Expected 4 cells, found 3."],
    [{ grid: ["....", 4, "....", "...."] }, "grid[1]: Expected a row"],
    [{ grid: ".".repeat(16), size: 9 }, "size: The size is 9"],
    [{ grid: ".".repeat(16), diagonal: "yes" }, "diagonal: Expected true or false"],
  ])("names what is wrong with %j", (fields, message) => {
    expect.assertions(1);
    try {
      form.fromJson(fields);
    } catch (error) {
      expect(error.describe()).toContain(message);
    }
  });
});

describe("rules", () => {
  test.each(VARIANTS)("the checker agrees with the oracle on %j", (variant) => {
    const below = seededBelow(1);
    for (let round = 0; round < 20; round++) {
      const { puzzle, solution } = randomBoard(variant, below);
      expect(check(puzzle, solution).status).toBe("solved");
      const position = valuesOf(withSlip(puzzle, below).grid);
      expect(rules.violations(puzzle, position).length > 0).toBe(breaksRules(puzzle, position));
    }
  });

  test("a repeat names its house, its digit and its cells", () => {
    const broken = (puzzle) => rules.violations(puzzle, valuesOf(puzzle.grid));
    expect(broken(fromRows(6, "...5", ".....5"))).toEqual([
      {
        rule: "repeat-in-box",
        text: "the top-right box has more than one 5, at r1c4 and r2c6",
        cells: [3, 11],
      },
    ]);
    expect(broken(fromRows(16, "G...G"))[0].text).toBe(
      "row 1 has more than one G, at r1c1 and r1c5",
    );
    expect(broken(sudoku("1..............1"))).toEqual([]);
    expect(broken(sudoku("1..............1", true))[0].rule).toBe("repeat-in-diagonal");
  });

  test("the diagonal rule is stated", () => {
    const { title, rules } = describePuzzle(sudoku(".".repeat(36), true));
    expect(title).toBe("Diagonal Sudoku");
    expect(rules.join(" ")).toMatch(/2×3 box.*diagonals/);
  });
});

describe("fingerprint", () => {
  test.each(VARIANTS)("survives turning, mirroring and relabelling on %j", (variant) => {
    const { size, diagonal } = variant;
    const { puzzle } = randomBoard(variant, seededBelow(2));
    const values = valuesOf(puzzle.grid);
    const moved = (source) =>
      values.map((_, cell) => values[source(Math.floor(cell / size), cell % size)]);
    const twins = [
      values.toReversed(),
      moved((row, column) => row * size + size - 1 - column),
      values.map((value) => value && (value % size) + 1),
      ...(size === 6 ? [] : [moved((row, column) => column * size + row)]),
    ];
    for (const twin of twins)
      expect(fingerprint(sudoku(textOf(twin), diagonal))).toBe(fingerprint(puzzle));
  });

  test("tells other boards apart", () => {
    const boards = [
      fromRows(6, "1.2"),
      fromRows(6, "1.1"),
      fromRows(6, "1", "", "2"),
      { ...fromRows(6, "1.2"), diagonal: true },
    ];
    expect(new Set(boards.map(fingerprint)).size).toBe(boards.length);
  });
});
