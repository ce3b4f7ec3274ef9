import { inRows } from "../../../grid/board.ts";
import { listOf } from "../../../grid/wording.ts";
import { attempt, caught, FAR_FETCHED, moved } from "../../../notation/attempt.ts";
import {
  cellsOf,
  checkCells,
  checkSquare,
  isBlank,
  shareOf,
  squareness,
} from "../../../notation/block.ts";
import { colouredShape } from "../../../notation/emoji.ts";
import { plainSquare } from "../../../notation/lines.ts";
import type { Attempts, Found } from "../../../notation/notation.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { commonest, type Row, wholeLine } from "../../../notation/table.ts";
import { countPieces } from "../../../regions/board.ts";
import { PuzzleError, type ReadOptions } from "../../../validation/errors.ts";
import { checkSize } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { letterRegions, smallestRegion } from "../labels.ts";
import { form, type QueensPuzzle } from "../puzzle.ts";
import { clumping, regionRows } from "./block.ts";
import { coloursIn } from "./colours.ts";
import { hiddenRegionGuesses, withHiddenRegions, withSecondGuess } from "./hidden-regions.ts";
import { type Drawn, drawnCells } from "./marks.ts";
import { checkStars, piecesOf } from "./puzzlink.ts";

const NOTATION = "a grid of regions";
/** The colours of regions A to I in Gridwright's own emoji grids, which have this caption. */
const OWN_COLOURS = "purple orange blue green white red yellow brown black".split(" ");
const OWN_CAPTION = /\bQueens \d×\d/;
/** The line must name Star Battle, since "3 stars" alone may be a rating. */
const STARS = /^(?=.*\bstar ?battle).*?\b(\d)[ -]?(?:stars?\b(?! ?battle)|★)/i;

/** Black and white squares are empty cells elsewhere, and `*` a queen here. */
const isRegion = (text: string) => !isBlank(text) || /^[⬜⬛🔳◻◽◾*]$/u.test(text);

/** Lone digits on a background of one symbol are the givens of another kind, even if they clash. */
function isScattered(rows: readonly Row[]): boolean {
  const texts = cellsOf(rows).map(({ text }) => text);
  const background = commonest(texts);
  const isGiven = (text: string) => text !== background;
  const areDigits = texts.every((text) => !isGiven(text) || /^[1-9]$/.test(text));
  return areDigits && !/^[1-9]$/.test(background ?? "") && clumping(rows, isGiven) < 0.3;
}

function likelihoodOf(rows: readonly Row[]): number {
  const texts = cellsOf(rows).map(({ text }) => text);
  const labels = new Set(texts.map((text) => text.toUpperCase())).size;
  const areDigits =
    shareOf(texts, (text) => /^(?:\d|x$)/i.test(text) || isBlank(text)) > 0.8 &&
    texts.some((text) => /^\d/.test(text));
  const isCounted = (text: string) => !isBlank(text) && !(areDigits ? /^[0x]$/i : /^0$/).test(text);
  const isClumped = clumping(rows, isCounted) >= (areDigits ? 0.5 : 0.2);
  const hasEnough = labels >= Math.min(4, rows.length) && labels * 2 > rows.length;
  const weight = isScattered(rows) ? 0 : !isClumped ? FAR_FETCHED : hasEnough ? 1 : 0.5;
  return squareness(rows) * shareOf(texts, isRegion) ** 4 * weight;
}

function checkRegionCount(cells: readonly Drawn[], labels: readonly string[], size: number): void {
  const error = caught(() => letterRegions(inRows(labels, size)));
  if (!(error instanceof PuzzleError)) return;
  const capitals = labels.map((label) => label.toUpperCase());
  const { line, column } = cells[smallestRegion(capitals)].token;
  const hasTooMany = new Set(capitals).size > size;
  throw moved(error, hasTooMany ? { line, column } : { line: cells[0].token.line });
}

/** A region in several pieces is allowed, but is more often a slip. */
function splitRegions(puzzle: QueensPuzzle): string[] {
  if (countPieces(puzzle) === puzzle.size) return [];
  const letters = puzzle.regions.join("");
  const starts = [...new Set(piecesOf(puzzle.regions))].map((cell) => letters[cell]);
  const split = [...new Set(starts.filter((letter, index) => starts.indexOf(letter) < index))];
  const subject = split.length > 1 ? `regions ${listOf(split)} are` : `region ${split[0]} is`;
  return [`${subject} meant to be in separate pieces`];
}

/** Emoji keep their colours in a picture, where each has a colour to itself. */
function emojiColours(cells: readonly Drawn[], labels: readonly string[]): Record<string, string> {
  const pairs = cells.flatMap(({ token }, cell) => {
    const colour = colouredShape(token.text)?.colour;
    return colour ? [[labels[cell], colour]] : [];
  });
  const colours = Object.fromEntries(pairs);
  return new Set(Object.values(colours)).size === new Set(labels).size ? colours : {};
}

function readRows(rows: readonly Row[], { lines }: Sheet): Found<QueensPuzzle> {
  checkSquare(rows);
  const size = rows.length;
  checkSize("Queens", size, LIMITS.boardSize.queens);
  checkCells(cellsOf(rows), isRegion, "a region's letter");
  const cells = drawnCells(rows);
  const guessed = withHiddenRegions(cells, size);
  checkRegionCount(cells, guessed, size);
  const written = withSecondGuess(cells, guessed, size);
  const isOwn =
    written.every((label) => OWN_COLOURS.includes(label)) &&
    lines.some(({ text }) => OWN_CAPTION.test(text));
  const labels = isOwn
    ? written.map((label) => String.fromCharCode(65 + OWN_COLOURS.indexOf(label)))
    : written;
  const colours = isOwn ? {} : { ...emojiColours(cells, labels), ...coloursIn(lines) };
  const puzzle = form.fromJson({ regions: inRows(labels, size), colours });
  const isRelettered = puzzle.regions.join("") !== labels.join("").toUpperCase();
  const assumptions = [
    ...(isRelettered ? [`regions are lettered A to ${String.fromCharCode(64 + size)}`] : []),
    ...hiddenRegionGuesses(cells, puzzle),
    ...splitRegions(puzzle),
  ];
  const isMarked = cells.some(({ mark }) => mark !== undefined);
  const position = isMarked ? cells.map(({ mark }) => mark ?? null) : undefined;
  const palette = lines.filter((line) => Object.keys(coloursIn([line])).length > 0).map(wholeLine);
  const used = [...palette, ...cellsOf(rows)];
  return { puzzle, position, notation: NOTATION, assumptions, used };
}

/** Every way to see a grid of regions in the sheet, whatever it says of stars. */
export function readRegions(sheet: Sheet): Attempts<QueensPuzzle> {
  const isOnBoard = ({ cells }: Row) => !cells.some(({ text }) => text.includes("="));
  return sheet.tables
    .flatMap((table) => regionRows({ ...table, rows: table.rows.filter(isOnBoard) }))
    .map((rows) => attempt(likelihoodOf(rows), () => [readRows(rows, sheet)]));
}

/** The number of stars that a Star Battle title gives. */
export function statedStars({ lines }: Sheet): string | undefined {
  return lines.map(({ text }) => STARS.exec(text)?.[1]).find((stars) => stars !== undefined);
}

export function readSheet(sheet: Sheet, { kind }: ReadOptions): Attempts<QueensPuzzle> {
  const stated = attempt(1, () => checkStars(statedStars(sheet)));
  if ("error" in stated) return [stated];
  const isNamed = kind !== undefined || sheet.prose.includes("queens");
  return readRegions(sheet).filter(({ likelihood }) => likelihood > 0 || isNamed);
}

/** Capitals from A on, one for each row, short of the Q and X that may be marks. */
export function readPlain(text: string): Found<QueensPuzzle> | undefined {
  const regions = plainSquare(text, /^[A-O]+$/);
  if (!regions) return undefined;
  const letters = [...new Set(regions.join(""))];
  const isLettered =
    letters.length === regions.length &&
    letters.every((letter) => letter.charCodeAt(0) - 65 < regions.length);
  if (!isLettered) return undefined;
  const puzzle = form.fromJson({ regions });
  return { puzzle, notation: NOTATION, assumptions: splitRegions(puzzle) };
}
