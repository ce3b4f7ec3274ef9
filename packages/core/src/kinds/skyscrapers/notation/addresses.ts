import { inRows } from "../../../grid/board.ts";
import { lossy, unreadable } from "../../../reading/attempt.ts";
import type { PuzzlinkNotation, TathamNotation } from "../../../reading/notation.ts";
import {
  PUZZLINK_NUMBERS,
  readAllRuns,
  readRuns,
  TATHAM_NUMBERS,
  writeRuns,
} from "../../../reading/run-lengths.ts";
import { checkSize } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "../puzzle.ts";

const TATHAM_LARGEST = 9;

function puzzleOf(
  size: number,
  clues: readonly unknown[],
  givens?: readonly number[],
): SkyscrapersPuzzle {
  const [top, bottom, left, right] = inRows(clues, size);
  return form.fromJson({ top, bottom, left, right, grid: givens && inRows(givens, size) });
}

const cluesOf = (puzzle: SkyscrapersPuzzle) => SIDES.flatMap((side) => puzzle[side]);

export const tatham: TathamNotation<SkyscrapersPuzzle> = {
  game: "towers",
  pattern: /^\d+(?:d[a-z])?:\d*\//,
  read(parameters, description) {
    const size = Number.parseInt(parameters, 10);
    checkSize("skyscrapers", size, LIMITS.boardSize.skyscrapers);
    const [edges, ...grid] = description.split(",");
    const clues = edges.split("/");
    if (clues.length !== 4 * size)
      throw unreadable(`Expected ${4 * size} clues, found ${clues.length}.`);
    const givens =
      grid.length > 0 ? readAllRuns(TATHAM_NUMBERS, grid.join(","), size * size) : undefined;
    return puzzleOf(size, clues, givens);
  },
  write(puzzle) {
    if (puzzle.size > TATHAM_LARGEST)
      throw lossy(`Tatham's towers has at most ${TATHAM_LARGEST} rows.`);
    const givens = puzzle.grid.flat();
    const clues = cluesOf(puzzle)
      .map((clue) => clue || "")
      .join("/");
    return `${puzzle.size}:${clues}${givens.some(Boolean) ? `,${writeRuns(TATHAM_NUMBERS, givens)}` : ""}`;
  },
};

export const puzzlink: PuzzlinkNotation<SkyscrapersPuzzle> = {
  types: ["skyscrapers", "skyscraper", "building"],
  read(size, data) {
    checkSize("skyscrapers", size, LIMITS.boardSize.skyscrapers);
    const [clues, rest] = readRuns(PUZZLINK_NUMBERS, data, 4 * size);
    return puzzleOf(
      size,
      clues,
      rest ? readAllRuns(PUZZLINK_NUMBERS, rest, size * size) : undefined,
    );
  },
  write(puzzle) {
    const givens = puzzle.grid.flat();
    return (
      writeRuns(PUZZLINK_NUMBERS, cluesOf(puzzle)) +
      (givens.some(Boolean) ? writeRuns(PUZZLINK_NUMBERS, givens) : "")
    );
  },
};
