// The public surface: every later release keeps what is exported here working.

export { readPicture } from "./picture.ts";
export type { Pixels } from "./pixels.ts";
export type { PictureOptions } from "./regions/find.ts";
export { readScreenshot } from "./regions/find.ts";
