import { inRows } from "../../../grid/board.ts";
import { type Attempt, attempt, FAR_FETCHED } from "../../../notation/attempt.ts";
import {
  cellsOf,
  checkCells,
  checkSquare,
  clumping,
  isBlank,
  shareOf,
  squareness,
} from "../../../notation/block.ts";
import { colouredShape } from "../../../notation/emoji.ts";
import type { Found } from "../../../notation/notation.ts";
import { plainSquare } from "../../../notation/plain.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import type { Row } from "../../../notation/table.ts";
import { PuzzleError } from "../../../validation/errors.ts";
import { checkSize, quoted } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { form, type QueensPuzzle } from "../puzzle.ts";
import { regionRows } from "./block.ts";
import { coloursIn } from "./colours.ts";
import { hiddenRegionGuesses, withHiddenRegions, withSecondGuess } from "./hidden-regions.ts";
import { type Drawn, drawnCells } from "./marks.ts";
import { checkStars } from "./puzzlink.ts";

const NOTATION = "a grid of regions";
/** The colours of regions A to I in Gridwright's own emoji grids, which have this caption. */
const OWN_COLOURS = "purple orange blue green white red yellow brown black".split(" ");
const OWN_CAPTION = /\bQueens \d×\d/;
/** Elsewhere, "3 stars" may be a rating. */
const STARS = /^(?=.*\bstar ?battle).*?\b(\d)[ -]?(?:stars?\b(?! ?battle)|★)/i;

/** Black and white squares are empty cells elsewhere, and `*` a queen here. */
const isRegion = (text: string) => !isBlank(text) || /^[⬜⬛🔳◻◽◾*]$/u.test(text);

function likelihoodOf(rows: readonly Row[]): number {
  const texts = cellsOf(rows).map(({ text }) => text);
  const labels = new Set(texts.map((text) => text.toUpperCase())).size;
  const areDigits =
    shareOf(texts, (text) => /^(?:\d|x$)/i.test(text) || isBlank(text)) > 0.8 &&
    texts.some((text) => /^\d/.test(text));
  const isCounted = (text: string) => !isBlank(text) && !(areDigits ? /^[0x]$/i : /^0$/).test(text);
  const isClumped = clumping(rows, isCounted) >= (areDigits ? 0.5 : 0.2);
  const hasEnough = labels > 3 && labels * 2 > rows.length;
  const weight = !isClumped ? FAR_FETCHED : hasEnough ? 1 : 0.5;
  return squareness(rows) * shareOf(texts, isRegion) ** 4 * weight;
}

/** With one region too many, the smallest is most likely a slip of the finger. */
function checkRegionCount(cells: readonly Drawn[], labels: readonly string[], size: number): void {
  const capitals = labels.map((label) => label.toUpperCase());
  const names = [...new Set(capitals)];
  if (names.length === size || (names.length < size && new Set(labels).size === size)) return;
  const message = `A Queens board of ${size} rows needs ${size} regions; this one has ${names.length}.`;
  if (names.length < size)
    throw new PuzzleError("invalid-puzzle", message, { line: cells[0].token.line });
  const areaOf = (name: string) => capitals.filter((label) => label === name).length;
  const smallest = names.reduce((best, name) => (areaOf(name) <= areaOf(best) ? name : best));
  const { text, line, column } = cells[capitals.indexOf(smallest)].token;
  throw new PuzzleError("invalid-puzzle", `${message} The smallest is ${quoted(text)}.`, {
    line,
    column,
  });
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
  ];
  const isMarked = cells.some(({ mark }) => mark !== undefined);
  const position = isMarked ? cells.map(({ mark }) => mark ?? null) : undefined;
  return { puzzle, position, notation: NOTATION, assumptions };
}

/** Every way to see a grid of regions in the sheet, whatever it says of stars. */
export function readRegions(sheet: Sheet): Attempt<Found<QueensPuzzle>[]>[] {
  const isOnBoard = ({ cells }: Row) => !cells.some(({ text }) => text.includes("="));
  return sheet.tables
    .flatMap((table) => regionRows({ ...table, rows: table.rows.filter(isOnBoard) }))
    .map((rows) => attempt(likelihoodOf(rows), () => [readRows(rows, sheet)]));
}

export function readSheet(sheet: Sheet): Attempt<Found<QueensPuzzle>[]>[] {
  const stated = attempt(1, () => {
    for (const { text } of sheet.lines) checkStars(STARS.exec(text)?.[1]);
  });
  return "error" in stated ? [stated] : readRegions(sheet);
}

/** Capitals from A on, one for each row, short of the Q and X that may be marks. */
export function readPlain(text: string): Found<QueensPuzzle> | undefined {
  const regions = plainSquare(text, /^[A-O]+$/);
  if (!regions) return undefined;
  const letters = [...new Set(regions.join(""))];
  const isLettered =
    letters.length === regions.length &&
    letters.every((letter) => letter.charCodeAt(0) - 65 < regions.length);
  return isLettered ? { puzzle: form.fromJson({ regions }), notation: NOTATION } : undefined;
}
