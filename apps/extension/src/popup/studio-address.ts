import { writePosition, writePuzzle } from "@gridwright/core";
import type { Board } from "../board.ts";

/** The studio is packed in the extension, so this needs no server. */
const STUDIO = "studio/index.html";

const puzzlePart = ({ puzzle }: Board) =>
  `puzzle=${encodeURIComponent(writePuzzle(puzzle, "text"))}`;

export function playAddress(board?: Board): string {
  if (!board) return STUDIO;
  const position = encodeURIComponent(writePosition(board.puzzle, board.position));
  return `${STUDIO}#${puzzlePart(board)}&position=${position}`;
}

export function editAddress(board: Board): string {
  return `${STUDIO}#create&${puzzlePart(board)}`;
}
