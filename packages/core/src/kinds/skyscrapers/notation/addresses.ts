import { inRows } from "../../../grid/board.ts";
import { lossy, unreadable } from "../../../notation/attempt.ts";
import type { PuzzlinkNotation, TathamNotation } from "../../../notation/notation.ts";
import {
  PUZZLINK_NUMBERS,
  readAllRuns,
  readRuns,
  squareSide,
  TATHAM_NUMBERS,
  writeRuns,
} from "../../../notation/run-lengths.ts";
import { checkSize } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "../puzzle.ts";

const TATHAM_LARGEST = 9;

function puzzleOf(size: number, clues: readonly unknown[], givens?: number[]): SkyscrapersPuzzle {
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
    const clues = cluesOf(puzzle).map((clue) => clue || "");
    const grid = givens.some(Boolean) ? `,${writeRuns(TATHAM_NUMBERS, givens)}` : "";
    return `${puzzle.size}:${clues.join("/")}${grid}`;
  },
};

export const puzzlink: PuzzlinkNotation<SkyscrapersPuzzle> = {
  types: ["skyscrapers", "skyscraper", "building"],
  read(shape, data) {
    const size = squareSide("skyscrapers", shape, LIMITS.boardSize.skyscrapers);
    const [clues, rest] = readRuns(PUZZLINK_NUMBERS, data, 4 * size);
    const givens = rest ? readAllRuns(PUZZLINK_NUMBERS, rest, size * size) : undefined;
    return puzzleOf(size, clues, givens);
  },
  readFile({ rows }, lines) {
    const frame = lines.slice(0, rows + 2);
    const inner = frame.slice(1, -1);
    const [top, bottom] = [0, -1].map((at) => frame.at(at)?.slice(1, -1));
    const [left, right] = [0, -1].map((at) => inner.map((row) => row.at(at)));
    // A given has a q before it. Any other number inside the frame is the player's.
    const givenIn = (cell: string) => (cell.startsWith("q") ? cell.slice(1) : 0);
    const grid = inner.map((row) => row.slice(1, -1).map(givenIn));
    return form.fromJson({ size: rows, top, bottom, left, right, grid });
  },
  write(puzzle) {
    const givens = puzzle.grid.flat();
    const grid = givens.some(Boolean) ? writeRuns(PUZZLINK_NUMBERS, givens) : "";
    return writeRuns(PUZZLINK_NUMBERS, cluesOf(puzzle)) + grid;
  },
};
