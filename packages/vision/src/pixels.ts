import { LIMITS, PuzzleError } from "@gridwright/core";
import { type Colour, fromRgb } from "./colour.ts";

/** A canvas's `ImageData` will do. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and alpha for each pixel, in reading order. */
  readonly data: Uint8Array | Uint8ClampedArray;
}

export function checkPixels({ width, height, data }: Pixels): void {
  if (width * height > LIMITS.imagePixels) {
    const limit = `${LIMITS.imagePixels / 1e6} million`;
    throw new PuzzleError("too-large", `The picture has more than ${limit} pixels.`);
  }
  if (Math.max(width, height) > LIMITS.imageSide) {
    throw new PuzzleError(
      "too-large",
      `The picture has a side of more than ${LIMITS.imageSide} pixels.`,
    );
  }
  const hasSides = [width, height].every((side) => Number.isInteger(side) && side > 0);
  if (!hasSides || data?.length !== width * height * 4) {
    const message = "Expected a width, a height and four bytes of data for each pixel.";
    throw new PuzzleError("invalid-request", message);
  }
}

/** The picture as it looks on white paper. */
export function opaque(pixels: Pixels): Pixels {
  const source = pixels.data;
  let data = source;
  for (let at = 0; at < source.length; at += 4) {
    const alpha = source[at + 3];
    if (alpha === 255) continue;
    if (data === source) data = new Uint8Array(source);
    for (let byte = at; byte < at + 3; byte++) {
      data[byte] = 255 - ((255 - source[byte]) * alpha) / 255;
    }
  }
  return { width: pixels.width, height: pixels.height, data };
}

/** Each square of `factor` pixels a side becomes their mean. */
export function shrunk(pixels: Pixels, factor: number): Pixels {
  if (factor === 1) return pixels;
  const source = pixels.data;
  const width = Math.floor(pixels.width / factor);
  const height = Math.floor(pixels.height / factor);
  const data = new Uint8Array(width * height * 4);
  const area = factor * factor;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let line = y * factor; line < (y + 1) * factor; line++) {
        const start = (line * pixels.width + x * factor) * 4;
        for (let at = start; at < start + factor * 4; at += 4) {
          red += source[at];
          green += source[at + 1];
          blue += source[at + 2];
        }
      }
      const to = (y * width + x) * 4;
      data[to] = red / area;
      data[to + 1] = green / area;
      data[to + 2] = blue / area;
    }
  }
  return { width, height, data };
}

/** The pixel that holds a point, or the nearest one. */
export function colourAt({ width, height, data }: Pixels, x: number, y: number): Colour {
  const column = Math.max(0, Math.min(width - 1, Math.floor(x)));
  const row = Math.max(0, Math.min(height - 1, Math.floor(y)));
  const at = (row * width + column) * 4;
  return fromRgb(data[at], data[at + 1], data[at + 2]);
}

function lumaOf(data: Pixels["data"], pixel: number): number {
  return 0.299 * data[4 * pixel] + 0.587 * data[4 * pixel + 1] + 0.114 * data[4 * pixel + 2];
}

/** The brightness at a point, blended from the four pixels round it. */
export function lumaAt({ width, height, data }: Pixels, x: number, y: number): number {
  const across = Math.max(0, Math.min(width - 1, x - 0.5));
  const down = Math.max(0, Math.min(height - 1, y - 0.5));
  const rightward = across - (across | 0);
  const downward = down - (down | 0);
  const upper = (down | 0) * width + (across | 0);
  const lower = downward > 0 ? upper + width : upper;
  const right = rightward > 0 ? 1 : 0;
  const above = lumaOf(data, upper) * (1 - rightward) + lumaOf(data, upper + right) * rightward;
  const below = lumaOf(data, lower) * (1 - rightward) + lumaOf(data, lower + right) * rightward;
  return above * (1 - downward) + below * downward;
}
