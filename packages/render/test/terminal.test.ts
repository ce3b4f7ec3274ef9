import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { renderText } from "../src/index.ts";
import { EVERY_KIND, playing, queens, skyscrapers, sudoku, tango } from "./boards.ts";

test("Queens has walls around regions, and marks beside the letters", () => {
  expect(renderText(queens, { position: playing(16, { 0: 0, 1: 1 }) })).toMatchInlineSnapshot(`
    "Queens 4×4
        c1  c2  c3  c4
       ┏━━━━━━━━━━━┳━━━┓
    r1 ┃ A×  A♛  A ┃ B ┃
       ┃   ┏━━━┳━━━┛   ┃
    r2 ┃ A ┃ C ┃ B   B ┃
       ┣━━━┛   ┣━━━┓   ┃
    r3 ┃ C   C ┃ D ┃ B ┃
       ┃       ┃   ┗━━━┫
    r4 ┃ C   C ┃ D   D ┃
       ┗━━━━━━━┻━━━━━━━┛"
  `);
});

test("Tango's signs stand on the lines between cells", () => {
  expect(renderText(tango, { position: playing(16, { 1: 1 }) })).toMatchInlineSnapshot(`
    "Tango 4×4 · lines may repeat
        c1  c2  c3  c4
       ┏━━━┯━━━┯━━━┯━━━┓
    r1 ┃ ☾ × ☼'│ · │ ☼ ┃
       ┠───┼─=─┼───┼───┨
    r2 ┃ · │ · │ · │ · ┃
       ┠───┼───┼───┼───┨
    r3 ┃ · │ · │ ☼ │ · ┃
       ┠───┼───┼───┼───┨
    r4 ┃ ☾ │ · │ · │ · ┃
       ┗━━━┷━━━┷━━━┷━━━┛"
  `);
});

test("a hint's cells, clues and move are flagged without colour", () => {
  const highlight = { cells: [0, 3, 6], clues: [{ side: "top", index: 0 } as const] };
  expect(
    renderText(skyscrapers, { highlight, places: [{ cell: 3, value: 2 }] }),
  ).toMatchInlineSnapshot(`
    "Skyscrapers 3×3
            c1  c2  c3
            *3   ·   ·
           ┏━━━┯━━━┯━━━┓
    r1   · ┃*1 │ · │ · ┃ 1
           ┠───┼───┼───┨
    r2   2 ┃+2'│ · │ · ┃ ·
           ┠───┼───┼───┨
    r3   · ┃*· │ · │ · ┃ ·
           ┗━━━┷━━━┷━━━┛
             ·   2   ·"
  `);
});

test("Sudoku shows its boxes and names its variant", () => {
  expect(renderText(sudoku, { errors: { cells: [0] }, cursor: 1 })).toMatchInlineSnapshot(`
    "Diagonal Sudoku 4×4
        c1  c2  c3  c4
       ┏━━━┯━━━┳━━━┯━━━┓
    r1 ┃!1 │>· ┃ · │ · ┃
       ┠───┼───╂───┼───┨
    r2 ┃ · │ · ┃ · │ 2 ┃
       ┣━━━┿━━━╋━━━┿━━━┫
    r3 ┃ · │ · ┃ 3 │ · ┃
       ┠───┼───╂───┼───┨
    r4 ┃ 4 │ · ┃ · │ · ┃
       ┗━━━┷━━━┻━━━┷━━━┛"
  `);
});

test.each(EVERY_KIND)("colour adds nothing but colour to %s", (_, puzzle) => {
  const coloured = renderText(puzzle, { colour: true, title: "Monday" });
  expect(coloured).toContain("\u{1b}[");
  expect(stripVTControlCharacters(coloured)).toBe(renderText(puzzle, { title: "Monday" }));
});

test("a title cannot steer the terminal", () => {
  const title = "a\u{1b}[2Jb\r\nc\u{9b}d\u{202e}e";
  expect(renderText(queens, { title }).split("\n")[0]).toBe("a [2Jb c d e");
});

test("cells widen for a clue of four characters", () => {
  const clues = [{ cell: [0, 0], area: 100, shape: "square" }];
  const [, , ...lines] = renderText({ kind: "patches", rows: 10, columns: 10, clues }).split("\n");
  expect(lines[1]).toContain("┃100s│");
  expect(new Set(lines.map((line) => line.length)).size).toBe(1);
});
