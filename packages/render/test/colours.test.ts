import { expect, test } from "vitest";
import { differenceTable, inkOn } from "../src/colour.ts";
import { boardGeometry, boardScene, keyScene } from "../src/index.ts";
import { FIXED_COLOURS, PALETTE } from "../src/palette.ts";
import { patchwork, queens } from "./boards.ts";
import { regionColours } from "./figures.ts";

/** About six times the least difference that an eye can notice. */
const CLEARLY_DIFFERENT = 15;

test("the simulation confuses the colours that colour-blind eyes do", () => {
  const [[, redToGreen, redToBlue]] = differenceTable(["#c05040", "#608040", "#4060c0"]);
  expect(redToGreen).toBeLessThan(CLEARLY_DIFFERENT);
  expect(redToBlue).toBeGreaterThan(50);
});

test("any two of the fixed colours are clearly different", () => {
  const table = differenceTable(PALETTE.slice(0, FIXED_COLOURS));
  const differences = table.flatMap((row, index) => row.slice(0, index));
  expect(Math.min(...differences)).toBeGreaterThan(CLEARLY_DIFFERENT);
});

test("marks are dark on every colour of the palette", () => {
  expect(PALETTE.filter((colour) => inkOn(colour) === "#ffffff")).toEqual([]);
  expect(inkOn("#000080")).toBe("#ffffff");
});

test.each([12, 14, 16, 18, 22, 26])("touching regions are clearly different at size %i", (size) => {
  for (let seed = 1; seed <= 12; seed++) {
    const puzzle = patchwork(size, seed);
    const colours = Object.values(regionColours(puzzle));
    const table = differenceTable(colours);
    const cells = [...puzzle.regions.join("")].map((letter) => letter.charCodeAt(0) - 65);
    const differences = cells.flatMap((region, cell) =>
      [(cell + 1) % size === 0 ? region : cells[cell + 1], cells[cell + size] ?? region]
        .filter((other) => other !== region)
        .map((other) => table[region][other]),
    );
    expect(new Set(colours).size).toBe(size);
    expect(Math.min(...differences)).toBeGreaterThan(CLEARLY_DIFFERENT);
  }
});

test("a puzzle's own colours win, and one that is no colour is passed over", () => {
  const colours = { A: "Red", B: "#123456", C: '"><script>', D: "constructor" };
  expect(regionColours({ ...queens, colours })).toEqual({
    A: "#ff0000",
    B: "#123456",
    C: PALETTE[2],
    D: PALETTE[3],
  });
});

test("brushes keep their colours while a board is painted", () => {
  const started = { ...queens, regions: ["AAAA", "AAAA", "AADA", "AAAA"] };
  expect(regionColours(started)).toEqual(regionColours(queens));
});

test("in an editor, a large board's colours stay put while it is painted", () => {
  const [first, second] = [1, 2].map((seed) =>
    keyScene(patchwork(16, seed), { key: "C", name: "C" }),
  );
  expect(first).toEqual(second);
  const fills = (seed) => {
    const puzzle = patchwork(16, seed);
    const { figures } = boardScene(puzzle, { steady: true });
    const { cells } = boardGeometry(puzzle);
    const fillAt = ({ x, y }) =>
      figures.findLast((box) => box.fill && box.y === y && box.x <= x && x < box.x + box.width)
        .fill;
    return Object.fromEntries(
      [...puzzle.regions.join("")].map((letter, cell) => [letter, fillAt(cells[cell])]),
    );
  };
  expect(fills(1)).toEqual(fills(2));
  expect(fills(1).C).toBe(first.figures[0].fill);
});
