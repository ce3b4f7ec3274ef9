import {
  inRows,
  LIMITS,
  type Puzzle,
  PuzzleError,
  type QueensPuzzle,
  type Reading,
  solve,
} from "@gridwright/core";
import { type Colour, distance, medianColour } from "../colour.ts";
import { unsure } from "../doubt.ts";
import { sideOf } from "../grid/find.ts";
import { isRectangle, piecesOf, sidesOf, square } from "../grid/sides.ts";
import type { Grid } from "../grid/squares.ts";
import type { Pixels } from "../pixels.ts";
import { lookAtCells } from "./cells.ts";
import { goesOn, isCroppedEvenly, isFramed, takesInMargin } from "./margin.ts";
import { type Mark, readMarks } from "./marks.ts";
import {
  countColours,
  type Division,
  divisionByWalls,
  divisionsByColour,
  type Grounds,
  isPatchy,
  nearestDivision,
} from "./regions.ts";
import { findRooms } from "./walls.ts";

export type RegionColours = QueensPuzzle["colours"];

/** A board, or why what looks like one was not read. */
export type Outcome =
  | { readonly reading: Reading; readonly isTypical: boolean; readonly colours?: RegionColours }
  | { readonly doubt: PuzzleError; readonly isCut?: boolean };

/** In pixels. Smaller patterns turn up by chance, and only one solution can vouch for them. */
const SMALLEST_PLAIN_BOARD = 120;

const UNCROPPED = "no row or column lies past the picture's edge";
const OTHER_MARKS = "the marks in the cells are not queens or crosses";

const VALUES = { none: null, cross: 0, queen: 1 } as const;

function lettered({ labels }: Pick<Division, "labels">): string {
  const order = [...new Set(labels)];
  return labels.map((label) => String.fromCharCode(65 + order.indexOf(label))).join("");
}

function puzzleOf(division: Pick<Division, "labels">, size: number): QueensPuzzle {
  const regions = inRows([...lettered(division)], size).map((row) => row.join(""));
  return { kind: "queens", size, regions };
}

/** Regions whose colours are nearer than this are told apart by their walls alone. */
const ALIKE = 4;

function hexOf([luma, blue, red]: Colour): string {
  const [r, b] = [luma + red / 0.713, luma + blue / 0.564];
  const channels = [r, (luma - 0.299 * r - 0.114 * b) / 0.587, b];
  const bytes = Array.from(Uint8ClampedArray.from(channels), (byte) => byte.toString(16));
  return `#${bytes.map((byte) => byte.padStart(2, "0")).join("")}`;
}

/** Each region's colour in the picture, if no two regions look alike. */
function regionColours({ regions }: QueensPuzzle, grounds: Grounds): RegionColours {
  const cells = regions.join("");
  const letters = [...new Set(cells)];
  const colours = letters.map((letter) =>
    medianColour(grounds.colours.filter((_, cell) => cells[cell] === letter)),
  );
  const hasTwin = (colour: Colour, index: number) =>
    colours.slice(0, index).some((other) => distance(colour, other) < ALIKE);
  if (colours.some(hasTwin)) return undefined;
  return Object.fromEntries(letters.map((letter, index) => [letter, hexOf(colours[index])]));
}

/** Up to two. A search that gives up vouches for nothing, so it counts as none. */
function countSolutions(puzzle: Puzzle): number {
  const { count, gaveUp } = solve(puzzle, { maxSteps: LIMITS.trialSteps });
  return gaveUp ? 0 : count;
}

/** The same regions with two or three stars a line, if that leaves exactly one solution. */
function starBattleOn({ size, regions }: QueensPuzzle): Puzzle | undefined {
  return [2, 3]
    .filter((stars) => size >= 4 * stars && size <= LIMITS.boardSize.stars.max)
    .map((stars): Puzzle => ({ kind: "stars", size, stars, regions }))
    .find((puzzle) => countSolutions(puzzle) === 1);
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

function cornerOfBox(cell: number): number {
  return cell - (cell % 27) + (cell % 9) - (cell % 3);
}

/** A mosaic has too many pieces. Sudoku has equal regions and Patches rectangles, with writing in them. */
function isLikeAnotherGame({ labels }: Division, size: number, marks: readonly Mark[]): boolean {
  const pieces = piecesOf(
    square(size),
    sidesOf(square(size)).filter(([a, b]) => labels[a] === labels[b]),
  );
  if (pieces.length > size + (size * size) / 8) return true;
  const isMarked = marks.some((mark) => mark !== "none");
  if (isMarked && pieces.every((piece) => isRectangle(square(size), piece))) return true;
  if (pieces.some(({ length }) => length !== size)) return false;
  const hasNineBoxes =
    size === 9 && labels.every((label, cell) => label === labels[cornerOfBox(cell)]);
  return hasNineBoxes || isMarked;
}

function readingOf(
  puzzle: Puzzle,
  mostPieces: number,
  marks: readonly Mark[],
  assumptions: string[],
): Reading {
  const bare = { puzzle, notation: "a screenshot", assumptions };
  if (marks.filter((mark) => mark === "queen").length > mostPieces) {
    return { ...bare, assumptions: [...assumptions, OTHER_MARKS] };
  }
  const position = marks.map((mark) => VALUES[mark]);
  return position.some((value) => value !== null) ? { ...bare, position } : bare;
}

function doubt({ size }: Grid, cause: string, remedy: string) {
  const seen = `The picture shows a grid of ${size}×${size}, but ${cause}.`;
  return {
    doubt: new PuzzleError("unreadable", `${seen} ${remedy}, or paste the board as letters.`),
  };
}

function cutOff(grid: Grid): Outcome {
  const remedy = "Take the whole board with a margin round it";
  return { ...doubt(grid, "it may be cut off", remedy), isCut: true };
}

function unclear(grid: Grid, grounds: Grounds): Outcome | undefined {
  const { size } = grid;
  const isBoardLike = countColours(grounds) > Math.max(3, size * 0.6) && isPatchy(grounds);
  if (!isBoardLike) return undefined;
  const cause = `its ${size} regions cannot be told apart for certain`;
  const nearest = nearestDivision(grounds);
  if (!nearest) return doubt(grid, cause, "Try a larger, sharper picture of the whole board");
  const seen = `The picture shows a grid of ${size}×${size}, but ${cause}.`;
  return { doubt: unsure(seen, puzzleOf(nearest, size), { cells: nearest.doubtful }) };
}

/** Nothing, if the grid is not like a Queens board at all. */
export function readGrid(pixels: Pixels, grid: Grid, withStars: boolean): Outcome | undefined {
  const { size } = grid;
  const looks = lookAtCells(pixels, grid);
  if (!looks) return undefined;
  const grounds = { size, colours: looks.map(({ ground }) => ground) };
  if (countColours(grounds) > 3 * size || takesInMargin(pixels, grid, grounds.colours))
    return undefined;
  const candidates = divisionsOf(pixels, grid, grounds).map((division) => {
    const puzzle = puzzleOf(division, size);
    const solutions = countSolutions(puzzle);
    const stars = withStars && solutions !== 1 ? starBattleOn(puzzle) : undefined;
    return { division, puzzle, stars, solutions: stars ? 1 : solutions };
  });
  const proper = candidates.filter(({ solutions }) => solutions === 1);
  const [chosen, rival] = proper.length > 0 ? proper : candidates;
  if (!chosen || rival) return unclear(grid, grounds);
  const isEnclosed = grid.fit === "clear" || isFramed(pixels, grid);
  // Walls that run into a dark margin look like the lines of more cells.
  if (grid.fit === "cut" && !(isEnclosed && chosen.solutions === 1)) return cutOff(grid);
  if (goesOn(pixels, grid, grounds.colours)) return undefined;

  const marks = readMarks(pixels, grid, grounds.colours);
  const reading = readingOf(
    chosen.stars ?? chosen.puzzle,
    (chosen.stars ? 4 : 2) * size,
    marks,
    isEnclosed ? [] : [UNCROPPED],
  );
  const isOdd = isLikeAnotherGame(chosen.division, size, marks);
  if (isOdd && !isPatchy(grounds)) return undefined;
  const colours = regionColours(chosen.puzzle, grounds);
  if (chosen.solutions === 1) return { reading, colours, isTypical: !isOdd };
  if (isOdd) return undefined;
  const isSharp = sideOf(grid) >= SMALLEST_PLAIN_BOARD && looks.every(({ isPlain }) => isPlain);
  if (!isSharp || !chosen.division.isPlain) return unclear(grid, grounds);
  const isWhole = isEnclosed || isCroppedEvenly(pixels, grid, grounds.colours);
  return isWhole ? { reading, colours, isTypical: false } : cutOff(grid);
}
