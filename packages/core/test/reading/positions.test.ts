import { expect, it } from "vitest";
import { readPosition, writePosition } from "../../src/index.ts";
import {
  BIG_QUEENS,
  BINARY,
  QUEENS,
  refusal,
  SKYSCRAPERS,
  SUDOKU,
  SUDOKU_ANSWER,
  TANGO,
} from "./samples.ts";

const reread = (puzzle, text, start) =>
  writePosition(puzzle, readPosition(puzzle, text, start)).replaceAll("\n", "/");

it.each([
  ...["2413", "2,4,1,3", "2-4-1-3", "2\n4\n1\n3", "[2, 4, 1, 3]", "1 3 0 2", "||2 4 1 3||", "2️⃣4️⃣1️⃣3️⃣"],
  ...[
    "my answer: 2 4 1 3",
    "2 4 1 3.",
    "R1C2, R2C4, R3C1 and R4C3",
    "1,2 2,4 3,1 4,3",
    "[[0,1],[1,3],[2,0],[3,2]]",
  ],
  ...[
    "row 1 col 2; row 2 col 4; row 3 col 1; row 4 col 3",
    "0100\n0001\n1000\n0010",
    ".X..\n...X\nX...\n..X.",
  ],
  ...[
    "AQBB ACBQ QCDB CDQD",
    "A#BB\nACB#\n#CDB\nCD#D",
    "⬜👑⬜⬜\n⬜⬜⬜👑\n👑⬜⬜⬜\n⬜⬜👑⬜",
    "xQxx\nxxxQ\nQxxx\nxxQx",
  ],
  ...[
    "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
    '{"id":1,"solution":[1,3,0,2]}',
    "id,puzzle,solution\n1,x,[1 3 0 2]",
  ],
])("reads the Queens answer %j", (text) => {
  expect(reread(QUEENS, text)).toBe("2 4 1 3");
});

it.each([
  [QUEENS, "2 . _ 3", "2 . . 3"],
  [QUEENS, "241.", "2 4 1 ."],
  [QUEENS, "1111", "1 1 1 1"],
  [QUEENS, '{"solution":[1,1,3,2]}', "2 2 4 3"],
  [QUEENS, "r1c1 r1c3 r2c2=x", "Q.Q./.x../..../...."],
  [QUEENS, "AQBB\nxCBB\nCCDB\nCDDD", ".Q../x.../..../...."],
  [BIG_QUEENS, "7 3 9 4 1 8 11 5 2 6 10", "7 3 9 4 1 8 11 5 2 6 10"],
  [BINARY, "r1c1=1 r1c2 0", "10..1./...0../.0...1/1.0.../..00../00...."],
  [BINARY, "100110011010101001110100010011001101", "100110/011010/101001/110100/010011/001101"],
  [TANGO, "r1c2=moon, r1c3=☀️", "1010/...1/.0../11.."],
  [TANGO, "SMSM MSMS MMSS SSMM", "1010/0101/0011/1100"],
  [TANGO, '{"solution":["1111","0101","0011","1100"]}', "1111/0101/0011/1100"],
  [SKYSCRAPERS, "4321 1432 2143 3214", "4 3 2 1/1 4 3 2/2 1 4 3/3 2 1 4"],
  [SKYSCRAPERS, "4 3 2 1 1 4 3 2 2 1 4 3 3 2 1 4", "4 3 2 1/1 4 3 2/2 1 4 3/3 2 1 4"],
  [
    SKYSCRAPERS,
    '{"solution":[[4,3,2,1],[1,4,3,2],[2,1,4,3],[3,2,1,4]]}',
    "4 3 2 1/1 4 3 2/2 1 4 3/3 2 1 4",
  ],
  [
    SKYSCRAPERS,
    ".1....\n.44...\n.....3\n2.....\n......\n.2....",
    "4 4 . ./. . . ./. . . ./. . . .",
  ],
  [SUDOKU, SUDOKU_ANSWER, SUDOKU_ANSWER.match(/.{9}/g).join("/")],
])("reads right, wrong and unfinished positions: %#", (puzzle, text, expected) => {
  expect(reread(puzzle, text)).toBe(expected);
});

it("plays moves on a start, and lets a board replace it", () => {
  const start = readPosition(SKYSCRAPERS, "r1c1=4 r1c2=3");
  expect(reread(SKYSCRAPERS, "r1c2=. r4c4=4", start)).toBe("4 . . ./. . . ./. . . ./. . . 4");
  expect(reread(SKYSCRAPERS, ".... .... .... 3...", start)).toBe(". . . ./. . . ./. . . ./3 . . .");
});

it.each([
  [QUEENS, "2 4 1", /each of the 4 rows/],
  [QUEENS, "2 4 1 5", /column 7: Expected a column from 1 to 4/],
  [QUEENS, "2 4 0 3", /holds a 0/],
  [QUEENS, "r1c2 r5c1", /column 6: .*off this 4×4/],
  [QUEENS, "r1c2 r2x4", /r2x4/],
  [SKYSCRAPERS, "r1c1", /Expected 1, 2, 3 or 4/],
  [SKYSCRAPERS, "r1c1=5", /found "5"/],
  [SKYSCRAPERS, "4321\n1432\n2143", /4 rows of 4/],
  [SUDOKU, "no idea", /No answer/],
])("refuses an answer that does not fit: %#", (puzzle, text, message) => {
  expect(refusal(() => readPosition(puzzle, text)).describe?.()).toMatch(message);
});
