import { diagnose, hint, type Position, type Puzzle } from "@gridwright/core";
import { withGivens } from "@gridwright/core/internal";
import { readScreenshot } from "@gridwright/vision";
import type { Board } from "../board.ts";

/** Decoded by hand, since the extension's policy allows no `fetch`, even of a data address. */
async function pixelsOf(dataAddress: string): Promise<ImageData> {
  const text = atob(dataAddress.slice(dataAddress.indexOf(",") + 1));
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  const picture = await createImageBitmap(new Blob([bytes]));
  const { width, height } = picture;
  const context = new OffscreenCanvas(width, height).getContext("2d");
  if (!context) throw new Error("The browser gave no canvas to read the picture on.");
  context.drawImage(picture, 0, 0);
  return context.getImageData(0, 0, width, height);
}

export const TASKS = {
  async readCapture(dataAddress: string): Promise<Board> {
    const reading = readScreenshot(await pixelsOf(dataAddress));
    const puzzle = reading.puzzle as Puzzle;
    return { puzzle, position: withGivens(puzzle, reading.position), source: "picture" };
  },
  diagnose: (puzzle: Puzzle) => diagnose(puzzle),
  hint: (puzzle: Puzzle, position: Position) => hint(puzzle, position),
};

export type Tasks = typeof TASKS;
