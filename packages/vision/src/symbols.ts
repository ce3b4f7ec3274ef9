// Reads the kinds that are made of symbols: finds each place where a board may be, and tries each kind there.
import {
  cellName,
  listOf,
  type PuzzleError,
  puzzleInfo,
  type Reading,
  type Shape,
  type Spot,
  type Target,
} from "@gridwright/core";
import { type Decoding, decode } from "./decode.ts";
import { unsure } from "./doubt.ts";
import { BoardView, isFilled } from "./glyphs/board-view.ts";
import type { Lines } from "./grid/edges.ts";
import { extended, isPartial } from "./grid/extent.ts";
import { type GridFinder, sideOf } from "./grid/find.ts";
import { isSameMesh, type Mesh, meshOf, pitchOf, turned } from "./grid/mesh.ts";
import { findUnlinedBoards } from "./grid/unlined.ts";
import { binary } from "./guesses/binary.ts";
import { type Guess, likeliestOf } from "./guesses/guess.ts";
import { skyscrapers, sudoku } from "./guesses/latin.ts";
import { patches } from "./guesses/patches.ts";
import { zip } from "./guesses/zip.ts";
import { sum } from "./numbers.ts";
import { findMeshes } from "./photo/meshes.ts";
import { findRidges } from "./photo/ridges.ts";
import type { Pixels } from "./pixels.ts";

/** Kinds that say most by their drawing come first, and plain numbers last. */
const GUESSERS: readonly ((view: BoardView) => Guess | undefined)[] = [
  binary,
  zip,
  sudoku,
  patches,
  (view) => skyscrapers(view, 0),
  (view) => skyscrapers(view, 1),
];

/** In pixels. The network cannot read a smaller cell. */
const SMALLEST_CELL = 14;
/** Bounds the work on a picture that is full of grids. */
const MOST_CELLS = 900;
/** A misfit below this shows the kind clearly. */
const CLEAR_FIT = 0.03;
const GRIDS_PER_LOOK = 3;
/** The widths at which a photograph is searched: the usual, for a far board, and for a blurred one. */
const PHOTO_SIDES = [640, 1100, 420];

/** Every place where a board may be, with the cheapest and likeliest searches first. */
function* meshesIn(finder: GridFinder, isScreenshot: boolean): Generator<Mesh> {
  const { pixels } = finder;
  const [factor, finer = factor] = finder.factors;
  const unruled: Mesh[] = [];
  function* upright(shrink: number, lines: Lines) {
    const grids = finder.find(shrink, lines).slice(0, GRIDS_PER_LOOK);
    for (const grid of grids.filter((each) => sideOf(each) > sideOf(grids[0]) / 2)) {
      if (grid.isRuled) yield meshOf(grid);
      else unruled.push(meshOf(grid));
    }
  }
  const skewed = (side: number, isDark: boolean) => findMeshes(findRidges(pixels, side, isDark));
  const [usual, far, blurred] = PHOTO_SIDES;
  if (!isScreenshot) yield* skewed(usual, false);
  yield* upright(factor, "plain");
  yield* upright(factor, "faint");
  yield* upright(factor, "covered");
  if (isScreenshot) yield* skewed(usual, false);
  yield* skewed(usual, true);
  const { tiled, framed } = findUnlinedBoards(pixels, factor);
  yield* [...tiled, ...unruled, ...framed];
  yield* skewed(far, false);
  yield* isScreenshot ? skewed(far, true) : skewed(blurred, false);
  if (finer < factor) yield* upright(finer, "plain");
}

/** The board the right way up, as its digits show. */
function uprightView(pixels: Pixels, mesh: Mesh, isFlat: boolean): BoardView {
  const view = new BoardView(pixels, mesh, isFlat);
  const filled = view.cells.filter(isFilled);
  const sideways = filled.filter(({ symbol }) => symbol.other > 0.5);
  if (sideways.length < Math.max(2, filled.length / 4)) return view;
  const votes = ([1, 2, 3] as const).map((turns) => sum(sideways.map(({ turn }) => turn[turns])));
  return new BoardView(pixels, turned(mesh, 1 + likeliestOf(votes)), isFlat);
}

function readingOf({ decoding: { puzzle, position }, isScreenshot }: Attempt): Reading {
  const notation = isScreenshot ? "a screenshot" : "a photograph";
  const assumptions = puzzleInfo(puzzle)
    .variations.filter(({ on }) => on)
    .map(({ label }) => label.toLowerCase());
  return { puzzle, ...(position && { position }), notation, assumptions };
}

function nameOf(shape: Shape, target: Target): string {
  if (target.type === "cell") return cellName(shape, target.cell);
  if (target.type === "clue") return `${target.side} clue ${target.index + 1}`;
  return target.cells.map((cell) => cellName(shape, cell)).join("–");
}

function refusalOf({ decoding: { puzzle, doubts }, isCut }: Attempt): PuzzleError {
  const info = puzzleInfo(puzzle);
  const spot: Spot = {
    cells: doubts.flatMap((each) => (each.type === "cell" ? [each.cell] : [])),
    sides: doubts.flatMap((each) => (each.type === "side" ? [each.cells] : [])),
    clues: doubts.flatMap((each) =>
      each.type === "clue" ? [{ side: each.side, index: each.index }] : [],
    ),
  };
  const names = listOf(doubts.map((target) => nameOf(info, target)));
  const cause = names
    ? `I am not sure of ${names}`
    : "what I read has no solution, or more than one";
  const seen = `The picture looks like ${info.title}, but ${isCut ? "the board may be cut off" : cause}.`;
  return unsure(seen, puzzle, spot);
}

/** What one kind made of one place. */
interface Attempt {
  readonly decoding: Decoding;
  readonly isScreenshot: boolean;
  readonly isCut: boolean;
}

/** Tries places in turn, and keeps the unsure reading that fits its kind best. */
class Search {
  best?: Attempt;
  private readonly tried: Mesh[] = [];
  private cellsLeft = MOST_CELLS;
  private readonly pixels: Pixels;
  private readonly isFlat: boolean;

  constructor(pixels: Pixels, isFlat: boolean) {
    this.pixels = pixels;
    this.isFlat = isFlat;
  }

  /** A sure reading of a whole board at this place, if there is one. */
  readAt(mesh: Mesh): Attempt | undefined {
    const { pixels, tried } = this;
    const count = mesh.rows * mesh.columns;
    const isTried = tried.some((other) => isSameMesh(mesh, other));
    if (isTried || pitchOf(mesh) < SMALLEST_CELL || count > this.cellsLeft) return undefined;
    tried.push(mesh);
    if (this.best && !this.best.isCut && isPartial(pixels, mesh)) return undefined;
    this.cellsLeft -= count;
    const view = uprightView(pixels, mesh, this.isFlat);
    if (!view.isLegible) return undefined;
    const { isScreenshot } = view;
    for (const guesser of GUESSERS) {
      const guess = guesser(view);
      const decoding = guess && decode(isScreenshot ? guess : { ...guess, entries: [] });
      if (!decoding) continue;
      const whole = guess.mayHideLines ? extended(pixels, mesh) : mesh;
      const isCut = whole !== mesh || isPartial(pixels, mesh, guess.outerCells);
      const attempt = { decoding, isScreenshot, isCut };
      if (decoding.isSure && !isCut) return attempt;
      if (!this.best || costOf(attempt) < costOf(this.best) - CLEAR_FIT) this.best = attempt;
      if (whole !== mesh) return this.readAt(whole);
    }
    return undefined;
  }
}

function costOf({ decoding, isCut }: Attempt): number {
  return decoding.misfit + (isCut ? 2 * CLEAR_FIT : 0);
}

/** A reading, or else a refusal and whether the symbols plainly suit the kind that it names. */
export function readSymbols(
  finder: GridFinder,
  isFlat: boolean,
): Reading | { error: PuzzleError; isClear: boolean } | undefined {
  const search = new Search(finder.pixels, isFlat);
  for (const mesh of meshesIn(finder, isFlat)) {
    const sure = search.readAt(mesh);
    if (sure) return readingOf(sure);
  }
  const { best } = search;
  if (!best) return undefined;
  // A grid with next to nothing in it suits any kind.
  const { misfit, values, puzzle } = best.decoding;
  const hasSymbols = values.filter(Boolean).length >= puzzleInfo(puzzle).rows;
  return { error: refusalOf(best), isClear: hasSymbols && misfit < CLEAR_FIT };
}
