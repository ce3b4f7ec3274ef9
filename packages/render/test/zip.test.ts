import { readPosition, readPuzzle } from "@gridwright/core";
import { expect, test } from "vitest";
import { cellLabels, emojiTiles, renderEmoji, renderText } from "../src/index.ts";

const GRID = "Zip\n1 . . .\n. . 3 .\n. . . .\n4 . . 2";
const [open, walled] = [GRID, `${GRID}\nWalls: r2c1-r2c2`].map((text) => readPuzzle(text).puzzle);
const position = readPosition(open, "R3 D3 L");

test("a board with a path on it is read back from a terminal and from emoji", () => {
  const emoji = Object.fromEntries([...emojiTiles().keys()].map((name) => [name, `<:${name}:1>`]));
  const texts = [
    renderText(open, { position }),
    renderEmoji(open, { position }),
    renderEmoji(open, { position, emoji }),
  ];
  expect(texts[0]).toMatch(/1→│ → │ → │ ↓ ┃/);
  expect(texts[2]).toContain("<:v1:1><:z10:1><:z10:1><:z12:1>");
  for (const text of texts) expect(readPuzzle(text).puzzle).toEqual(open);
});

test("walls are never silently lost", () => {
  const emoji = Object.fromEntries([...emojiTiles().keys()].map((name) => [name, `<:${name}:1>`]));
  const tiled = renderEmoji(walled, { emoji, position });
  expect(tiled.match(/\w+_\w+/g)).toEqual(["ee_r"]);
  expect(() => readPuzzle(tiled)).toThrow();
  expect(renderEmoji(walled)).toBeNull();
  expect(() => readPuzzle(renderText(walled))).toThrow("cannot be read from a drawing");
  expect(cellLabels(walled)[4]).toContain("wall towards r2c2");
});
