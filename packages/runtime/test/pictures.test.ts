import { execFileSync } from "node:child_process";
import type { Puzzle } from "@gridwright/core";
import { boardSize, emojiTiles, printPages, type Scene } from "@gridwright/render";
import { findProgram } from "@gridwright/testing";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { renderPdf, renderPng, scenePng } from "../src/pictures.ts";

// Every test here runs as on a machine without fonts of its own.
vi.stubEnv("DISABLE_SYSTEM_FONTS_LOAD", "1");

const puzzle: Puzzle = { kind: "sudoku", size: 4, grid: "1......2..3.4..." };
const pdftotext = findProgram("pdftotext");

function lettered(text: string, bold = false): Scene {
  const figure = { type: "text", text, bold, x: 20, y: 20, size: 30, fill: "#000000" } as const;
  return { width: 40, height: 40, background: "#ffffff", figures: [figure] };
}

test("a board is drawn at twice its size", async () => {
  const { width, height } = boardSize(puzzle);
  const image = await sharp(await renderPng(puzzle)).metadata();
  expect(image).toMatchObject({ format: "png", width: 2 * width, height: 2 * height });
});

test("a tile keeps Discord's size, and a huge scene is bounded", async () => {
  const [tile] = emojiTiles().values();
  const huge = { ...lettered("A"), width: 100_000, height: 10 };
  expect(await sharp(await scenePng(tile)).metadata()).toMatchObject({ width: 128, height: 128 });
  expect((await sharp(await scenePng(huge)).metadata()).width).toBe(2400);
});

test("Latin, Greek and Cyrillic letters each have a shape of their own", async () => {
  const letters = [..." \u{10fffd}AÉŁőΩλЖяґếἀ×·…"];
  const pictures = await Promise.all(letters.map((letter) => scenePng(lettered(letter))));
  expect(new Set(pictures.map((png) => Buffer.from(png).toString("base64"))).size).toBe(
    letters.length,
  );
});

test("bold is bolder", async () => {
  const brightness = async (bold: boolean) =>
    (await sharp(await scenePng(lettered("8", bold))).stats()).channels[0].mean;
  expect(await brightness(true)).toBeLessThan((await brightness(false)) - 5);
});

test.skipIf(!pdftotext)("a PDF has its pages, and its words stay text", async () => {
  const pages = printPages([{ puzzle }, { puzzle }], {
    perPage: 1,
    title: "Задачи, café",
    code: "2x3->A-B",
  });
  const input = await renderPdf(pages);
  const words = execFileSync(pdftotext as string, ["-", "-"], { input, encoding: "utf8" });
  expect(words.split("\f").filter((page) => page.includes("Задачи, café"))).toHaveLength(2);
  expect(words).toContain("Reprint: 2x3->A-B");
});
