import { readPicture, serveTasks } from "@gridwright/browser";
import {
  diagnose,
  nextHint,
  type Position,
  type Puzzle,
  PuzzleError,
  withGivens,
} from "@gridwright/core";
import type { PageBoard } from "./board.ts";

function pictured(puzzle: Puzzle, position?: Position): PageBoard {
  return { puzzle, position: withGivens(puzzle, position), source: "picture" };
}

const tasks = {
  diagnose: (puzzle: Puzzle) => diagnose(puzzle),
  nextHint,

  async readCapture(dataAddress: string): Promise<PageBoard> {
    // Decoded by hand, since the extension's policy allows no `fetch`, even of a data address.
    const text = atob(dataAddress.slice(dataAddress.indexOf(",") + 1));
    const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
    try {
      const { puzzle, position } = await readPicture(new Blob([bytes]));
      return pictured(puzzle as Puzzle, position);
    } catch (error) {
      if (!(error instanceof PuzzleError && error.draft)) throw error;
      const doubt = { text: error.message.split("\n")[0], spot: error.place.spot };
      return { ...pictured(error.draft as Puzzle), doubt };
    }
  },
};

export type Tasks = typeof tasks;

serveTasks(tasks);
