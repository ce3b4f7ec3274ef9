import { writePosition, writePuzzle } from "@gridwright/core";
import type { Board } from "../board.ts";

/** The studio is packed in the extension, so this needs no server. */
const STUDIO = "studio/index.html";

/** Opens a board with its marks in one of the studio's views. */
export function studioAddress(view: "play" | "create", board?: Board): string {
  if (!board) return STUDIO;
  const puzzle = encodeURIComponent(writePuzzle(board.puzzle, "text"));
  const position = encodeURIComponent(writePosition(board.puzzle, board.position));
  return `${STUDIO}#${view}&puzzle=${puzzle}&position=${position}`;
}
