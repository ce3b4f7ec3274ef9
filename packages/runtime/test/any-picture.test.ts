import { readFileSync } from "node:fs";
import { positionOf, puzzleInfo, readPuzzle, solve, validated, withGivens } from "@gridwright/core";
import { generate, OFFERS } from "@gridwright/generator";
import { corpusPath, hasCorpus, readCorpus } from "@gridwright/testing";
import sharp from "sharp";
import { expect, test } from "vitest";
import { readImage, renderPng } from "../src/index.ts";

const sample = (cases, step) => cases.filter((_, at) => process.env.LONG_TESTS || at % step === 0);
const boardOf = (kind, size) => generate({ kind, size, seed: "pictures", difficulty: "easy" });
const sudoku = boardOf("sudoku", 9);
const small = (png) => sharp(png).resize(360).toBuffer();
const refusalOf = (bytes) =>
  readImage(bytes).then(
    () => expect.unreachable(),
    (error) => error,
  );

const KINDS = [
  ...Object.keys(OFFERS)
    .filter((kind) => kind !== "queens")
    .map((kind) => [kind, OFFERS[kind].defaultSize]),
  ...[4, 16].map((size) => ["sudoku", size]),
];

test.each([
  ...sample(
    KINDS.map((row, index) => [...row, ["light", "dark"][index % 2]]),
    2,
  ),
  ...sample(
    KINDS.map((row) => [...row, "print"]),
    9,
  ),
])("reads our own picture of %s at size %i, %s", async (kind, size, theme) => {
  const board = boardOf(kind, size);
  const { puzzle } = await readImage(await renderPng(board, { theme }));
  expect(puzzle.kind).toBe(board.kind);
  expect(puzzleInfo(puzzle).givens).toEqual(puzzleInfo(board).givens);
  expect(solve(puzzle).solutions).toEqual([board.solution]);
});

test.each([
  ["sudoku", 9],
  ["tango", 6],
])("keeps a player's entries in %s apart, even a wrong one", async (kind, size) => {
  const board = boardOf(kind, size);
  const { givens } = puzzleInfo(board);
  const solution = positionOf(board, board.solution);
  const position = givens.map((given, cell) => given ?? (cell % 4 === 0 ? solution[cell] : null));
  const slip = position.indexOf(null);
  position[slip] = solution.find((value) => value !== solution[slip]);
  const reading = await readImage(await renderPng(board, { position }));
  expect(puzzleInfo(reading.puzzle).givens).toEqual(givens);
  expect(reading.position).toEqual(position);
});

const PLAYED = [
  ["zip", 0.6],
  ["zip", 1],
  ["patches", 0.5],
];

function played(kind, share) {
  const board = boardOf(kind, 6);
  const solution = positionOf(board, board.solution);
  const done = board.solution.slice(0, share * board.solution.length);
  const isDone = (value, cell) =>
    kind === "zip" ? done.some(([row, column]) => row * 6 + column === cell) : value < done.length;
  const marks = solution.map((value, cell) => (isDone(value, cell) ? value : null));
  return { board, position: withGivens(board, marks) };
}

test.each(sample(["light", "dark"], 2).flatMap((theme) => PLAYED.map((row) => [...row, theme])))(
  "reads the marks in our own picture of %s, done to %f, %s",
  async (kind, share, theme) => {
    const { board, position } = played(kind, share);
    const reading = await readImage(await renderPng(board, { position, theme }));
    expect([reading.puzzle, reading.position]).toEqual([validated(board), position]);
  },
);

// In black and white, the network cannot tell a path or an outline from a clue.
test.each(sample(PLAYED, 3))("refuses a print of %s that is done to %f", async (kind, share) => {
  const { board, position } = played(kind, share);
  const { code } = await refusalOf(await renderPng(board, { position, theme: "print" }));
  expect(code).toBe("unreadable");
});

/** A print of the board that is skewed, turned, shaded, blurred and grainy. */
async function photograph(board, angle) {
  const background = "#bbb";
  const flat = sharp(await renderPng(board, { theme: "print" }))
    .resize(520)
    .flatten({ background });
  const skewed = await flat.affine([1, 0.06, -0.03, 0.92], { background }).toBuffer();
  const { data, info } = await sharp(skewed)
    .rotate(angle, { background })
    .removeAlpha()
    .blur(1.3)
    .raw()
    .toBuffer({ resolveWithObject: true });
  const shaded = data.map(
    (value, at) =>
      value * (0.45 + (0.4 * at) / data.length) + (Math.imul(at * at, 0x9e3779b1) >>> 29),
  );
  return sharp(shaded, { raw: info }).jpeg({ quality: 70 }).toBuffer();
}

test.each(sample([14, 0, 90, 172, 240], 3))(
  "reads a photograph of a Sudoku that is turned by %i°",
  async (angle) => {
    const { puzzle, notation } = await readImage(await photograph(sudoku, angle));
    expect([puzzle, notation]).toEqual([validated(sudoku), "a photograph"]);
  },
);

test("shows what it read, ready to correct, when that has not one solution", async () => {
  const ambiguous = generate({ kind: "sudoku", size: 6, seed: "pictures", solutions: 2 });
  const { code, message, draft } = await refusalOf(await small(await renderPng(ambiguous)));
  expect(draft).toEqual(validated(ambiguous));
  expect([code, message]).toEqual(["unreadable", expect.stringContaining("looks like Sudoku")]);
  expect(readPuzzle(message.slice(message.indexOf("text:") + 5)).puzzle).toEqual(
    validated(ambiguous),
  );
});

test("refuses a very long, thin picture without decoding it", async () => {
  const create = { width: 100_000, height: 4, channels: 3, background: "#fff" };
  const { code, message } = await refusalOf(await sharp({ create }).png().toBuffer());
  expect([code, message]).toEqual(["too-large", expect.stringContaining("pixels a side")]);
});

test
  .skipIf(!hasCorpus)
  .each(
    sample(
      [
        "photo-0001.jpg",
        "photo-0093.jpg",
        "photo-1007.jpg",
        "photo-1045.jpg",
        "screen-22-zip.jpg",
        "screen-36-mini.webp",
        "screen-12-tango.png",
        "screen-34-mini.png",
        "screen-43-skyscrapers.png",
      ],
      3,
    ),
  )("reads the published %s", async (file) => {
  const label = readCorpus("pictures/pictures.jsonl").find((each) => each.file === file).puzzle;
  const { puzzle } = await readImage(readFileSync(corpusPath("pictures", file)));
  expect(puzzle.grid).toEqual(label.grid);
  expect(solve(puzzle).solutions).toEqual(solve(label).solutions);
});
