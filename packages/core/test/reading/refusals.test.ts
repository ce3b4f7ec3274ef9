import { describe, expect, it } from "vitest";
import { LIMITS, readPuzzle, solve } from "../../src/index.ts";
import { BIG_QUEENS, BINARY, refusal, SKYSCRAPERS, SUDOKU } from "./samples.ts";

const CLUES = "1 0 0 0 2 0 0 0 0 0 2 0 0 3 0 0";
const sudokuRows = SUDOKU.grid.match(/.{9}/g);

describe("two readings", () => {
  it("asks when both orders of clues solve, and each choice settles it", () => {
    const { code, choices } = refusal(() => readPuzzle(CLUES));
    expect(code).toBe("ambiguous");
    const firstRows = choices.map(
      ({ options }) => solve(readPuzzle(CLUES, options).puzzle).solutions[0][0],
    );
    expect(firstRows.map(String)).toEqual(["4,3,2,1", "4,2,1,3"]);
    expect(readPuzzle(CLUES, { clueOrder: "rush01" }).puzzle).toEqual(SKYSCRAPERS);
  });

  it("takes the only order that solves, and says so", () => {
    const { assumptions } = readPuzzle("[2,2,1,3,2,2,3,1,1,2,2,3,3,2,1,3]");
    expect(assumptions).toEqual([
      "clues run clockwise from the top left",
      expect.stringMatching(/clockwise.*one solution/),
      expect.stringMatching(/Rush01.*no solution/),
    ]);
  });

  it("gives the likelier reading when none solves", () => {
    expect(
      readPuzzle("4 4 4 4 4 4 4 4 1 2 3 4 1 2 3 4", { kind: "skyscrapers" }).puzzle.top,
    ).toEqual([4, 4, 4, 4]);
  });

  it("takes distinct lines for binary, and offers the other rule where it matters", () => {
    const { puzzle, assumptions, alternatives } = readPuzzle("1..0/...1/.0../11..");
    expect([puzzle.uniqueLines, assumptions[0]]).toEqual([true, "rows and columns must differ"]);
    expect(alternatives.map(({ options }) => options.uniqueLines)).toEqual([false]);
    expect(readPuzzle("0101/0101/1.../....").puzzle.uniqueLines).toBe(false);
  });

  it("lets options overrule the text", () => {
    expect(readPuzzle(JSON.stringify(BINARY), { kind: "tango" }).puzzle.equal).toEqual([]);
    expect(readPuzzle("Tango/1..0/...1/.0../11..", { uniqueLines: true }).puzzle.uniqueLines).toBe(
      true,
    );
    expect(readPuzzle(SUDOKU.grid, { diagonal: true }).puzzle.diagonal).toBe(true);
    expect(refusal(() => readPuzzle(SUDOKU.grid, { kind: "chess" })).code).toBe("invalid-request");
  });
});

it.each([
  "Queens #612 | 1:05 👑\nlnkd.in/queens.",
  "Queens n.º 1.024\n0:41 👑 and flawless\nFirst 👑s: 🟦 🟩 🟪\nlnkd.in/queens.\n🏅 I’m on a 12-day win streak!",
  "Tango #1,003 | 0:58 and flawless\nFirst 5 placements:\n🟨🟨🟨🟨🟨🟨\n🟨1️⃣2️⃣🟨🟨🟨\n🟨🟨3️⃣🟨🟨🟨\n🟨🟨4️⃣5️⃣🟨🟨\n🟨🟨🟨🟨🟨🟨\n🟨🟨🟨🟨🟨🟨\nlnkd.in/tango.",
  "6dh#123456",
  "  \n",
])("finds no board in %j", (text) => {
  expect(refusal(() => readPuzzle(text)).code).toBe("no-board");
});

it.each([
  ["AABB\nACB\nCCDB\nCDDD", /^line 2, column 3: Row 2 has 3 cells, but should have 4/],
  ["AABB\nACB\nBCCDB\nCDDD", /^line 2.*Row 2 has 3/],
  ["AABB ACB BCCDB CDDD", /Row 2 has 3/],
  ["AABB\nACBB\nCCDB\nCDDD\nCDDD", /5 rows of 4/],
  ["AABB\nACBB\nCCDB\nCDFD", /^line 4, column 3: .*5\. The smallest is "F"/],
  ["AABB\nACBB\nCCBB\nCCCC", /needs 4 regions; this one has 3/],
  ["AABB\nA.BB\nCCDB\nCDDD", /^line 2, column 2: Expected a region/],
  ["Title\n\n1..0\n..21\n.0..\n11..", /^line 4, column 3: Expected 0, 1 or a dot, found "2"/],
  [BINARY.grid.slice(1).join("\n"), /even number of rows/],
  [[...BINARY.grid.slice(0, 4), "oops!!", BINARY.grid[5]].join("\n"), /^line 6/],
  ["1_0\n___1\n_0__\n11__", /swallow/],
  ["1×. . 0\n. . . 1\n =\n. 0 . .\n1 1 . .", /^line 3, column 2: .*straight under/],
  [SUDOKU.grid.slice(1), /81 cells; this has 80/],
  [sudokuRows.with(4, "185.6.24k").join("\n"), /^line 5, column 9: .*"k"/],
  [sudokuRows.slice(1).join("\n"), /8 rows of 9/],
  ["4 3 2 1 1 2 2 2 4 3 2 1 1 2 2", /has 15/],
  ["4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 7", /^line 1, column 31: Expected 1 to 4/],
  [". 1 . . . .\n. . . . . .\n. . . . 3\n2 . . . . .\n. . . . . .\n. 2 . . . .", /Row 3 has 5/],
  ['{"regions": ["AABB", "ACBB"', /^line 1, column 13: This "\[" is never closed/],
  ['{"grid": ["1..0","...1",".0..","11.."],\n "uniqueLines" false}', /^line 2/],
  ['{"kind": "chess"}', /kind: Expected queens/],
  ["https://puzz.link/p?starbattle/4/4/2/b70998", /Star Battle.* 8/],
  ["https://puzz.link/p?nurikabe/4/4/g4", /nurikabe/],
  ["3x3k:zzzc,_a_b", /killer/],
  ["6x6u:EedDAb", /Expected 36 cells/],
  ["p edge 3 2\ne 1 2\ne 2 4", /^line 3, column 5: Expected a node from 1 to 3/],
  ["A: B\nB: A C\nC A", /^line 3/],
  [`${SUDOKU.grid}\n${SUDOKU.grid}`, /more than one puzzle/],
  ["hello there", /No board/],
])("names the slip in %j", (text, message) => {
  expect(refusal(() => readPuzzle(text)).describe?.()).toMatch(message);
});

it.each([
  ["Queens", BIG_QUEENS.regions],
  ["binary", BINARY.grid],
  ["Sudoku", sudokuRows],
])("never reads %s with a cell or a row dropped or doubled", (_, rows) => {
  const slips = rows.flatMap((row, index) => [
    rows.toSpliced(index, 1),
    rows.toSpliced(index, 0, row),
    rows.with(index, row.slice(1)),
    rows.with(index, row + row.at(-1)),
  ]);
  const texts = slips.flatMap((slip) => [slip.join("\n"), slip.join(" ")]);
  expect(texts.filter((text) => refusal(() => readPuzzle(text)).code === "none")).toEqual([]);
});

it.each([
  ["a text", "1".repeat(LIMITS.puzzleCharacters + 1)],
  ["a plain grid", "AB ".repeat(LIMITS.gridCharacters)],
  ["JSON", `{"a":${"[".repeat(LIMITS.nesting)}${"]".repeat(LIMITS.nesting)}}`],
  ["source code", `board = ${"[".repeat(50_000)}`],
  ["a board", `${"01".repeat(16)}\n`.repeat(32)],
  ["an ID", "99x99:a"],
  ["a map", "p edge 999999999 0"],
])("refuses %s past its limit", (_, text) => {
  expect(refusal(() => readPuzzle(text)).code).toBe("too-large");
});

it.each(["=", "~", "$"])("a line of nothing but %s is not an empty board", (symbol) => {
  for (const length of [36, 81]) {
    expect(refusal(() => readPuzzle(symbol.repeat(length))).code).toMatch(/unreadable|no-board/);
  }
});
