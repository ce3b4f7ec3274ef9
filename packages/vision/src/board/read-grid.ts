import { LIMITS, type QueensPuzzle, type Reading, solve } from "@gridwright/core";
import { inRows } from "@gridwright/core/internal";
import { sideOf } from "../grid/find.ts";
import type { Grid } from "../grid/squares.ts";
import type { Pixels } from "../pixels.ts";
import { lookAtCells } from "./cells.ts";
import { type Mark, readMarks } from "./marks.ts";
import {
  countColours,
  type Division,
  divisionByWalls,
  divisionsByColour,
  type Grounds,
  isPatchy,
} from "./regions.ts";
import { piecesOf, sidesOf } from "./sides.ts";
import { findRooms } from "./walls.ts";

/** A board, or why what looks like one was not read. */
export type Outcome =
  { readonly reading: Reading; readonly isProper: boolean } | { readonly doubt: string };

/** In pixels. Smaller patterns turn up by chance, and only one solution can vouch for them. */
const SMALLEST_PLAIN_BOARD = 120;

const VALUES = { none: null, cross: 0, queen: 1 } as const;

function lettered({ labels }: Division): string {
  const order = [...new Set(labels)];
  return labels.map((label) => String.fromCharCode(65 + order.indexOf(label))).join("");
}

function puzzleOf(division: Division, size: number): QueensPuzzle {
  const regions = inRows([...lettered(division)], size).map((row) => row.join(""));
  return { kind: "queens", size, regions };
}

function hasOneSolution(puzzle: QueensPuzzle): boolean {
  const { count, gaveUp } = solve(puzzle, { maxSteps: LIMITS.trialSteps });
  return count === 1 && !gaveUp;
}

function distinct(divisions: readonly Division[]): Division[] {
  const spellings = divisions.map(lettered);
  return divisions.filter((_, index) => spellings.indexOf(spellings[index]) === index);
}

/** Walls and colours each have a say; where they agree, that is one division, and a plain one. */
function divisionsOf(pixels: Pixels, grid: Grid, grounds: Grounds): Division[] {
  const byColour = distinct(divisionsByColour(grounds));
  const rooms = findRooms(pixels, grid, grounds.colours);
  const byWalls = rooms && divisionByWalls(grounds, rooms);
  if (!byWalls) return byColour;
  const agree = byColour.some((division) => lettered(division) === lettered(byWalls));
  if (agree) return [{ ...byWalls, isPlain: true }];
  return rooms.length === grid.size ? [byWalls] : [byWalls, ...byColour];
}

/** A mosaic has too many pieces, and a Sudoku has equal regions with something written in them. */
function isAnotherGame({ labels }: Division, size: number, marks: readonly Mark[]): boolean {
  const pieces = piecesOf(
    size,
    sidesOf(size).filter(([a, b]) => labels[a] === labels[b]),
  );
  if (pieces.length > size + (size * size) / 8) return true;
  return pieces.every(({ length }) => length === size) && marks.some((mark) => mark !== "none");
}

function readingOf(puzzle: QueensPuzzle, marks: readonly Mark[]): Reading {
  const bare = { puzzle, notation: "a screenshot", assumptions: [] };
  if (marks.filter((mark) => mark === "queen").length > 2 * puzzle.size) {
    return { ...bare, assumptions: ["the marks in the cells are not queens or crosses"] };
  }
  const position = marks.map((mark) => VALUES[mark]);
  return position.some((value) => value !== null) ? { ...bare, position } : bare;
}

function doubtAbout({ size, mayBeCut }: Grid): string {
  const advice = mayBeCut
    ? "it may be cut off. Take a screenshot of the whole board"
    : `its ${size} regions cannot be told apart for certain. Try a larger, sharper screenshot`;
  return `The picture shows a ${size}×${size} grid, but ${advice}, or paste the board as letters.`;
}

/** Nothing, if the grid is not like a Queens board at all. */
export function readGrid(pixels: Pixels, grid: Grid): Outcome | undefined {
  const { size } = grid;
  const looks = lookAtCells(pixels, grid);
  if (!looks) return undefined;
  const grounds = { size, colours: looks.map(({ ground }) => ground) };
  const colours = countColours(grounds);
  if (colours > 2 * size + 2) return undefined;
  const divisions = divisionsOf(pixels, grid, grounds);
  const marks = divisions.length > 0 ? readMarks(pixels, grid, grounds.colours) : [];
  const found = (division: Division, isProper: boolean) => ({
    reading: readingOf(puzzleOf(division, size), marks),
    isProper,
  });
  const proper = divisions.filter((division) => hasOneSolution(puzzleOf(division, size)));
  if (proper.length === 1) return found(proper[0], true);
  if (divisions.length === 1) {
    const [only] = divisions;
    if (isAnotherGame(only, size, marks)) return undefined;
    const isInFullView = !grid.mayBeCut && sideOf(grid) >= SMALLEST_PLAIN_BOARD;
    if (only.isPlain && isInFullView && looks.every(({ isPlain }) => isPlain))
      return found(only, false);
  }
  const isBoardLike = colours > Math.max(3, size * 0.6) && isPatchy(grounds);
  return isBoardLike ? { doubt: doubtAbout(grid) } : undefined;
}
