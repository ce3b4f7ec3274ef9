import { readPicture, serveTasks } from "@gridwright/browser";
import { diagnose, nextHint, type Puzzle, withGivens } from "@gridwright/core";
import type { PageBoard } from "./board.ts";

const tasks = {
  diagnose: (puzzle: Puzzle) => diagnose(puzzle),
  nextHint,

  async readCapture(dataAddress: string): Promise<PageBoard> {
    // Decoded by hand, since the extension's policy allows no `fetch`, even of a data address.
    const text = atob(dataAddress.slice(dataAddress.indexOf(",") + 1));
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    const reading = await readPicture(new Blob([bytes]));
    const puzzle = reading.puzzle as Puzzle;
    return { puzzle, position: withGivens(puzzle, reading.position), source: "picture" };
  },
};

export type Tasks = typeof tasks;

serveTasks(tasks);
