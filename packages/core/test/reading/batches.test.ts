import { readFileSync } from "node:fs";
import { corpusPath, hasCorpus, readCorpus } from "@gridwright/testing";
import { describe, expect, it } from "vitest";
import { LIMITS, readPuzzles } from "../../src/index.ts";
import {
  createDecoder,
  createSplitter,
  csvHeader,
  csvRow,
  decodeText,
} from "../../src/internal.ts";
import { BINARY, QUEENS, SUDOKU, SUDOKU_ANSWER } from "./samples.ts";

const summary = (text) =>
  readPuzzles(text)
    .map(({ line, reading }) => `${line} ${reading?.puzzle.kind ?? "error"}`)
    .join(", ");
const [queens, binary] = [QUEENS, BINARY].map((puzzle) => JSON.stringify(puzzle));
const rows = QUEENS.regions.join("\n");
const sudoku = SUDOKU.grid.match(/.{9}/g).join("\n");
const CLUES = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2";

const BATCHES = [
  [`${queens}\n\n${binary}\n`, "1 queens, 3 binary"],
  [
    `${queens}\r\n${binary.slice(0, 30)}\r\nnot json\r\n${binary}`,
    "1 queens, 2 error, 3 error, 4 binary",
  ],
  [
    `oops\n${queens}\nnot a puzzle\n{}\n${binary}\ngarbage`,
    "1 error, 2 queens, 3 error, 4 error, 5 binary, 6 error",
  ],
  [`${queens}\noops\nnull\n42\n${binary}`, "1 queens, 2 error, 3 error, 4 error, 5 binary"],
  [`${queens.slice(9)}\n${queens}\n${binary.slice(9)}`, "1 error, 2 queens, 3 error"],
  [`{ "id": 1, "reg\n{ ${queens.slice(1)}\n{ "id\noops`, "1 error, 2 queens, 3 error, 4 error"],
  [`${queens}\n${rows}\n${binary}`, "1 queens, 2 queens, 6 binary"],
  [`Day 1\n${rows}\nDay 2\n${rows}`, "1 queens, 6 queens"],
  [`${rows}\n---\n4..1\n.1..\n..1.\n1..4`, "1 queens, 5 sudoku"],
  [`# one\n${rows}\n# two\n${rows}`, "1 queens, 6 queens"],
  [JSON.stringify([SUDOKU.grid, 7, rows], null, 1), "2 sudoku, 3 error, 4 queens"],
  [queens.replace("4", '"4"'), "1 queens"],
  [`[${queens},${binary}]`, "1 queens, 1 binary"],
  [`[\n${queens},\n7,\n${binary}\n]`, "2 queens, 3 error, 4 binary"],
  [`{"puzzles": [${queens},${binary}]}`, "1 queens, 1 binary"],
  [JSON.stringify([SUDOKU.grid, SUDOKU.grid]), "1 sudoku, 1 sudoku"],
  [
    [QUEENS, BINARY].map((puzzle) => JSON.stringify(puzzle, null, 2)).join("\n"),
    "1 queens, 11 binary",
  ],
  [`# two\n${SUDOKU.grid}\n${SUDOKU.grid.slice(1)}\n${SUDOKU.grid}`, "2 sudoku, 3 error, 4 sudoku"],
  [`${rows}\n\n${rows.slice(5)}\n\n${rows}`, "1 queens, 6 error, 10 queens"],
  [`Grid 01\n${sudoku}\nGrid 02\n${sudoku}`, "1 sudoku, 11 sudoku"],
  [`${sudoku}\n\n${sudoku}`.replace(/(.{9}\n){3}/g, "$&\n"), "1 sudoku, 14 sudoku"],
  [`${CLUES}\n${CLUES}\nAABB ACBB CCDB CDDD`, "1 skyscrapers, 2 skyscrapers, 3 queens"],
  [`${CLUES}\n\n${CLUES}`, "1 skyscrapers, 3 skyscrapers"],
  [`quizzes,solutions\n${SUDOKU.grid},${SUDOKU_ANSWER}\n7.0002E+79,1`, "2 sudoku, 3 error"],
  [`sep=;\nID;Puzzle\n;\n1;"${rows}"\n2;\n`, "4 queens, 8 error"],
];

describe.each(BATCHES)("%j", (text, expected) => {
  it("gives an entry for each record", () => {
    expect(summary(text)).toBe(expected);
  });

  it("splits the same a character at a time", () => {
    const split = (chunks) => {
      const splitter = createSplitter();
      return [...chunks.flatMap((chunk) => splitter.push(chunk)), ...splitter.end()];
    };
    expect(split([...text])).toEqual(split([text]));
  });
});

it("keeps the id of a bad record", () => {
  expect(readPuzzles('{"id":7,"regions":["AB"]}')).toMatchObject([
    { id: 7, error: { code: "invalid-puzzle" } },
  ]);
});

it.each([queens, SUDOKU.grid, CLUES, `${rows}\n`, `${CLUES}\n`])(
  "holds back few records of a long run of %j",
  (text) => {
    expect(createSplitter().push(`${text}\n`.repeat(500)).length).toBeGreaterThan(
      text.endsWith("\n") ? 25 : 495,
    );
  },
);

it("refuses an over-long line, and goes on", () => {
  const entries = readPuzzles(`${queens}\n${"1".repeat(LIMITS.puzzleCharacters + 1)}\n${binary}`);
  expect(entries.map(({ error }) => error?.code)).toEqual([undefined, "too-large", undefined]);
});

it.each(["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "'quoted", 'a "b", c'])(
  "keeps the id %j as text in CSV",
  (id) => {
    const row = csvRow({ id, puzzle: SUDOKU, solution: SUDOKU_ANSWER });
    expect(row).not.toMatch(/^"?[=+\-@\t]|\d{16}/);
    expect(readPuzzles(`${csvHeader()}\n${row}`)[0].reading).toMatchObject({ id, puzzle: SUDOKU });
  },
);

describe("decoding", () => {
  const text = `🟥🟥 × “é”\n${"AABB\n".repeat(99)}×`;
  const utf16 = (prefix) => Buffer.from(prefix + text, "utf16le");
  it.each([
    ["UTF-8", Buffer.from(text)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${text}`)],
    ["UTF-16", utf16("")],
    ["UTF-16 with a mark", utf16("\ufeff")],
    ["big-endian UTF-16", utf16("").swap16()],
    ["big-endian UTF-16 with a mark", utf16("\ufeff").swap16()],
  ])("reads %s, whole or a byte at a time", (_, bytes) => {
    const decoder = createDecoder();
    expect(decodeText(bytes)).toBe(text);
    expect(
      [...bytes].map((byte) => decoder.push(Uint8Array.of(byte))).join("") + decoder.end(),
    ).toBe(text);
  });

  it("falls back on Windows-1252", () => {
    expect(decodeText(Uint8Array.of(0x31, 0xd7, 0x30, 0x85, 0x0a, 0x80, 0xe9))).toBe("1×0…\n€é");
  });
});

it.skipIf(!hasCorpus).each([
  ["queens", "queens"],
  ["binary", "binary"],
  ["tango", "binary"],
  ["skyscrapers", "skyscrapers"],
  ["sudoku", "sudoku"],
  ["colouring", "colouring"],
])("works out the kind of every line of the %s corpus", (name, kind) => {
  const entries = readPuzzles(readFileSync(corpusPath(`${name}.jsonl`), "utf8"));
  expect(entries.map(({ reading }) => [reading.id, reading.puzzle.kind])).toEqual(
    readCorpus(`${name}.jsonl`).map(({ id }) => [id, kind]),
  );
});

it("streams a JSON list of strings, so that its length is not limited", () => {
  const splitter = createSplitter();
  const item = `"${SUDOKU.grid}",`;
  expect(splitter.push(`[${item}${item}`)).toHaveLength(2);
  expect(splitter.push(item)).toEqual([{ line: 1, text: SUDOKU.grid }]);
});

it.each(["4:1/", "A -> "])("refuses megabytes of %j as too large", (unit) => {
  expect(readPuzzles(unit.repeat(500_000))).toMatchObject([{ error: { code: "too-large" } }]);
});
