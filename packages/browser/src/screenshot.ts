import type { Reading } from "@gridwright/core";

/** The board in a picture, in the picture's own colours. Call this in a worker. */
export async function readPicture(picture: Blob): Promise<Reading> {
  const bitmap = await createImageBitmap(picture);
  const { width, height } = bitmap;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot look at pictures.");
  context.drawImage(bitmap, 0, 0);
  bitmap.close();
  const { data } = context.getImageData(0, 0, width, height);
  const vision = await import("@gridwright/vision");
  return vision.readPicture({ width, height, data }, { colours: true });
}
