import { expect, test } from "vitest";
import { emojiBoard, emojiOfCells, emojiTiles, renderEmoji } from "../src/index.ts";
import {
  binary,
  EVERY_KIND,
  emptySudoku,
  patchwork,
  playing,
  queens,
  skyscrapers,
  sudoku,
  TILES,
  tango,
} from "./boards.ts";
import { strays } from "./figures.ts";

const withTiles = { emoji: TILES, maxLength: 4000 };

test("no mark hides its region", () => {
  expect(renderEmoji(queens, { position: playing(16, { 0: 0, 1: 1 }) })).toMatchInlineSnapshot(`
    "Queens 4×4
    #️⃣1️⃣2️⃣3️⃣4️⃣
    1️⃣💜🟣🟪🟧
    2️⃣🟪🟦🟧🟧
    3️⃣🟦🟦🟩🟧
    4️⃣🟦🟦🟩🟩"
  `);
});

test("Tango shows its signs, and givens apart from the player's symbols", () => {
  expect(renderEmoji(tango, { position: playing(16, { 1: 1 }) })).toMatchInlineSnapshot(`
    "Tango 4×4 · lines may repeat
    #️⃣1️⃣▪️2️⃣▪️3️⃣▪️4️⃣
    1️⃣🌚✖️☀️▪️⬜▪️🌞
    ▪️▪️▪️🟰▪️▪️▪️▪️
    2️⃣⬜▪️⬜▪️⬜▪️⬜
    ▪️▪️▪️▪️▪️▪️▪️▪️
    3️⃣⬜▪️⬜▪️🌞▪️⬜
    ▪️▪️▪️▪️▪️▪️▪️▪️
    4️⃣🌚▪️⬜▪️⬜▪️⬜"
  `);
});

test("skyscrapers stand in a frame of clues", () => {
  expect(renderEmoji(skyscrapers, { cursor: 1, errors: { cells: [8] } })).toMatchInlineSnapshot(`
    "Skyscrapers 3×3
    ▪️ 3️⃣▪️▪️ ▪️

    ▪️ 1️⃣🔳⬜ 1️⃣ r1 ←
    2️⃣ ⬜⬜⬜ ▪️ r2
    ▪️ ⬜⬜⬜ ▪️ r3 !

    ▪️ ▪️2️⃣▪️ ▪️"
  `);
});

test("the caption carries the rules that the grid cannot show", () => {
  const captions = [binary, { ...binary, uniqueLines: false }, sudoku].map(
    (puzzle) => renderEmoji(puzzle)?.split("\n")[0],
  );
  expect(captions).toEqual([
    "Binary 4×4 · distinct lines",
    "Binary 4×4 · lines may repeat",
    "Diagonal Sudoku 4×4",
  ]);
});

test.each(EVERY_KIND)("%s has a tile for all that it shows", (_, puzzle) => {
  const grid = renderEmoji(puzzle, { ...withTiles, places: [{ cell: 1, value: 1 }], cursor: 2 });
  expect(
    grid
      ?.split("\n")
      .slice(1)
      .join("")
      .replace(/<:\w+:\d+>|▪️|[ ←]/gu, ""),
  ).toBe("");
});

test("11×11 Queens fits 4,000 characters in tiles, with room for other text", () => {
  const grid = renderEmoji(patchwork(11), withTiles) ?? "";
  expect(grid.match(/<:r[a-k]:/g)).toHaveLength(121);
  expect(grid.length).toBeLessThan(3700);
});

test("Unicode takes over when tiles are too long or one is missing", () => {
  const { rb: _, ...incomplete } = TILES;
  expect(renderEmoji(patchwork(9), { emoji: TILES })).toBe(renderEmoji(patchwork(9)));
  expect(renderEmoji(queens, { emoji: incomplete })).toBe(renderEmoji(queens));
  expect(emojiBoard(queens, { emoji: incomplete }).key).toContain("circle");
  expect(emojiBoard(queens, withTiles).key).toBeNull();
  // The key belongs to the emoji that were chosen, however little room there is.
  expect(emojiBoard(queens, { ...withTiles, maxLength: 200 })).toMatchObject({
    key: expect.stringContaining("circle"),
    letters: false,
  });
});

test("a board that cannot be shown whole is not shown", () => {
  expect(renderEmoji(patchwork(10))).toBeNull();
  expect(renderEmoji(patchwork(12), withTiles)).toBeNull();
  expect(renderEmoji(emptySudoku(16), { maxLength: 100_000 })).toBeNull();
  expect(renderEmoji(queens, { maxLength: 20 })).toBeNull();
  expect(renderEmoji(emptySudoku(9), withTiles)).toContain("<:ee:");
});

test("a title is neither markdown nor a mention", () => {
  const [title] = renderEmoji(queens, { title: "# *@everyone* <@1>\n[a](b)" })?.split("\n") ?? [];
  expect(title).toBe("\\# \\*@\u{200b}everyone\\* \\<@\u{200b}1\\> \\[a\\](b)");
});

test("a button shows its cell's region", () => {
  expect(emojiOfCells(queens)[3]).toBe("🟧");
  expect(emojiOfCells(queens, { emoji: TILES, position: playing(16, { 3: 1 }) })[3]).toBe(TILES.qb);
  expect(emojiOfCells(patchwork(10))).toBeNull();
});

test("tiles have names that Discord takes, and each its own picture", () => {
  const tiles = emojiTiles();
  for (const [name, scene] of tiles) {
    expect(name).toMatch(/^\w{2,32}$/);
    expect([scene.width, scene.height, strays(scene)]).toEqual([128, 128, []]);
  }
  expect(new Set([...tiles.values()].map((scene) => JSON.stringify(scene))).size).toBe(tiles.size);
});
