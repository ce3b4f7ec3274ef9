// The public surface: every later release keeps what is exported here working.

export { readPicture } from "./picture.ts";
export type { Pixels } from "./pixels.ts";
export type { PictureOptions } from "./read.ts";
export { readScreenshot } from "./read.ts";
