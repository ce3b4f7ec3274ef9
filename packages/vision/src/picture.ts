import { PuzzleError, type Reading } from "@gridwright/core";
import { GridFinder, sideOf } from "./grid/find.ts";
import { checkPixels, opaque, type Pixels } from "./pixels.ts";
import { type Board, findRegions, type PictureOptions, readingOf } from "./regions/find.ts";
import { readSymbols } from "./symbols.ts";

const NO_BOARD =
  "No puzzle was found in the picture. It must show one whole board, with nothing over it. You can also type the board.";

/** As a share of the shorter side of the picture. */
const LARGE = 0.3;

/** A camera never gives the same colour to many pixels in a row, and a screenshot nearly always. */
function hasFlatAreas({ data }: Pixels): boolean {
  const stride = 4 * Math.max(1, Math.floor(data.length / 4 / 5003));
  const isSame = (at: number, other: number) =>
    [0, 1, 2].every((byte) => data[at + byte] === data[other + byte]);
  let flat = 0;
  for (let at = 0; at < data.length; at += stride)
    if (isSame(at, at + 36) && isSame(at, at + 68)) flat++;
  return flat > (0.3 * data.length) / stride;
}

/**
 * Finds a board of any kind in a screenshot, or a Sudoku in a photograph. It never guesses: when
 * it is unsure, its `PuzzleError` has what it read as `draft`, and the doubtful cells as `place.spot`.
 */
export function readPicture(picture: Pixels, options?: PictureOptions): Reading {
  checkPixels(picture);
  const finder = new GridFinder(opaque(picture));
  const isFlat = hasFlatAreas(finder.pixels);
  // A few pixels of one symbol can pass for a tiny board of regions, so a small one waits its turn.
  const isLarge = (board?: Board) =>
    board && sideOf(board.grid) >= LARGE * Math.min(picture.width, picture.height);
  const regions = isFlat ? findRegions(finder, true) : undefined;
  if (regions?.board?.isTypical && isLarge(regions.board)) return readingOf(regions.board, options);
  const symbols = readSymbols(finder, isFlat);
  if (symbols && "notation" in symbols) return symbols;
  const { board, doubt } = regions ?? findRegions(finder, true);
  if (board && (isLarge(board) || (isFlat && !symbols?.isClear))) return readingOf(board, options);
  if (symbols && (symbols.isClear || !doubt)) throw symbols.error;
  throw doubt ?? new PuzzleError("unreadable", NO_BOARD);
}
