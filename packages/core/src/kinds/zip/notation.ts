import { countBits } from "../../grid/bits.ts";
import { type Cell, inRows, type Position, type SharedSide } from "../../grid/board.ts";
import { type Attempt, attempt, unreadable } from "../../notation/attempt.ts";
import {
  attemptOn,
  type Block,
  cellsOf,
  checkCells,
  checkSquare,
  folded,
  isBlank,
  numberBlocks,
} from "../../notation/block.ts";
import { writeCells } from "../../notation/cells.ts";
import { blanked, isComment, joinLines, type Line } from "../../notation/lines.ts";
import type { Attempts, Found, Notation, WrittenMove } from "../../notation/notation.ts";
import { type Sheet, tablesOf } from "../../notation/sheet.ts";
import { type IndexedLine, type Token, tokensOf, wholeLine } from "../../notation/table.ts";
import { type Place, PuzzleError, type ReadOptions } from "../../validation/errors.ts";
import { checkSize, quoted } from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { Drawing } from "./controls.ts";
import {
  areNeighbours,
  DIRECTIONS,
  directionTo,
  form,
  linksOf,
  nameOf,
  numberCells,
  pathOf,
  sideBetween,
  trace,
  wallSides,
  type ZipPuzzle,
  zipPuzzle,
} from "./puzzle.ts";

const MENTION = /\bzip\b/;
const WALL = /\br(\d\d?)c(\d\d?) ?[-|] ?r(\d\d?)c(\d\d?)\b/gi;
const WALL_LIST = /^\W*walls?\w*\W? ?[=:][\s\d,;()[\]-]*$/i;
const FIGURES = /^[\s\d,;()[\]-]*$/;
/** What a drawn board shows in a cell that the path has reached. */
const PATH_MARKS = /[↑→↓←↕↔⌜⌝⌞⌟⬆➡⬇⬅●🔵]/gu;
const LETTERS = "URDL";
const STRETCH = /^(?:up|right|down|left|[urdl↑→↓←⬆➡⬇⬅])\d*$/i;
const STRETCHES = /(?:up|right|down|left|[urdl↑→↓←⬆➡⬇⬅])\d*|[^\s,;.]/gi;

const isNumber = (text: string) => /^[1-9]\d{0,2}$/.test(text);
const isCell = (text: string) => isNumber(text) || isBlank(text) || text === "0" || text === "-1";

/** A wall as it was written, with the row and column of each of its cells, from 1. */
interface Wall {
  readonly token: Token;
  readonly places: readonly number[];
  readonly isBaseGuessed?: boolean;
}

const numbersIn = (text: string) => text.match(/\d+/g)?.map(Number) ?? [];

/** A program's list of walls: a line that names it, and the lines of figures after that. */
function wallList(lines: readonly IndexedLine[]): IndexedLine[] {
  const start = lines.findLastIndex(({ text }) => WALL_LIST.test(text));
  const end = lines.findIndex(({ text, index }) => index > start && !FIGURES.test(text));
  return start < 0 ? [] : lines.slice(start, end < 0 ? undefined : end);
}

/** Walls as `r1c1-r2c1`, or as a program lists them, where a 0 shows that rows count from 0. */
function wallsIn(lines: readonly IndexedLine[], list: readonly IndexedLine[]): Wall[] {
  const named = lines.flatMap((line) => tokensOf(line, WALL));
  const numbers = numbersIn(joinLines(list).replace(/^[^=:]*/, ""));
  const isFrom0 = numbers.includes(0);
  const fromOne = numbers.map((number) => number + Number(isFrom0));
  // A last wall that is cut short gets places off the board, and is refused for them.
  const padded = [...fromOne, 0, 0, 0];
  return [
    ...named.map((token) => ({ token, places: numbersIn(token.text) })),
    ...inRows(padded, 4).map((places) => ({
      token: wholeLine(list[0]),
      places,
      isBaseGuessed: !isFrom0,
    })),
  ];
}

function readWall(size: number, { token, places }: Wall): SharedSide {
  const [a, b] = inRows(places, 2).map(([row, column]) => (row - 1) * size + column - 1);
  if (places.every((place) => place >= 1 && place <= size) && areNeighbours({ size }, a, b))
    return sideBetween(a, b);
  const message = `A wall stands between two neighbouring cells of the board, unlike ${quoted(token.text)}.`;
  throw unreadable(message, token);
}

function readGrid(block: Block, walls: readonly Wall[], list: IndexedLine[]): Found<ZipPuzzle>[] {
  const cells = cellsOf(block.rows);
  checkCells(cells, isCell, "a number or a dot");
  const rows = block.isLoose ? folded(cells) : block.rows;
  if (!rows)
    throw unreadable(
      `These ${cells.length} cells do not fill a square. Put each row on its own line.`,
      cells[0],
    );
  checkSquare(rows);
  const size = rows.length;
  checkSize("Zip", size, LIMITS.boardSize.zip);
  const numbered = cells
    .filter(({ text }) => isNumber(text))
    .sort((a, b) => Number(a.text) - Number(b.text));
  for (const [index, token] of numbered.entries()) {
    if (Number(token.text) <= index)
      throw unreadable(`The number ${token.text} is on the board twice.`, token);
    if (Number(token.text) > index + 1)
      throw unreadable(`The board has a ${token.text}, but no ${index + 1}.`, token);
  }
  const numbers = numbered.map((token) => cells.indexOf(token));
  const used = [...cells, ...walls.map(({ token }) => token), ...list.map(wholeLine)];
  const mayBeFrom0 =
    walls.length > 0 && walls.every((wall) => wall.isBaseGuessed && !wall.places.includes(size));
  return (mayBeFrom0 ? [0, 1] : [1]).map((first) => {
    const sides = walls.map(({ token, places }) =>
      readWall(size, { token, places: places.map((place) => place + 1 - first) }),
    );
    return {
      puzzle: form.fromJson({ ...zipPuzzle(size, numbers, sides) }),
      notation: "a grid of numbers",
      used,
      assumptions: mayBeFrom0 ? [`the walls count rows and columns from ${first}`] : [],
      isFallback: mayBeFrom0 && first === 1,
    };
  });
}

function readSheet(sheet: Sheet, { kind }: ReadOptions): Attempts<ZipPuzzle> {
  const list = wallList(sheet.lines);
  const walls = wallsIn(sheet.lines, list);
  const isNamed = kind !== undefined || MENTION.test(sheet.prose);
  if (isNamed && walls.length === 0 && /\bwith walls\b/.test(sheet.prose)) {
    const message =
      "This board has walls, which cannot be read from a drawing. List them under a plain grid, as in r1c1-r1c2.";
    return [{ likelihood: 1, error: unreadable(message) }];
  }
  const bare = (line: IndexedLine) => {
    const text = line.text.replace(WALL, blanked).replace(/(?<=\d)[↑→↓←]/g, " ");
    return { ...line, text: list.includes(line) ? "" : text.replace(PATH_MARKS, ".") };
  };
  const isMeant = isNamed || (walls.length > 0 && /\bwall/.test(sheet.prose));
  // Beside a program's list, the sheet's own tables hold the matrix.
  const own = isMeant && list.length === 0 ? [] : sheet.tables;
  const tables = isMeant ? [...tablesOf(sheet.lines.map(bare)), ...own] : own;
  return numberBlocks({ ...sheet, tables }, isCell).flatMap(({ block, weight }) => {
    const numbers = cellsOf(block.rows).filter(({ text }) => isNumber(text));
    const has = (number: number) => numbers.some(({ text }) => Number(text) === number);
    // A bare grid is another kind's, unless it counts up from 1 with no number twice.
    const countsUp = numbers.length >= 4 && numbers.every((_, index) => has(index + 1));
    if (!isMeant && !countsUp) return [];
    const read = attemptOn(block, isMeant ? weight : weight / 2, () =>
      readGrid(block, walls, list),
    );
    return isMeant || "value" in read ? [read] : [];
  });
}

function write(puzzle: ZipPuzzle): string {
  const numbers = numberCells(puzzle);
  const grid = writeCells(
    form.givens(puzzle).map((_, cell) => numbers.indexOf(cell) + 1 || null),
    puzzle.size,
    " ",
  );
  const walls = wallSides(puzzle).map((side) => side.map((cell) => nameOf(puzzle, cell)).join("-"));
  return walls.length > 0 ? `${grid}\nWalls: ${walls.join(" ")}` : grid;
}

function blocked(
  puzzle: ZipPuzzle,
  { head }: Drawing,
  where: string,
  { line, column }: Place,
): PuzzleError {
  const message = `The path cannot go ${where} from ${nameOf(puzzle, head)}. It keeps to new cells, crosses no wall and ends at ${puzzle.numbers.length}.`;
  return new PuzzleError("invalid-position", message, { line, column });
}

/** Draws one stretch, such as "R", "r3" or "down2". */
function drawStretch(puzzle: ZipPuzzle, drawing: Drawing, text: string, place: Place): void {
  if (!STRETCH.test(text)) throw unreadable(`Expected U, D, L or R, found ${quoted(text)}.`, place);
  const way = `${LETTERS}↑→↓←⬆➡⬇⬅`.indexOf(text[0].toUpperCase()) % 4;
  for (let steps = Number(text.replace(/\D/g, "") || 1); steps > 0; steps--) {
    if (!drawing.step(way)) throw blocked(puzzle, drawing, DIRECTIONS[way], place);
  }
}

/** A sheet would take the "r3" of "d2 r3" for the label of a row, so this reads the text as typed. */
function readPath(puzzle: ZipPuzzle, typed: readonly Line[]): Attempt<Position>[] {
  const draw = () => {
    const drawing = new Drawing(puzzle, form.givens(puzzle));
    for (const line of typed.filter(({ text }) => !isComment(text))) {
      const text = line.text
        .replace(/\b(?:zip|path)\b:?/gi, blanked)
        .replace(/(?<=[a-z]) (\d+)/gi, "$1 ");
      for (const token of tokensOf({ ...line, text }, STRETCHES))
        drawStretch(puzzle, drawing, token.text, token);
    }
    return drawing.position;
  };
  return [attempt(1, draw)];
}

/** A cell alone is reached in a straight line. One with letters, as in `r2c3=RRD`, starts them. */
function playMoves(puzzle: ZipPuzzle, moves: readonly WrittenMove[], start: Position): Position {
  let drawing = new Drawing(puzzle, start);
  for (const { cell, value, place } of moves) {
    if (drawing.path.includes(cell)) drawing.shortenTo(cell);
    else if (value) drawing = new Drawing(puzzle, drawing.position, cell);
    else drawing.reach(cell);
    if (drawing.head !== cell)
      throw blocked(puzzle, drawing, `straight to ${nameOf(puzzle, cell)}`, place);
    for (const text of value?.match(STRETCHES) ?? []) drawStretch(puzzle, drawing, text, place);
  }
  return drawing.position;
}

/** "Path: R3 D L2". If hints have left pieces elsewhere, each piece is a move of its own. */
function writePosition(puzzle: ZipPuzzle, position: Position): string {
  const links = linksOf(puzzle, position);
  const pieces = [pathOf(puzzle, position)];
  for (const [cell, sides] of links.entries()) {
    if (countBits(sides) === 1 && !pieces.some((piece) => piece.includes(cell)))
      pieces.push(trace(puzzle, links, cell));
  }
  const lettersOf = (piece: readonly Cell[]) =>
    piece
      .slice(1)
      .map((cell, index) => LETTERS[directionTo(puzzle, piece[index], cell)])
      .join("");
  if (pieces.length > 1)
    return pieces.map((piece) => `${nameOf(puzzle, piece[0])}=${lettersOf(piece)}`).join("\n");
  return `Path:${lettersOf(pieces[0]).replace(/(.)\1*/g, (run, letter) => ` ${letter}${run.length > 1 ? run.length : ""}`)}`;
}

export const notation: Notation<ZipPuzzle> = {
  names: ["zip"],
  mention: MENTION,
  example: "Zip / 1 . . / . 2 . / . . 3",
  claims: ({ numbers }, isNamed) =>
    isNamed
      ? numbers !== undefined
      : Array.isArray(numbers) && Array.isArray(numbers[0]) && numbers[0].length === 2,
  readFields: (fields) => form.fromJson(fields),
  readSheet,
  readPosition: (puzzle, _sheet, _start, typed) => readPath(puzzle, typed),
  valueWord: /(?:(?:up|right|down|left|[urdl↑→↓←⬆➡⬇⬅])\d*)+(?![a-z\d])/,
  playMoves,
  heading: () => "Zip",
  write,
  writePosition,
};
