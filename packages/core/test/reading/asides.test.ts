import { describe, expect, it } from "vitest";
import { readPosition, readPuzzle, writePuzzle } from "../../src/index.ts";
import { validated } from "../../src/kinds/registry.ts";
import { BINARY, QUEENS, SKYSCRAPERS, SUDOKU } from "./samples.ts";

const BIG_FRAME = validated({
  kind: "skyscrapers",
  top: [2, 0, 2, 3, 0, 1],
  bottom: [0, 1, 3, 0, 3, 4],
  left: [3, 3, 0, 1, 0, 2],
  right: [1, 4, 0, 5, 3, 0],
});
const PUZZLES = [QUEENS, BINARY, SKYSCRAPERS, BIG_FRAME, SUDOKU];
const flat = (text) => text.replaceAll("\n", " ");
const rowsOf = (puzzle) => writePuzzle(puzzle).replace(/^[A-Z][a-z].*\n/, "");
const sudokuRows = SUDOKU.grid.match(/.{9}/g);

describe("words on a board's own lines", () => {
  it.each(PUZZLES)("reads $kind of size $size among them", (puzzle) => {
    const texts = [
      `${writePuzzle(puzzle)} thanks!`,
      `Day 12: ${flat(writePuzzle(puzzle))}`,
      `${writePuzzle(puzzle)}\nI am stuck on row 3`,
    ];
    for (const text of texts) expect(readPuzzle(text).puzzle, text).toEqual(puzzle);
  });

  it.each([QUEENS, BINARY, BIG_FRAME, SUDOKU])("reads $kind after any label", (puzzle) => {
    expect(readPuzzle(`Ann made 2: ${flat(rowsOf(puzzle))}`).puzzle).toEqual(puzzle);
  });

  it("reads an answer among them", () => {
    expect(readPosition(QUEENS, "my answer is 2 4 1 3, thanks")).toEqual(
      readPosition(QUEENS, "2 4 1 3"),
    );
  });
});

describe("rarer layouts", () => {
  it.each([
    ["a version below it", `${sudokuRows.join("\n")}\nv4.2n`, SUDOKU],
    [
      "its borders run into one line",
      `*-----------* ${sudokuRows.join(" ")} *-----------*`,
      SUDOKU,
    ],
    ["X for empty cells", `Day 3: ${SUDOKU.grid.replaceAll(".", "X")}`, SUDOKU],
    ["a short Markdown rule", "|A|A|B|B|\n|-|-|-|-|\n|A|C|B|B|\n|C|C|D|B|\n|C|D|D|D|", QUEENS],
    [
      "spaces for empty cells",
      "1  0\n   1\n 0  \n11  ",
      { grid: ["1..0", "...1", ".0..", "11.."] },
    ],
    [
      "dashes for a side without clues",
      "  - - - -\n3 . . . . -\n- . . . . 2\n2 . . . . -\n- . . . . -\n  - 3 1 -",
      { top: [0, 0, 0, 0], bottom: [0, 3, 1, 0], left: [3, 0, 2, 0] },
    ],
    [
      "colours in words and channels",
      `BOARD = """${rowsOf(QUEENS)}"""\nCOLOURS = {"A": "light blue", "B": (0, 128, 255)}`,
      { colours: { A: "lightblue", B: "#0080ff" } },
    ],
  ])("reads a board with %s", (_, text, puzzle) => {
    expect(readPuzzle(text).puzzle).toMatchObject(puzzle);
  });
});

describe("the short cut for plain boards", () => {
  it.each(PUZZLES)("reads $kind of size $size as the long way does", (puzzle) => {
    const text = `# 7\n${writePuzzle(puzzle)}`;
    expect(readPuzzle(text)).toEqual(readPuzzle(`\n ${text.replaceAll("\n", "\n ")}`));
  });
});
