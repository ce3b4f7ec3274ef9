import sharp from "sharp";
import { expect, test } from "vitest";
import { readScreenshot } from "../src/index.ts";

test("a board keeps the picture's colours when they are asked for", async () => {
  const colours = { A: "#bba3e2", B: "#ffc992", C: "#06beff", D: "#b3dfa0" };
  const cells = [..."AABBACBBCCDBCDDD"].map((letter, cell) => {
    const [x, y] = [30 + 50 * (cell % 4), 30 + 50 * Math.floor(cell / 4)];
    return `<rect x="${x}" y="${y}" width="50" height="50" fill="${colours[letter]}" stroke="#000" stroke-width="2"/>`;
  });
  const picture = `<svg width="260" height="260"><rect width="260" height="260" fill="#fff"/>${cells.join("")}</svg>`;
  const data = await sharp(Buffer.from(picture)).ensureAlpha().raw().toBuffer();
  const pixels = { width: 260, height: 260, data };
  expect(readScreenshot(pixels, { colours: true }).puzzle.colours).toEqual(colours);
  expect(readScreenshot(pixels).puzzle.colours).toBeUndefined();
});
