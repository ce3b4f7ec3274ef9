import { crc32 } from "node:zlib";
import { LIMITS } from "@gridwright/core";
import { isImage } from "@gridwright/core/internal";
import { generate } from "@gridwright/generator";
import { readScreenshot } from "@gridwright/vision";
import sharp from "sharp";
import { expect, test } from "vitest";
import { readImage } from "../src/images.ts";
import { renderPng } from "../src/pictures.ts";

const puzzle = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] };
const position = [0, 1, ...Array(13).fill(null), 0];
const png = await renderPng(puzzle, { position });

test.each([
  ["JPEG", (image) => image.jpeg({ quality: 40 })],
  ["progressive JPEG", (image) => image.jpeg({ progressive: true })],
  ["CMYK", (image) => image.toColourspace("cmyk").jpeg()],
  ["a turned photo", (image) => image.rotate(270).withMetadata({ orientation: 6 }).jpeg()],
  ["a picture larger than 4K", (image) => image.resize(3600).jpeg()],
  ["WebP", (image) => image.webp()],
  ["GIF", (image) => image.gif({ effort: 1 })],
  ["a palette", (image) => image.png({ palette: true, effort: 1 })],
  ["16 bits", (image) => image.toColourspace("rgb16").png()],
  ["grey", (image) => image.removeAlpha().toColourspace("b-w").png()],
  ["grey with alpha", (image) => image.ensureAlpha().toColourspace("b-w").png()],
  ["transparent paper", (image) => image.unflatten().png()],
])("reads %s", async (_, save) => {
  const bytes = await save(sharp(png).resize(300)).toBuffer();
  expect(isImage(bytes)).toBe(true);
  expect(await readImage(bytes)).toMatchObject({ puzzle, position });
});

test.each([
  ["light", 9],
  ["dark", 16],
  ["print", 7],
])("reads our own %s picture of size %i", async (theme, size) => {
  const board = generate({ kind: "queens", size, seed: "pictures", difficulty: "easy" });
  const marks = Array.from({ length: size * size }, (_, cell) => (cell % 3 ? null : 0));
  marks[board.solution[0]] = 1;
  const reading = await readImage(
    await renderPng(board, { theme, position: marks, title: "Today" }),
  );
  const cells = board.regions.join("");
  const shown = reading.puzzle.regions.join("");
  const firstOfEach = (letters) => [...letters].map((letter) => letters.indexOf(letter));
  expect(firstOfEach(shown)).toEqual(firstOfEach(cells));
  expect(reading.position).toEqual(marks);
});

test.each(["binary", ...(process.env.LONG_TESTS ? ["sudoku", "skyscrapers"] : [])])(
  "readScreenshot finds no Queens in %s",
  async (kind) => {
    const picture = await renderPng(generate({ kind, seed: "pictures", difficulty: "easy" }));
    const { data, info } = await sharp(picture)
      .ensureAlpha()
      .raw()
      .toBuffer({ resolveWithObject: true });
    expect(() => readScreenshot({ ...info, data })).toThrow(/No Queens board/);
  },
);

test.each(["png", "jpeg", "webp"])("refuses a %s file that is cut short", async (format) => {
  const bytes = await sharp(png).toFormat(format).toBuffer();
  for (const length of [14, Math.floor(bytes.length * 0.9)]) {
    await expect(readImage(bytes.subarray(0, length))).rejects.toThrow(/damaged or cut short/);
  }
});

test("refuses other files without decoding them", async () => {
  for (const text of ["", "AABB", "RIFF0000WAVE", '<svg xmlns="http://www.w3.org/2000/svg"/>']) {
    expect(isImage(Buffer.from(text))).toBe(false);
    await expect(readImage(Buffer.from(text))).rejects.toThrow(/not a PNG/);
  }
});

test("refuses too many bytes, and too many pixels by the header alone", async () => {
  await expect(readImage(new Uint8Array(LIMITS.imageBytes + 1))).rejects.toThrow(/25 MiB/);
  const vast = Buffer.from(png);
  vast.writeUInt32BE(30_000, 16);
  vast.writeUInt32BE(20_000, 20);
  vast.writeUInt32BE(crc32(vast.subarray(12, 29)), 29);
  await expect(readImage(vast)).rejects.toMatchObject({
    code: "too-large",
    message: "The picture is 30000×20000; the limit is 40 million pixels.",
  });
});
