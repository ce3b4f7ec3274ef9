// The public surface: every later release keeps what is exported here working.
export type { Pixels } from "./pixels.ts";
export { readScreenshot } from "./read.ts";
