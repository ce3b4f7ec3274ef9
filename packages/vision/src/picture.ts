import {
  listOf,
  type Puzzle,
  PuzzleError,
  puzzleInfo,
  type Reading,
  writePuzzle,
} from "@gridwright/core";
import { type Decoding, decode, type Guess } from "./decode.ts";
import { BoardView } from "./glyphs/board-view.ts";
import { findGrids, sideOf } from "./grid/find.ts";
import { gap, type Mesh, meshOf, pitchOf, turned } from "./grid/mesh.ts";
import { findTiledBoards } from "./grid/tiles.ts";
import { GUESSERS, turnsOf } from "./guesses.ts";
import { findMeshes } from "./photo/meshes.ts";
import { findRidges } from "./photo/ridges.ts";
import { checkPixels, opaque, type Pixels } from "./pixels.ts";
import { type Board, findRegions, type PictureOptions, readingOf, shrinkFactors } from "./read.ts";

const NO_BOARD =
  "No puzzle was found in the picture. It must show one whole board, with nothing over it. You can also type the board.";

/** In pixels. The network cannot read a smaller cell. */
const SMALLEST_CELL = 14;
/** Bounds the work on a picture that is full of grids. */
const MOST_CELLS = 900;
/** Symbols that fit a kind this well say more than a guess at coloured regions. */
const CLEAR_FIT = 0.03;
/** As a share of the shorter side of the picture. */
const LARGE = 0.3;
const GRIDS_PER_LOOK = 3;
/** The widths at which a photograph is searched: the usual, for a far board, and for a blurred one. */
const PHOTO_SIDES = [640, 1100, 420];

/** Every place where a board may be, with the cheapest and likeliest searches first. */
function* candidatesIn(pixels: Pixels, isScreenshot: boolean): Generator<Mesh> {
  const [factor, finer = factor] = shrinkFactors(pixels);
  const unruled: Mesh[] = [];
  function* upright(shrink: number, faint: boolean) {
    const grids = findGrids(pixels, shrink, faint).slice(0, GRIDS_PER_LOOK);
    for (const grid of grids.filter((each) => sideOf(each) > sideOf(grids[0]) / 2)) {
      if (grid.isRuled) yield meshOf(grid);
      else unruled.push(meshOf(grid));
    }
  }
  const skewed = (side: number, isDark: boolean) => findMeshes(findRidges(pixels, side, isDark));
  const [usual, far, blurred] = PHOTO_SIDES;
  if (!isScreenshot) yield* skewed(usual, false);
  yield* upright(factor, false);
  yield* upright(factor, true);
  if (isScreenshot) yield* skewed(usual, false);
  yield* skewed(usual, true);
  yield* findTiledBoards(pixels, factor);
  yield* unruled;
  yield* skewed(far, false);
  yield* isScreenshot ? skewed(far, true) : skewed(blurred, false);
  if (finer < factor) yield* upright(finer, false);
}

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

function isSameBoard(a: Mesh, b: Mesh): boolean {
  const agree = (place: number) => gap(a.at(place, place), b.at(place, place)) < pitchOf(a) / 20;
  return a.size === b.size && agree(0) && agree(a.size);
}

/** The givens alone come first, since a player's entries may be wrong. */
function decodeWithEntries(guess: Guess, mayHaveEntries: boolean): Decoding | undefined {
  const { slots, entries } = guess;
  const likeliest = slots.map(({ odds }) => odds.reduce((a, b) => (b[1] > a[1] ? b : a))[0]);
  for (const made of (mayHaveEntries && entries?.choices()) || []) {
    if (!entries || made.length === 0) continue;
    const odds = [[entries.empty, 1]] as const;
    const givens = slots.map((slot, at) => (made.includes(at) ? { ...slot, odds } : slot));
    const decoding = decode({ ...guess, slots: givens });
    if (!decoding?.isSure) continue;
    const [withEntries] = guess.puzzlesOf(
      decoding.values.map((value, at) => (made.includes(at) ? likeliest[at] : value)),
    );
    return { ...decoding, position: puzzleInfo(withEntries).givens };
  }
  return decode(guess);
}

function unsure({ puzzle, doubts }: Decoding): PuzzleError {
  const cause =
    doubts.length > 0
      ? `I am not sure of ${listOf(doubts)}`
      : "what I read has no solution, or more than one";
  const advice = "Compare this with the picture, correct it, and give it as text:";
  const seen = `The picture looks like ${puzzleInfo(puzzle).title}, but ${cause}.`;
  return new PuzzleError("unreadable", `${seen} ${advice}\n${writePuzzle(puzzle, "text")}`);
}

function isWritable(puzzle: Puzzle): boolean {
  try {
    return writePuzzle(puzzle, "text") !== "";
  } catch (error) {
    if (error instanceof PuzzleError) return false;
    throw error;
  }
}

/** A sure reading, or else the unsure one that fits its kind best. */
function readSymbols(pixels: Pixels, isScreenshot: boolean): Reading | Decoding | undefined {
  const tried: Mesh[] = [];
  let best: Decoding | undefined;
  let cellsLeft = MOST_CELLS;
  for (const mesh of candidatesIn(pixels, isScreenshot)) {
    if (pitchOf(mesh) < SMALLEST_CELL || tried.some((other) => isSameBoard(mesh, other))) continue;
    tried.push(mesh);
    if (mesh.size ** 2 > cellsLeft) continue;
    cellsLeft -= mesh.size ** 2;
    let view = new BoardView(pixels, mesh);
    const turns = turnsOf(view);
    if (turns > 0) view = new BoardView(pixels, turned(mesh, turns));
    for (const guesser of GUESSERS) {
      const guess = guesser(view);
      const decoding = guess && decodeWithEntries(guess, isScreenshot);
      if (decoding?.isSure) {
        const { puzzle, position } = decoding;
        const notation = isScreenshot ? "a screenshot" : "a photograph";
        return { puzzle, ...(position && { position }), notation, assumptions: [] };
      }
      if (
        decoding &&
        decoding.misfit < (best?.misfit ?? 1) - CLEAR_FIT &&
        isWritable(decoding.puzzle)
      )
        best = decoding;
    }
  }
  return best;
}

/**
 * Finds a board of any kind in a screenshot, or a Sudoku in a photograph. It never guesses: when
 * it is unsure, its `PuzzleError` shows what it read and names the doubtful cells.
 */
export function readPicture(picture: Pixels, options?: PictureOptions): Reading {
  checkPixels(picture);
  const pixels = opaque(picture);
  const isScreenshot = hasFlatAreas(pixels);
  let regions = isScreenshot ? findRegions(pixels, true) : undefined;
  // A few pixels of one symbol can pass for a tiny board of regions, so a small one waits its turn.
  const isLarge = (board?: Board) =>
    board && sideOf(board.grid) >= LARGE * Math.min(pixels.width, pixels.height);
  if (regions?.board?.isTypical && isLarge(regions.board)) return readingOf(regions.board, options);
  const symbols = readSymbols(pixels, isScreenshot);
  if (symbols && "notation" in symbols) return symbols;
  regions ??= findRegions(pixels, true);
  const isOutdone = symbols && symbols.misfit < CLEAR_FIT && !isLarge(regions.board);
  if (regions.board && !isOutdone) return readingOf(regions.board, options);
  if (symbols && (symbols.misfit < CLEAR_FIT || !regions.doubt)) throw unsure(symbols);
  throw new PuzzleError("unreadable", regions.doubt ?? NO_BOARD);
}
