import { readFileSync } from "node:fs";
import { corpusPath, hasCorpus, readCorpus } from "@gridwright/testing";
import { describe, expect, test } from "vitest";
import { paintImpostor, paintScreenshot } from "../../../tools/bench/src/suites/pictures/queens.ts";
import { readScreenshot } from "../src/index.ts";
import { pixelsOf } from "./pixels.ts";

const { LONG_TESTS } = process.env;
const BOARD = ["AABB", "ACBB", "CCDB", "CDDD"];
const FILLS = {
  A: "#bba3e2",
  B: "#ffc992",
  C: "#96beff",
  D: "#b3dfa0",
  E: "#ff7b60",
  a: "#9682b5",
};

function tiles(rows, { left = 30, side = 50, fills = FILLS } = {}) {
  const tile = (letter, row, column) =>
    `<rect x="${left + column * side}" y="${30 + row * side}" width="${side}" height="${side}" fill="${fills[letter]}" stroke="#000" stroke-width="2"/>`;
  return rows
    .flatMap((letters, row) => [...letters].map((letter, column) => tile(letter, row, column)))
    .join("");
}

/** The background is transparent. */
async function read(shapes, width = 600) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="300">${shapes}</svg>`;
  return readScreenshot(await pixelsOf(Buffer.from(svg)));
}

test("gives a plain reading, and leaves the pixels as they were", async () => {
  const pixels = await pixelsOf(Buffer.from(`<svg width="300" height="300">${tiles(BOARD)}</svg>`));
  const before = Buffer.from(pixels.data);
  expect(readScreenshot(pixels)).toStrictEqual({
    puzzle: { kind: "queens", size: 4, regions: BOARD },
    notation: "a screenshot",
    assumptions: [],
  });
  expect(before.equals(pixels.data)).toBe(true);
});

test("a board keeps the picture's colours when they are asked for", async () => {
  const fills = { A: FILLS.A, B: FILLS.B, C: "#06beff", D: FILLS.D };
  const pixels = await pixelsOf(
    Buffer.from(`<svg width="300" height="300">${tiles(BOARD, { fills })}</svg>`),
  );
  expect(readScreenshot(pixels, { colours: true }).puzzle.colours).toEqual(fills);
});

test("tells near-equal colours apart while the pointer darkens a cell by more", async () => {
  const shapes = tiles(["aABB", ...BOARD.slice(1)], { fills: { ...FILLS, C: "#bba3fa" } });
  expect((await read(shapes)).puzzle.regions).toEqual(BOARD);
});

test.each([
  ["two solutions", ["AAAA", "BBBB", "CCCC", "DDDD"]],
  ["none", ["ABCC", "CCCC", "DDDD", "DDDD"]],
])("returns a clear board with %s, to be diagnosed", async (_, regions) => {
  expect((await read(tiles(regions))).puzzle.regions).toEqual(regions);
});

test("passes over a small example beside the board", async () => {
  const example = tiles(BOARD.toReversed(), { left: 400, side: 20 });
  expect((await read(tiles(BOARD) + example)).puzzle.regions).toEqual(BOARD);
});

test.each([
  ["two boards", tiles(BOARD) + tiles(BOARD.toReversed(), { left: 330 }), /more than one/],
  ["a colour too many", tiles(["AABB", "ACBB", "CCDB", "EEDD"]), /4×4, but its 4 regions/],
  ["a board cut off", tiles(BOARD, { left: 440 }), /whole board/],
  [
    "a board cut along its lines",
    `<g transform="translate(0 70)">${tiles(BOARD, { left: 400 })}</g>`,
    /may be cut off/,
  ],
  ["an empty picture", "", /No Queens board/],
])("refuses %s", async (_, shapes, message) => {
  await expect(read(shapes)).rejects.toThrow(message);
});

test.each([
  [{ width: 1, height: 1, data: new Uint8Array(4) }, "unreadable"],
  [{ width: 9, height: 9, data: new Uint8Array(4) }, "invalid-request"],
  [{ width: 0, height: 0, data: new Uint8Array(0) }, "invalid-request"],
  [{ width: 9000, height: 9000, data: new Uint8Array(0) }, "too-large"],
])("refuses odd pixels %#", (pixels, code) => {
  expect(() => readScreenshot(pixels)).toThrow(expect.objectContaining({ code }));
});

test.each([...Array(LONG_TESTS ? 16 : 4).keys()])(
  "reads painted screenshot %i with its marks",
  async (index) => {
    const { bytes, puzzle, position, about } = paintScreenshot(`t${index}`);
    const reading = readScreenshot(await pixelsOf(bytes));
    expect(reading.puzzle, about).toEqual(puzzle);
    expect(reading.position ?? position.map(() => null), about).toEqual(position);
  },
);

test.each([
  ["fourth-75", "a margin that runs up to a Sudoku"],
  ["fourth-107", "a corner that is a board of its own"],
  ["fourth-173", "a margin of one cell all round"],
  ["fifth-57", "a page as dark as a frame"],
])("finds the extent of %s, despite %s", async (seed) => {
  const { bytes, puzzle } = paintScreenshot(seed);
  expect(readScreenshot(await pixelsOf(bytes)).puzzle).toEqual(puzzle);
});

test("shows the nearest regions and their doubtful cells, when there is a colour too many", async () => {
  const error = await read(
    tiles(["AABB", "ACBB", "CCDB", "EDDD"], { fills: { ...FILLS, E: "#dfdfa0" } }),
  ).catch((thrown) => thrown);
  expect(error.draft.regions).toEqual(BOARD.with(3, "DDDD"));
  expect(error.place.spot.cells).toEqual([12]);
});

test("refuses a doubtful board, though a corner of it is plain", async () => {
  const pixels = await pixelsOf(paintScreenshot("fifth-139").bytes);
  expect(() => readScreenshot(pixels)).toThrow(/13×13/);
});

test.each([...Array(LONG_TESTS ? 12 : 3).keys()])("refuses painted impostor %i", async (index) => {
  const { bytes, about } = paintImpostor(`n${index * 3}`);
  const pixels = await pixelsOf(bytes);
  expect(() => readScreenshot(pixels), about).toThrow(
    expect.objectContaining({ code: "unreadable" }),
  );
});

describe.skipIf(!hasCorpus)("real screenshots", () => {
  test.each(
    readCorpus("screenshots/screenshots.jsonl").filter((_, at) => LONG_TESTS || at % 5 === 0),
  )("$file: $note", async ({ file, regions, note }) => {
    const reading = readScreenshot(await pixelsOf(readFileSync(corpusPath("screenshots", file))));
    expect(reading.puzzle.regions).toEqual(regions);
    expect(reading.position?.includes(1) ?? false).toBe(note.includes("crowns"));
  });
});
