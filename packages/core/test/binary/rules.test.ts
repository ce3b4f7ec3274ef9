import { describe, expect, it } from "vitest";
import { check, fingerprint } from "../../src/index.ts";
import { form } from "../../src/kinds/binary/puzzle.ts";
import { rules } from "../../src/kinds/binary/rules.ts";
import { board, bruteForce, emptyBoard, smallBoards } from "./oracle.ts";

const grid = ["1...", "..0.", "....", "...."];
const SIGN = [
  [2, 0],
  [2, 1],
];

describe("a binary puzzle's form", () => {
  it("takes rows as lists, and drops fields that it does not know", () => {
    const rows = [[1, null, null, null], [".", "", "0", null], "....", "____"];
    expect(form.fromJson({ grid: rows, solution: [] })).toEqual(board(grid));
  });

  it("makes a board with either list of signs a Tango, whose lines may repeat", () => {
    const tango = form.fromJson({ grid, opposite: [SIGN] });
    expect(tango).toEqual(board(grid, { equal: [], opposite: [SIGN], uniqueLines: false }));
    expect(rules.title(tango)).toBe("Tango");
    expect(form.fromJson({ ...tango, uniqueLines: true }).uniqueLines).toBe(true);
  });

  it.each([
    [{}, "grid: Expected a list, found nothing."],
    [{ grid: [...grid, "...."] }, "even number of rows; this one has 5"],
    [{ grid: grid.map((row) => `${row}.`) }, "even number of columns; this one has 5"],
    [{ grid: grid.with(2, "......") }, "grid[2]: Row 3 has 6 cells, but row 1 has 4."],
    [{ grid: grid.with(1, "..2.") }, "grid[1][2]: Expected 0, 1 or a dot"],
    [emptyBoard(32, 4), "4 to 30 cells a side; this one has 32"],
    [emptyBoard(4, 32), "4 to 30 cells a side; this one has 32"],
    [{ grid, size: 6 }, "size: The size is 6"],
    [{ grid, uniqueLines: "yes" }, "uniqueLines: Expected true or false"],
    [
      {
        grid,
        equal: [
          [
            [0, 3],
            [0, 4],
          ],
        ],
      },
      "equal[0]: Expected two cells",
    ],
    [
      {
        grid,
        opposite: [
          SIGN,
          [
            [0, 0],
            [1, 1],
          ],
        ],
      },
      "opposite[1]: A sign stands between neighbours",
    ],
  ])("names the fault in bad input (%#)", (fields, message) => {
    expect.assertions(1);
    try {
      form.fromJson(fields);
    } catch (error) {
      expect(error.describe()).toContain(message);
    }
  });
});

describe("the binary checker", () => {
  it.each([
    [board("111... ...... ...... ......"), "row 1 has three 1s together, from r1c1 to r1c3"],
    [board("0... 0... .... 0..."), "column 1 has three 0s; it may have only two"],
    [board("0110 .... 0110 ...."), "rows 1 and 3 are the same"],
    [
      board(".... .... 11.. ....", { equal: [], opposite: [SIGN, SIGN.toReversed()] }),
      "r3c1 and r3c2 are both suns, but the sign between them is ×",
    ],
  ])("names the broken rule (%#)", (puzzle, text) => {
    expect(check(puzzle, form.givens(puzzle)).violations.map((one) => one.text)).toEqual([text]);
  });

  it("accepts just the full boards that brute force finds", () => {
    const candidates = bruteForce(emptyBoard(4, 4, { uniqueLines: false }));
    const slips = candidates.map((filled, index) =>
      filled.with(index % 16, 1 - filled[index % 16]),
    );
    for (const puzzle of smallBoards(90, 2).filter((_, index) => index % 6 === 0)) {
      const accepted = [...candidates, ...slips].filter(
        (filled) => check(puzzle, filled).status === "solved",
      );
      expect(accepted).toEqual(bruteForce(puzzle));
    }
  });
});

describe("a binary fingerprint", () => {
  const puzzle = board("1..... ..00.. ...... ......", { equal: [SIGN], opposite: [] });

  it("survives turning, mirroring and swapping the symbols", () => {
    const turned = board("...0 .... ..1. ..1. .... ....", {
      equal: [
        [
          [1, 1],
          [0, 1],
        ],
      ],
      opposite: [],
    });
    expect(fingerprint(turned)).toBe(fingerprint(puzzle));
  });

  it("tells apart givens, signs and rules", () => {
    const others = [
      { grid: puzzle.grid.with(0, "0.....") },
      { equal: [], opposite: [SIGN] },
      {
        equal: [
          [
            [3, 0],
            [3, 1],
          ],
        ],
      },
      { uniqueLines: true },
      {},
    ];
    const prints = others.map((fields) => fingerprint({ ...puzzle, ...fields }));
    expect(new Set(prints).size).toBe(others.length);
  });
});
