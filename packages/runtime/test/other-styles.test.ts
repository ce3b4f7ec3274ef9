import { expect, test } from "vitest";
import { paintScreenshot } from "../../../tools/bench/src/suites/pictures/queens.ts";
import { GAMES, paintScreen } from "../../../tools/bench/src/suites/pictures/screens.ts";
import { verdictOn } from "../../../tools/bench/src/suites/pictures/trials.ts";
import { readImage, renderPng } from "../src/index.ts";

// Drawing one of our own boards loads the one font that every machine has.
await renderPng({ kind: "sudoku", size: 4, grid: ".".repeat(16) });
const FONTS = ["Gridwright-latin-w400", "Gridwright-latin-w700"];

const MORE = [
  ["skyscrapers", 8, "pencil marks"],
  ["sudoku", 10, "entries in a small, compressed picture"],
  ["shikaku", 10, "an oblong of which a square is a puzzle too"],
  ["zip", 17, "a path"],
  ...GAMES.map((game) => [game, 0, "another style"]),
];

test.each([
  ["tango", 9, "a solved board whose givens are tinted"],
  ["skyscrapers", 15, "entries that would make a Sudoku, and no givens"],
  ["patches", 22, "rectangles that hide whole columns"],
  ...(process.env.LONG_TESTS ? MORE : []),
])("reads painted %s %i, with %s", async (game, index) => {
  const trial = paintScreen(game, `first-${game}-${index}`, false, FONTS);
  expect(verdictOn(trial, await readImage(trial.bytes))).toBe("Exact");
});

test("refuses a board that is cut off, though what is left has one solution", async () => {
  const { bytes } = paintScreen("tango", "first-cut-25", true, FONTS);
  await expect(readImage(bytes)).rejects.toThrow(/may be cut off/);
});

test.runIf(process.env.LONG_TESTS)("prefers a Queens board to stray digits beside it", async () => {
  const trial = paintScreenshot("eighth-65");
  expect(verdictOn(trial, await readImage(trial.bytes))).toBe("Exact");
});
