import { LIMITS, type QueensPuzzle, type Reading, solve } from "@gridwright/core";
import { inRows } from "@gridwright/core/internal";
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
} from "./regions.ts";
import { piecesOf, sidesOf } from "./sides.ts";
import { findRooms } from "./walls.ts";

/** A board, or why what looks like one was not read. */
export type Outcome = { readonly reading: Reading } | { readonly doubt: string };

const VALUES = { none: null, unclear: null, cross: 0, queen: 1 } as const;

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

/** Walls and colours each have a say; where they agree, that is one division, and a plain one. */
function divisionsOf(pixels: Pixels, grid: Grid, grounds: Grounds): Division[] {
  const byColour = divisionsByColour(grounds);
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

function choose(divisions: readonly Division[], grid: Grid, marks: readonly Mark[]) {
  const proper = divisions.filter((division) => hasOneSolution(puzzleOf(division, grid.size)));
  if (proper.length > 0) return proper.length === 1 ? proper[0] : undefined;
  const [only] = divisions;
  const isCertain = divisions.length === 1 && only.isPlain && !grid.mayBeCut;
  return isCertain && !isAnotherGame(only, grid.size, marks) ? only : undefined;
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
  const marks = readMarks(looks);
  const chosen = choose(divisionsOf(pixels, grid, grounds), grid, marks);
  if (chosen) return { reading: readingOf(puzzleOf(chosen, size), marks) };
  return colours > Math.max(3, size * 0.6) ? { doubt: doubtAbout(grid) } : undefined;
}
