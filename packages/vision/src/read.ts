import { PuzzleError, type Reading } from "@gridwright/core";
import { type Outcome, readGrid } from "./board/read-grid.ts";
import { findGrids, sideOf } from "./grid/find.ts";
import { checkPixels, opaque, type Pixels } from "./pixels.ts";

/** Grids are looked for in a copy of about this many pixels first, and never in more than the most. */
const FIRST_PIXELS = 1_200_000;
const MOST_PIXELS = 10_000_000;
const MOST_GRIDS = 24;
/** A board this much narrower than another is a thumbnail, or an example beside the rules. */
const LESSER = 0.75;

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

interface Sighting {
  readonly side: number;
  readonly outcome: Outcome;
}

function sightings(pixels: Pixels, factor: number): Sighting[] {
  const found: Sighting[] = [];
  for (const grid of findGrids(pixels, factor).slice(0, MOST_GRIDS)) {
    const side = sideOf(grid);
    if (found.length > 0 && side < found[0].side * LESSER) break;
    const outcome = readGrid(pixels, grid);
    if (outcome) found.push({ side, outcome });
  }
  return found;
}

/** Finds the Queens board in a screenshot, with any queens and crosses on it. It never guesses. */
export function readScreenshot(pixels: Pixels): Reading {
  checkPixels(pixels);
  const picture = opaque(pixels);
  let doubted: { side: number; doubt: string } | undefined;
  for (const factor of shrinkFactors(picture)) {
    const readings: Reading[] = [];
    for (const { side, outcome } of sightings(picture, factor)) {
      if ("doubt" in outcome) doubted ??= { side, doubt: outcome.doubt };
      else if (side >= (doubted?.side ?? 0) * LESSER) readings.push(outcome.reading);
    }
    const boards = new Set(readings.map(({ puzzle }) => JSON.stringify(puzzle)));
    if (boards.size > 1) throw new PuzzleError("unreadable", TWO_BOARDS);
    if (boards.size === 1) return readings[0];
  }
  throw new PuzzleError("unreadable", doubted?.doubt ?? NO_BOARD);
}
