import { PuzzleError, type Reading } from "@gridwright/core";
import { checkOptions } from "@gridwright/core/internal";
import { contains, GridFinder, sharesCells, sideOf } from "../grid/find.ts";
import type { Grid } from "../grid/squares.ts";
import { checkPixels, opaque, type Pixels } from "../pixels.ts";
import { type RegionColours, readGrid } from "./read-grid.ts";

const MOST_GRIDS = 24;
/** A board this much narrower than another is a thumbnail, or an example beside the rules. */
const LESSER = 0.6;

const NO_BOARD =
  "No Queens board was found in the picture. It must show the whole board, upright and uncovered.";
const TWO_BOARDS = "The picture shows more than one Queens board. Crop it to the one you mean.";

export interface Board {
  readonly grid: Grid;
  readonly reading: Reading;
  readonly colours?: RegionColours;
  /** With one solution, and regions in few pieces. */
  readonly isTypical: boolean;
}

/** What one picture has shown so far. */
interface Findings {
  readonly boards: Board[];
  /** Part of a cut board, or a coarser look at it, might pass for a whole one. */
  readonly cut: Grid[];
  doubt?: PuzzleError;
  /** In pixels, of all that looked like a board. */
  widest: number;
}

/** Part of a board can have as many colours as rows, and one solution too. */
function isPartOf(grid: Grid, board: Board): boolean {
  const isSure = board.isTypical || board.grid.fit === "clear";
  return isSure && board.grid.size > grid.size && contains(board.grid, grid);
}

function search(finder: GridFinder, factor: number, findings: Findings, withStars: boolean): void {
  const { boards, cut } = findings;
  for (const grid of finder.find(factor).slice(0, MOST_GRIDS)) {
    if (sideOf(grid) < findings.widest * LESSER) return;
    if (boards.some((board) => isPartOf(grid, board))) continue;
    if (cut.some((other) => contains(other, grid) || sharesCells(other, grid))) continue;
    const outcome = readGrid(finder.pixels, grid, withStars);
    if (!outcome) continue;
    findings.widest = Math.max(findings.widest, sideOf(grid));
    if ("reading" in outcome) boards.push({ ...outcome, grid });
    else if (outcome.isCut && boards.length === 0) {
      cut.push(grid);
      findings.doubt = outcome.doubt;
    } else findings.doubt ??= outcome.doubt;
  }
}

function soleBoard({ boards, widest }: Findings, isTypical: boolean): Board | undefined {
  const found = boards.filter(
    (board) => board.isTypical === isTypical && sideOf(board.grid) >= widest * LESSER,
  );
  const puzzles = new Set(found.map(({ reading }) => JSON.stringify(reading.puzzle)));
  if (puzzles.size > 1) throw new PuzzleError("unreadable", TWO_BOARDS);
  return found[0];
}

/** The Queens board, or with `withStars` the Star Battle, or else why a likely one was not read. */
export function findRegions(
  finder: GridFinder,
  withStars: boolean,
): { board?: Board; doubt?: PuzzleError } {
  const findings: Findings = { boards: [], cut: [], widest: 0 };
  for (const factor of finder.factors) {
    search(finder, factor, findings, withStars);
    const typical = soleBoard(findings, true);
    if (typical) return { board: typical };
  }
  // A board without a unique solution cannot confirm its own reading, so it is accepted only when
  // no other reading works.
  return { board: soleBoard(findings, false), doubt: findings.doubt };
}

export interface PictureOptions {
  /** Gives a Queens puzzle the colours that its regions have in the picture. */
  readonly colours?: boolean;
}

export function readingOf({ reading, colours }: Board, options?: PictureOptions): Reading {
  checkOptions(options, ["colours"]);
  if (!options?.colours || !colours || reading.puzzle.kind !== "queens") return reading;
  return { ...reading, puzzle: { ...reading.puzzle, colours } };
}

/** Finds the Queens board in a screenshot, with any queens and crosses on it. It never guesses. */
export function readScreenshot(pixels: Pixels, options?: PictureOptions): Reading {
  checkPixels(pixels);
  const { board, doubt } = findRegions(new GridFinder(opaque(pixels)), false);
  if (!board) throw doubt ?? new PuzzleError("unreadable", NO_BOARD);
  return readingOf(board, options);
}
