import { PuzzleError, type Reading } from "@gridwright/core";
import { readGrid } from "./board/read-grid.ts";
import { contains, findGrids, sideOf } from "./grid/find.ts";
import type { Grid } from "./grid/squares.ts";
import { checkPixels, opaque, type Pixels } from "./pixels.ts";

/** Grids are looked for in a copy of about this many pixels first, and never in more than the most. */
const FIRST_PIXELS = 1_200_000;
const MOST_PIXELS = 10_000_000;
const MOST_GRIDS = 24;
/** A board this much narrower than another is a thumbnail, or an example beside the rules. */
const LESSER = 0.6;

const NO_BOARD =
  "No Queens board was found in the picture. It must show the whole board, upright and uncovered.";
const TWO_BOARDS = "The picture shows more than one Queens board. Crop it to the one you mean.";

/** A coarse look is quick, a fine one sees small boards, and the coarsest sees through blur. */
function shrinkFactors({ width, height }: Pixels): number[] {
  const factorFor = (pixels: number) => Math.ceil(Math.sqrt((width * height) / pixels));
  const first = factorFor(FIRST_PIXELS);
  const finer = Math.max(factorFor(MOST_PIXELS), Math.floor(first / 2));
  return [...new Set([first, finer, first * 2])];
}

/** What one picture has shown so far. */
interface Findings {
  /** Boards with one solution and regions in few pieces. They are preferred to odd ones. */
  readonly typical: Reading[];
  readonly odd: Reading[];
  doubt?: string;
  /** In pixels, of all that looked like a board. */
  widest: number;
}

function search(pixels: Pixels, factor: number, findings: Findings): void {
  const boards: Grid[] = [];
  for (const grid of findGrids(pixels, factor).slice(0, MOST_GRIDS)) {
    if (sideOf(grid) < findings.widest * LESSER) return;
    // Inside a region that runs all round a board, the rest is a board too.
    if (boards.some((board) => board.size > grid.size && contains(board, grid))) continue;
    const outcome = readGrid(pixels, grid);
    if (!outcome) continue;
    if ("reading" in outcome && outcome.isTypical) boards.push(grid);
    const isFirst = findings.typical.length + findings.odd.length === 0;
    findings.widest = Math.max(findings.widest, sideOf(grid));
    if ("reading" in outcome) findings[outcome.isTypical ? "typical" : "odd"].push(outcome.reading);
    // Part of a cut board, or a coarser look at it, might pass for a whole one.
    else if (outcome.isCut && isFirst) throw new PuzzleError("unreadable", outcome.doubt);
    else findings.doubt ??= outcome.doubt;
  }
}

/** Finds the Queens board in a screenshot, with any queens and crosses on it. It never guesses. */
export function readScreenshot(pixels: Pixels): Reading {
  checkPixels(pixels);
  const picture = opaque(pixels);
  const findings: Findings = { typical: [], odd: [], widest: 0 };
  for (const factor of shrinkFactors(picture)) {
    search(picture, factor, findings);
    const readings = findings.typical.length > 0 ? findings.typical : findings.odd;
    const boards = new Set(readings.map(({ puzzle }) => JSON.stringify(puzzle)));
    if (boards.size > 1) throw new PuzzleError("unreadable", TWO_BOARDS);
    if (boards.size === 1) return readings[0];
  }
  throw new PuzzleError("unreadable", findings.doubt ?? NO_BOARD);
}
