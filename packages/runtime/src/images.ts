import { LIMITS, PuzzleError, type Reading } from "@gridwright/core";
import { isImage } from "@gridwright/core/internal";
import type { Pixels } from "@gridwright/vision";

/** A 4K screen fits. Larger pictures shrink as they are decoded, to bound the memory. */
const DECODED_PIXELS = 10_000_000;

function damaged(): never {
  throw new PuzzleError("unreadable", "The picture's file is damaged or cut short. Save it again.");
}

/** Upright, in eight-bit sRGB with alpha. Of an animation, the first frame. */
async function decode(bytes: Uint8Array): Promise<Pixels> {
  // The native module is slow to load, and most commands read no picture.
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  const image = sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false });
  const { width, height, autoOrient: upright } = await image.metadata().catch(damaged);
  if (width * height > LIMITS.imagePixels) {
    const limit = `${LIMITS.imagePixels / 1e6} million pixels`;
    throw new PuzzleError("too-large", `The picture is ${width}×${height}; the limit is ${limit}.`);
  }
  if (Math.max(width, height) > LIMITS.imageSide) {
    const limit = `${LIMITS.imageSide} pixels a side`;
    throw new PuzzleError("too-large", `The picture is ${width}×${height}; the limit is ${limit}.`);
  }
  const scale = Math.sqrt(DECODED_PIXELS / (width * height));
  if (scale < 1) image.resize({ width: Math.ceil(upright.width * scale), kernel: "linear" });
  const { data, info } = await image
    .toColourspace("srgb")
    .ensureAlpha()
    .raw({ depth: "uchar" })
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  return { width: info.width, height: info.height, data };
}

/** The board in a picture's file. */
export async function readImage(bytes: Uint8Array): Promise<Reading> {
  if (bytes.length > LIMITS.imageBytes) {
    const limit = `${LIMITS.imageBytes / 2 ** 20} MiB`;
    throw new PuzzleError("too-large", `The picture's file is larger than the limit of ${limit}.`);
  }
  if (!isImage(bytes)) {
    throw new PuzzleError("unreadable", "The file is not a PNG, JPEG, WebP or GIF picture.");
  }
  const pixels = await decode(bytes);
  // The glyph network is loaded only when there is a picture for it.
  const { readPicture } = await import("@gridwright/vision");
  return readPicture(pixels);
}
