import { describe, expect, it } from "vitest";
import { check, readPuzzle, readPuzzles, solve } from "../../src/index.ts";
import {
  BIG_QUEENS,
  BINARY,
  QUEENS,
  SKYSCRAPERS,
  SUDOKU,
  SUDOKU_ANSWER,
  TANGO,
} from "./samples.ts";

const FRAME = [".1....", "......", ".....3", "2.....", "......", ".2...."];
const GRIDS = [
  ["Queens", QUEENS, QUEENS.regions],
  ["large Queens", BIG_QUEENS, BIG_QUEENS.regions],
  ["binary", BINARY, BINARY.grid],
  ["skyscrapers", SKYSCRAPERS, FRAME],
  ["Sudoku", SUDOKU, SUDOKU.grid.match(/.{9}/g)],
];

const joined = (rows, between) => rows.map((row) => [...row].join(between));
const gapped = (rows, between) => joined(rows, between).map((row) => row.replaceAll(".", ""));
const matrix = (rows, cell) => rows.map((row) => `[${[...row].map(cell).join(", ")}]`);
const numbers = (count) => Array.from({ length: count }, (_, index) => index + 1);
const lines = (...parts) => parts.flat().join("\n");

/** Ways to send any grid, given its rows. */
const HABITS = {
  plain: (rows) => lines(rows),
  "with CRLF and a byte-order mark": (rows) => `\ufeff${rows.join("\r\n")}\r\n`,
  "with old Mac line ends": (rows) => rows.join("\r"),
  "in lower case": (rows) => lines(rows).toLowerCase(),
  "with a phone's capitals": (rows) =>
    lines(rows.map((row) => row[0] + row.slice(1).toLowerCase())),
  "indented, with trailing spaces": (rows) => lines(rows.map((row) => `    ${row}  `)),
  "with spaces": (rows) => lines(joined(rows, " ")),
  "with no-break spaces": (rows) => lines(joined(rows, "\u00a0")),
  "with commas": (rows) => lines(joined(rows, ", ")),
  "with tabs": (rows) => lines(joined(rows, "\t")),
  "from a spreadsheet": (rows) => lines(gapped(rows, "\t")),
  "as CSV": (rows) => lines(gapped(rows, ",")),
  "as CSV with semicolons and a title": (rows) =>
    lines(`Friday${";".repeat(rows.length - 1)}`, gapped(rows, ";")),
  "from a data frame": (rows) => lines(gapped(rows, ",")).replace(/\d/g, "$&.0"),
  "as CSV with a blank line": (rows) => lines(gapped(rows, ",").toSpliced(1, 0, " ")),
  "as quoted CSV": (rows) => lines(gapped(rows, '","').map((row) => `"${row}"`)),
  "as a Markdown table": (rows) => {
    const [first, ...rest] = joined(rows, " | ").map((row) => `| ${row.replaceAll(".", " ")} |`);
    return lines(first, `|${"---|".repeat(rows.length)}`, rest);
  },
  "in ruled cells": (rows) => {
    const rule = `+${"---+".repeat(rows.length)}`;
    return lines(
      rule,
      joined(rows, " | ").flatMap((row) => [`| ${row} |`, rule]),
    );
  },
  "in a code fence": (rows) => lines("```text", rows, "```"),
  "in a tight code fence": (rows) => `\`\`\`${lines(rows)}\`\`\``,
  "in a fence on one line": (rows) => `\`\`\` ${rows.join(" ")} \`\`\``,
  "in a spoiler": (rows) => `||${lines(rows)}||`,
  "with a spoiler a row": (rows) => lines(rows.map((row) => `||${row}||`)),
  quoted: (rows) => lines(rows.map((row) => `> ${row}`)),
  "on one line": (rows) => rows.join(" "),
  "on one line, with spaces": (rows) => joined(rows, " ").join(" "),
  "on one line, with commas": (rows) => joined(rows, ",").join(","),
  "on one line, with bars": (rows) => rows.join("|"),
  "on one line, run together": (rows) => rows.join(""),
  "on one line, in a sentence": (rows) => `can anyone help me out? ${rows.join(" ")} thanks`,
  "on one line, after a command": (rows) => `/solve ${rows.join(" ")}`,
  "with slashes": (rows) => rows.join("/"),
  "with spaced slashes": (rows) => rows.join(" / "),
  "with typed line breaks": (rows) => rows.join("\\n"),
  "under a title": (rows) => lines("**Daily puzzle #612** (hard)", "", rows),
  "under a one-word title": (rows) => lines("Monday", rows),
  "under a title as long as a row": (rows) => lines("Whizz-kidsy".slice(0, rows.length), rows),
  "under a title in German": (rows) => lines("Rätsel vom 3. Mai", rows, "Viel Spaß!"),
  "under a date": (rows) => lines("2026-12-25", rows),
  "under its size": (rows) => lines(String(rows.length), rows),
  "under comments": (rows) => lines("#A someone", "#D 2026 12 25", rows),
  "amid chat": (rows) => lines("ok so I'm stuck", "", rows, "", "any ideas? tried 3 times"),
  "with a blank row": (rows) => lines(rows.slice(0, 2), "", rows.slice(2)),
  "in two halves": (rows) =>
    lines(rows.slice(0, rows.length >> 1), "", rows.slice(rows.length >> 1)),
  "double-spaced": (rows) => rows.join("\n\n"),
  "with numbered rows": (rows) => lines(rows.map((row, index) => `${index + 1}: ${row}`)),
  "with numbered rows and columns": (rows) =>
    lines(
      `  ${numbers(rows.length).join(" ")}`,
      joined(rows, " ").map((row, index) => `${index + 1} ${row}`),
    ),
  "in full-width characters": (rows) =>
    lines(rows).replace(/\S/g, (symbol) => String.fromCharCode(symbol.charCodeAt(0) + 0xfee0)),
  "with an ellipsis for three dots": (rows) => lines(rows).replaceAll("...", "…"),
  "as a JSON list of rows": (rows) => JSON.stringify(rows),
  "as a pretty JSON matrix": (rows) =>
    JSON.stringify(
      rows.map((row) => [...row]),
      null,
      2,
    ),
  "in a JSON field": (rows) => JSON.stringify({ board: rows, solution: rows.toReversed() }),
  "as a Python matrix": (rows) =>
    lines(
      "board = [",
      matrix(rows, (cell) => (cell === "." ? "None" : `'${cell}'`)).map(
        (row) => `    ${row},  # a row`,
      ),
      "]",
      "print(solve(board))",
    ),
  "as a matrix of bare cells": (rows) =>
    `const level = { size: ${rows.length}, grid: [${matrix(rows, String)}] };`,
  "as a Python string": (rows) => lines('BOARD = """', rows, '"""'),
  "as a tight Python string": (rows) => `BOARD = """${lines(rows)}"""`,
};

describe.each(GRIDS)("%s", (_, puzzle, rows) => {
  it.each(Object.entries(HABITS))("is read %s", (_, write) => {
    expect(readPuzzle(write(rows)).puzzle).toEqual(puzzle);
    expect(readPuzzles(write(rows)).map((entry) => entry.reading?.puzzle)).toEqual([puzzle]);
  });
});

const respelled = (rows, symbols) => lines(rows).replace(/./g, (cell) => symbols[cell] ?? cell);
const codeOf = (letter) => letter.charCodeAt(0) - 65;

describe("Queens", () => {
  it.each([
    "0011\n0211\n2231\n2333",
    "1122\n1322\n3342\n3444",
    "0,0,1,1,0,2,1,1,2,2,3,1,2,3,3,3",
    "[[0 0 1 1]\n [0 2 1 1]\n [2 2 3 1]\n [2 3 3 3]]",
    "var task = '1,1,2,2,1,3,2,2,3,3,4,2,3,4,4,4';",
    '{"regions": [0,0,1,1,0,2,1,1,2,2,3,1,2,3,3,3]}',
    "{'regions': ['AABB', 'ACBB', 'CCDB', 'CDDD',], 'solved': False}",
    "int[][] board = {{0,0,1,1},{0,2,1,1},{2,2,3,1},{2,3,3,3}};",
    "Queens #612 | 1:05 👑\nlnkd.in/queens.\nAABB\nACBB\nCCDB\nCDDD",
    "Queens #612 AABB ACBB CCDB CDDD",
    "QUEENS\nAABB\nACBB\nCCDB\nCDDD",
    "  a b c d\n1 A A B B\n2 A C B B\n3 C C D B\n4 C D D D",
    respelled(QUEENS.regions, { A: "🟥", B: "🟦", C: "🟩", D: "⬜️" }),
    respelled(QUEENS.regions, { A: "🔴", B: "🟥", C: "❤️", D: "🐸" }),
    respelled(QUEENS.regions, {
      A: ":red_square:",
      B: ":blue_square:",
      C: ":black_large_square:",
      D: ":frog:",
    }),
    respelled(QUEENS.regions, { A: "<:one_:12>", B: "<a:two_:34>", C: "👍🏽", D: "🟫" }),
    respelled(QUEENS.regions, { A: "🇦\u200b", B: "🇧\u200b", C: "🇨\u200b", D: "🇩\u200b" }),
    respelled(QUEENS.regions, { A: "red ", B: "blue ", C: "green ", D: "yellow " }),
    JSON.stringify(QUEENS.regions.map((row) => [...row].map((cell) => `#${cell.repeat(6)}`))),
  ])("reads %j", (text) => {
    expect(readPuzzle(text).puzzle.regions).toEqual(QUEENS.regions);
  });

  it.each([" ", ",", "\t"])("reads two-digit regions parted by %j", (between) => {
    const rows = BIG_QUEENS.regions.map((row) =>
      [...row].map((cell) => codeOf(cell) + 1).join(between),
    );
    expect(readPuzzle(lines(rows)).puzzle).toEqual(BIG_QUEENS);
    expect(readPuzzle(rows.join(between)).puzzle).toEqual(BIG_QUEENS);
  });

  it("keeps colour initials", () => {
    expect(readPuzzle("RRBB RGBB GGYB GYYY").puzzle.regions).toEqual([
      "RRBB",
      "RGBB",
      "GGYB",
      "GYYY",
    ]);
  });

  it.each([
    'BOARD = """\nAABB\nACBB\nCCDB\nCDDD\n"""\n\nCOLORS = {\n    "A": "red",\n    "B": "#0000ff",\n}\n',
    'COLORS = {"A": "red", "B": "#0000ff"}\n\nBOARD = """\nAABB\nACBB\nCCDB\nCDDD\n"""',
    'AABB\nACBB\nCCDB\nCDDD\n{"A": "red", "B": "#0000ff"}',
    'export default { size: 4, colorRegions: [["A","A","B","B"],["A","C","B","B"],["C","C","D","B"],["C","D","D","D"]], regionColors: { A: "red", B: "#0000ff" } };',
  ])("takes the colours from %j", (text) => {
    const puzzle = { ...QUEENS, colours: { A: "red", B: "#0000ff" } };
    expect(readPuzzles(text).map((entry) => entry.reading?.puzzle)).toEqual([puzzle]);
  });

  it.each([
    "AQBB\nACBQ\nQCDB\nCDQD",
    "A#BB\nACB#\n#CDB\nCD#D",
    "AA♛BB\nACBB♛\nC♛CDB\nCDD♛D",
    "A A* B B\nA C B B*\nC* C D B\nC D D* D",
    "A AQ B B\nA C B BQ\nCQ C D B\nC D DQ D",
    "🟥👑🟦🟦\n🟥🟩🟦👑\n👑🟩🟨🟦\n🟩🟨👑🟨",
  ])("reads the queens on %j", (text) => {
    const { puzzle, position } = readPuzzle(text);
    expect(puzzle.regions).toEqual(QUEENS.regions);
    expect(check(puzzle, position).status).toBe("solved");
  });

  it("says when it had to infer the regions under the queens", () => {
    expect(readPuzzle("AQBB\nACBQ\nQCDB\nCDQD").assumptions.join()).toMatch(/hides/);
  });
});

describe("binary", () => {
  it.each([
    { ".": "x" },
    { ".": "-" },
    { ".": "_" },
    { ".": "\\_" },
    { ".": "?" },
    { ".": " " },
    { 0: "O", 1: "X" },
    { 0: "o ", 1: "x ", ".": "_ " },
    { 0: "⚪", 1: "⚫", ".": "⬜" },
    { 0: ":zero:", 1: "1️⃣", ".": ":white_large_square:" },
  ])("reads the symbols %j", (symbols) => {
    expect(readPuzzle(respelled(BINARY.grid, symbols)).puzzle).toEqual(BINARY);
  });

  it("reads a rectangle, also from one line", () => {
    const grid = BINARY.grid.slice(2);
    expect(readPuzzle(lines(grid)).puzzle.grid).toEqual(grid);
    expect(readPuzzle(grid.join(" ")).puzzle.grid).toEqual(grid);
  });

  it.each([
    "1×. . 0\n. . . 1\n  =\n. 0 . .\n1 1 . .",
    "1x. . 0\n\n. . . 1\n  =\n. 0 . .\n\n1 1 . .",
    "1 x .   .   0\n.   .   .   1\n    =\n.   0   .   .\n1   1   .   .",
    "1x....0\n.......\n......1\n..=....\n..0....\n.......\n1.1....",
    "S..M\n...S\n.M..\nSS..\nr2c2 = r3c2, r1c1 x r1c2",
    "☀️⬜⬜🌙 ⬜⬜⬜☀️ ⬜🌙⬜⬜ ☀️☀️⬜⬜ (2,2)=(3,2) (1,1)×(1,2)",
    `board = [["S","","","M"],["","","","S"],["","M","",""],["S","S","",""]]
     across = [["x","",""],["","",""],["","",""],["","",""]]
     down = [["","","",""],["","=","",""],["","","",""]]`,
  ])("reads Tango from %j", (text) => {
    expect(readPuzzles(text).map((entry) => entry.reading?.puzzle ?? entry.error)).toEqual([TANGO]);
  });
});

describe("skyscrapers", () => {
  it.each([
    "  1\n  . . . .\n  . . . . 3\n2 . . . .\n  . . . .\n  2",
    "1 - - -\n- . . . . -\n- . . . . 3\n2 . . . . -\n- . . . . -\n2 - - -",
    "    1\n  +---------+\n  | . . . . |\n  | . . . . | 3\n2 | . . . . |\n  | . . . . |\n  +---------+\n    2",
    "0 1 0 0 0 0\n0 0 0 0 0 0\n0 0 0 0 0 3\n2 0 0 0 0 0\n0 0 0 0 0 0\n0 2 0 0 0 0",
    "top: 1 0 0 0\nright: 0 3 0 0\nbottom: 2 0 0 0\nleft: 0 0 2 0",
    "top = [1,0,0,0]\nbottom = [2,0,0,0]\nleft = [0,0,2,0]\nright = [0,3,0,0]",
    './rush01 "1 0 0 0 2 0 0 0 0 0 2 0 0 3 0 0"',
    "// Codewars\nvar clues = [1, 0, 0, 0,\n  0, 3, 0, 0,\n  0, 0, 0, 2,\n  0, 2, 0, 0];",
    "https://puzz.link/p?skyscrapers/4/4/1i2k2h3h",
    "<http://pzv.jp/p.html?building_edit/4/4/1i2k2h3h>",
    "try this: https://puzz.link/p?type=editor&skyscraper/4/4/1i2k2h3h.",
    "4:1////2//////2///3//",
    "https://example.org/towers.html#4:1%2F%2F%2F%2F2%2F%2F%2F%2F%2F%2F2%2F%2F%2F3%2F%2F",
  ])("reads %j", (text) => {
    expect(readPuzzles(text).map((entry) => entry.reading?.puzzle ?? entry.error)).toEqual([
      SKYSCRAPERS,
    ]);
  });

  it.each([
    "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2",
    "4321122243211222",
    "4 3 2 1\n1 2 2 2\n4 3 2 1\n1 2 2 2",
    "  4 3 2 1\n4         1\n3         2\n2         2\n1         2\n  1 2 2 2",
  ])("reads every clue from %j", (text) => {
    expect(solve(readPuzzle(text).puzzle).solutions[0][0]).toEqual([1, 2, 3, 4]);
  });

  it("does not take clues of 1, 2, 3, 4 for line numbers", () => {
    const text = "  1 2 3 4\n1 . . . . 4\n2 . . . . 3\n3 . . . . 2\n4 . . . . 1\n  4 3 2 1";
    expect(readPuzzle(text).puzzle).toMatchObject({ top: [1, 2, 3, 4], left: [1, 2, 3, 4] });
  });

  it("reads a filled frame, to be checked", () => {
    const { puzzle, position } = readPuzzle(
      ". 1 . . . .\n. 4 3 2 1 .\n. 1 4 3 2 2\n2 2 1 4 3 .\n. 3 2 1 4 .\n. 2 . . . .",
    );
    expect(check(puzzle, position).violations.map(({ text }) => text)).toEqual([
      expect.stringContaining("row 2"),
    ]);
  });
});

describe("Sudoku", () => {
  const rows = SUDOKU.grid.match(/.{9}/g);
  const boxed = (row, bar) => row.match(/.../g).join(bar);
  const banded = (texts, rule) =>
    [texts.slice(0, 3), rule, texts.slice(3, 6), rule, texts.slice(6)].flat();
  const spaced = (bar) => rows.map((row) => [...boxed(row, bar)].join(" "));

  it.each(["0", "-", "*", "_", "X"])("reads %s for an empty cell", (blank) => {
    expect(readPuzzle(SUDOKU.grid.replaceAll(".", blank)).puzzle).toEqual(SUDOKU);
    expect(readPuzzle(lines(rows).replaceAll(".", blank)).puzzle).toEqual(SUDOKU);
  });

  it.each([
    lines(
      banded(
        rows.map((row) => boxed(row, "|")),
        "-----------",
      ),
    ),
    lines(
      banded(
        rows.map((row) => boxed(row, "!")),
        "---!---!---",
      ),
    ),
    lines(
      banded(
        rows.map((row) => boxed(row, " ")),
        "",
      ),
    ),
    lines(
      "*-----------*",
      banded(
        rows.map((row) => `|${boxed(row, "|")}|`),
        "|---+---+---|",
      ),
      "*-----------*",
      "v2.2",
    ),
    lines(banded(spaced("|"), "------+-------+------")),
    banded(spaced("|"), "------+-------+------").join(" "),
    lines(banded(spaced("|"), "------+-------+------").map((line) => line.replaceAll(".", " "))),
    lines(banded(spaced("|"), "---------------------").map((line) => line.replaceAll(".", "-"))),
    lines(banded(spaced("│"), "──────┼───────┼──────")),
    lines("[Puzzle]", rows),
    lines("Grid 01", rows).replaceAll(".", "0"),
    `${SUDOKU.grid.slice(0, 72)}\n${SUDOKU.grid.slice(72)}`,
    `${SUDOKU.grid} ED=7.2/1.2/1.2`,
    `${SUDOKU.grid},${SUDOKU_ANSWER}`,
    `00a1b2c3 ${SUDOKU.grid.replaceAll(".", "0")} 2.5`,
    `https://example.org/sudoku?bd=${SUDOKU.grid.replaceAll(".", "0")}`,
    JSON.stringify(rows.map((row) => [...row].map((cell) => Number(cell) || 0))),
    lines(
      banded(
        rows.map((row) =>
          [...boxed(row, "|")].map((cell) => (cell === "." ? "1259" : cell).padEnd(5)).join(""),
        ),
        ":----+----+----:",
      ),
    ),
  ])("reads %j", (text) => {
    expect(readPuzzle(text).puzzle).toEqual(SUDOKU);
  });

  it("reads a filled board, right or wrong", () => {
    for (const [grid, status] of [
      [SUDOKU_ANSWER, "solved"],
      [`77${SUDOKU_ANSWER.slice(2)}`, "wrong"],
    ]) {
      const { puzzle, position } = readPuzzle(lines(grid.match(/.{9}/g)));
      expect([puzzle.kind, check(puzzle, position).status]).toEqual(["sudoku", status]);
    }
  });

  it.each([
    ["numbers", (value) => `${value} `],
    ["0 to F", (value) => (value - 1).toString(16).toUpperCase()],
    ["A to P", (value) => String.fromCharCode(64 + value)],
  ])("reads 16×16 in %s", (_, nameOf) => {
    const valueAt = (row, column) =>
      (row + column) % 3 ? 0 : ((row * 4 + (row >> 2) + column) % 16) + 1;
    const values = numbers(16).map((row) =>
      numbers(16).map((column) => valueAt(row - 1, column - 1)),
    );
    const text = lines(
      values.map((row) => row.map((value) => (value ? nameOf(value) : ". ")).join("")),
    );
    expect(readPuzzle(text).puzzle.grid).toBe(
      values
        .flat()
        .map((value) => ".123456789ABCDEFG"[value])
        .join(""),
    );
  });
});

describe("maps", () => {
  it.each([
    "c triangle\np edge 3 3\ne 1 2\ne 2 3\ne 1 3",
    "c triangle/p edge 3 3/e 1 2/e 2 3/e 1 3",
    "c triangle p edge 3 3 e 1 2 e 2 3 e 1 3",
    "c FILE: triangle.col\nc\n\np col 3 99\n\ne 1 2\ne 2 1\ne 2 3\n\ne 3 1\n",
    "A: B C\nB: C\nC:",
    "My map\n\nA: B, C\n\nB: A, C\nC: A, B",
    "New York: New Jersey, Penn\nNew Jersey: Penn\nPenn: New York",
    "A: B C; B: C",
    "A: B C B: A C C: A B",
    "A -> B C\nB -> C",
    "1: 2 3\n2: 1 3\n3: 1 2",
    '{"A": ["B", "C"], "B": ["C"]}',
    "neighbours = {'A': ['B', 'C'], 'B': ['C'], 'C': []}",
    '{"nodes": 3, "edges": [[0,1],[1,2],[0,2]]}',
  ])("reads a triangle from %j", (text) => {
    const entries = readPuzzles(text).map(
      ({ reading, error }) => error ?? reading.puzzle.edges?.toSorted().join(" "),
    );
    expect(entries).toEqual(["0,1 0,2 1,2"]);
  });
});
