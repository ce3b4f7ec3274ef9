// Runs in the worker.
import type { Reading } from "@gridwright/core";
import { readScreenshot } from "@gridwright/vision";

export async function readPicture(picture: Blob): Promise<Reading> {
  const bitmap = await createImageBitmap(picture);
  const { width, height } = bitmap;
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot look at pictures.");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  return readScreenshot({ width, height, data: context.getImageData(0, 0, width, height).data });
}
