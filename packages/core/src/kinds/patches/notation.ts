import {
  type Cell,
  coordinatesOf,
  inRows,
  neighboursIn,
  type Position,
  type Shape,
} from "../../grid/board.ts";
import { cellList, cellName } from "../../grid/wording.ts";
import { type Attempt, attempt, lossy, mapped, unreadable } from "../../notation/attempt.ts";
import {
  attemptOn,
  type Block,
  cellsOf,
  checkCells,
  checkWidths,
  isBlank,
  numberBlocks,
} from "../../notation/block.ts";
import { readCells, writeCells } from "../../notation/cells.ts";
import { wordOfTile } from "../../notation/emoji.ts";
import type { Attempts, Found, Notation, WrittenMove } from "../../notation/notation.ts";
import {
  PUZZLINK_NUMBERS,
  readAllRuns,
  TATHAM_NUMBERS,
  writeRuns,
} from "../../notation/run-lengths.ts";
import type { Sheet } from "../../notation/sheet.ts";
import { widthOf } from "../../notation/table.ts";
import { PuzzleError, type ReadOptions } from "../../validation/errors.ts";
import { checkSize } from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { drawing } from "./controls.ts";
import { cluesAmong, clueText, form, isShikaku, type PatchesPuzzle, SHAPES } from "./puzzle.ts";
import { rules } from "./rules.ts";
import { areaLeftOver } from "./solver.ts";

const MENTION = /\b(?:patches|shikaku)\b/;
const CLUE = /^(?:\?|([1-9]\d{0,2})?([swt])?)$/i;
const EMOJI_CLUES: Readonly<Record<string, string>> = {
  "⏹": "s",
  "↔": "w",
  "↕": "t",
  "❔": "?",
  "❓": "?",
};
/** In a grid of emoji, a coloured square is a cell of a rectangle that has been drawn. */
const COLOURED = /^[🟥-🟫]$/u;

function plain(text: string): string {
  const word = wordOfTile(text)?.replace(/^0$/, "?");
  return word ?? (Object.hasOwn(EMOJI_CLUES, text) ? EMOJI_CLUES[text] : text);
}

const isClue = (text: string) => text !== "" && CLUE.test(plain(text));
const isCell = (text: string) =>
  isClue(text) || isBlank(text) || text === "0" || COLOURED.test(text);

/** The board with these texts in its cells, in reading order. */
function fromTexts(shape: Shape, texts: readonly string[]): PatchesPuzzle {
  const clues = texts.flatMap((text, cell) => {
    if (!isClue(text)) return [];
    const [, area, initial] = CLUE.exec(plain(text).toLowerCase()) ?? [];
    return [
      {
        cell: coordinatesOf(shape, cell),
        area: area && Number(area),
        shape: SHAPES.find((name) => name[0] === initial),
      },
    ];
  });
  return form.fromJson({ ...shape, clues });
}

function readGrid(block: Block, stated?: Shape): Found<PatchesPuzzle> {
  const used = cellsOf(block.rows);
  checkCells(used, isCell, "a clue such as 6, 6w, t or ?, or a dot");
  if (!block.isLoose) checkWidths(block.rows);
  const side = Math.sqrt(used.length);
  const shape = block.isLoose
    ? (stated ?? { rows: side, columns: side })
    : { rows: block.rows.length, columns: widthOf(block.rows) };
  if (!Number.isInteger(shape.rows) || shape.rows * shape.columns !== used.length) {
    throw unreadable(
      `These ${used.length} cells do not fill a board. Put each row on its own line.`,
      used[0],
    );
  }
  return {
    puzzle: fromTexts(
      shape,
      used.map(({ text }) => text),
    ),
    notation: "a grid of clues",
    used,
  };
}

function readSheet(sheet: Sheet, { kind }: ReadOptions): Attempts<PatchesPuzzle> {
  const isNamed = kind !== undefined || MENTION.test(sheet.prose);
  const [, rows, columns] = /\b(\d\d?) ?[x×] ?(\d\d?)\b/.exec(sheet.prose)?.map(Number) ?? [];
  return numberBlocks(sheet, isCell).flatMap(({ block, weight }) => {
    const isMeant = isNamed || cellsOf(block.rows).some(({ text }) => /^\d+[swt]$/.test(text));
    const stated = rows ? { rows, columns } : undefined;
    const read = attemptOn(block, isMeant ? weight : weight / 2, () => [readGrid(block, stated)]);
    if (isMeant) return [read];
    // A bare grid of numbers is most often another kind's, unless they add up to its area.
    const puzzle = "value" in read ? read.value[0].puzzle : undefined;
    return puzzle && isShikaku(puzzle) && areaLeftOver(puzzle) === 0 ? [read] : [];
  });
}

/** "A" to "Z", then "AA". */
function labelOf(clue: number): string {
  return (
    (clue < 26 ? "" : labelOf(Math.floor(clue / 26) - 1)) + String.fromCharCode(65 + (clue % 26))
  );
}

/** Each cell has its rectangle's letter, and then its clue. A clue that covers nothing has no letter. */
function writePosition(puzzle: PatchesPuzzle, position: Position): string {
  const givens = form.givens(puzzle);
  const begun = new Set(position.filter((_, cell) => givens[cell] === null));
  const textAt = (cell: Cell) => {
    const [owner, clue] = [position[cell], givens[cell]];
    const label = owner !== null && begun.has(owner) ? labelOf(owner) : "";
    return label + (clue === null ? "" : clueText(puzzle.clues[clue])) || ".";
  };
  return writeCells([...position.keys()], puzzle.columns, " ", textAt);
}

/** Each connected group of cells with one label belongs to the one clue among them. */
function fromLabels(puzzle: PatchesPuzzle, texts: readonly (string | undefined)[]): Position {
  const position = [...form.givens(puzzle)];
  const labels = texts.map((text, cell) => {
    const clue = position[cell];
    const suffix = clue === null ? "" : clueText(puzzle.clues[clue]);
    return text !== suffix && text?.endsWith(suffix)
      ? text.slice(0, text.length - suffix.length)
      : text;
  });
  for (const [start, label] of labels.entries()) {
    if (label === undefined || position[start] !== null) continue;
    const group = new Set([start]);
    for (const cell of group)
      for (const next of neighboursIn(puzzle, cell)) if (labels[next] === label) group.add(next);
    const inside = cluesAmong(puzzle, [...group]);
    if (inside.length !== 1)
      throw wrongClues(`The cells marked ${label} from ${cellName(puzzle, start)} hold`, inside);
    for (const cell of group) position[cell] = inside[0];
  }
  return position;
}

function wrongClues(subject: string, inside: readonly number[], place = {}): PuzzleError {
  const message = `${subject} ${inside.length || "no"} clues, but a rectangle holds exactly one.`;
  return new PuzzleError("invalid-position", message, place);
}

function readPosition(puzzle: PatchesPuzzle, sheet: Sheet): Attempt<Position>[] {
  const mixed = sheet.lines.find(({ text }) => /r\d\d?c\d/i.test(text));
  if (mixed)
    throw unreadable("Give either the grid or a list of rectangles, not both.", {
      line: mixed.number,
    });
  const texts: string[] = [];
  const valueFor = (text: string) => {
    if (isBlank(text)) return null;
    return /^[\p{L}\d?]{1,6}$/u.test(text) ? texts.push(text) - 1 : undefined;
  };
  const labels = readCells(sheet, puzzle, { valueFor, expected: "a rectangle's letter or a dot" });
  const textsAt = (indexes: Position) => indexes.map((at) => texts[at ?? -1]);
  const grids = mapped(labels, (indexes) => fromLabels(puzzle, textsAt(indexes)));
  // Only a list of [top, left, height, width] has four numbers for each clue, and zeros among them.
  const text = sheet.lines.map((line) => line.text).join(" ");
  const numbers = /^[\s\d,[\]]*$/.test(text) ? (text.match(/\d+/g)?.map(Number) ?? []) : [];
  const isList = numbers.length === 4 * puzzle.clues.length && numbers.includes(0);
  const lists = isList ? [attempt(1, () => form.fromSolution(puzzle, inRows(numbers, 4)))] : [];
  return [...lists, ...grids];
}

/** Each two moves are the corners of one rectangle. */
function playMoves(
  puzzle: PatchesPuzzle,
  moves: readonly WrittenMove[],
  start: Position,
): Position {
  const position = [...start];
  for (let index = 0; index < moves.length; index += 2) {
    const [from, to] = moves.slice(index);
    if (!to)
      throw unreadable("Expected two corners for each rectangle, as in r1c1-r2c3.", from.place);
    const { edits, selection } = drawing({ puzzle, position }, from.cell, to.cell);
    const subject = `The rectangle from ${cellList(puzzle, [from.cell, to.cell], "to")} holds`;
    if (!edits) throw wrongClues(subject, cluesAmong(puzzle, selection?.cells ?? []), from.place);
    for (const edit of edits) if ("value" in edit) position[edit.cell] = edit.value;
  }
  const givens = form.givens(puzzle);
  return position.map((owner, cell) => givens[cell] ?? owner);
}

/** In an address, an open clue is this number. */
const OPEN = -1;

const PUZZLINK_CLUES: typeof PUZZLINK_NUMBERS = {
  ...PUZZLINK_NUMBERS,
  pattern: new RegExp(`(\\.|${PUZZLINK_NUMBERS.pattern.source})`, "y"),
  readNumber: (text) => (text === "." ? OPEN : PUZZLINK_NUMBERS.readNumber(text)),
  writeNumber: (area) => (area === OPEN ? "." : PUZZLINK_NUMBERS.writeNumber(area, false)),
};

function readAreas(code: typeof PUZZLINK_NUMBERS, shape: Shape, data: string): PatchesPuzzle {
  for (const side of [shape.rows, shape.columns])
    checkSize("Patches", side, LIMITS.boardSize.patches);
  const areas = readAllRuns(code, data, shape.rows * shape.columns);
  return fromTexts(
    shape,
    areas.map((area) => (area === OPEN ? "?" : String(area))),
  );
}

function areasOf(puzzle: PatchesPuzzle): number[] {
  return form.givens(puzzle).map((clue) => (clue === null ? 0 : (puzzle.clues[clue].area ?? OPEN)));
}

export const notation: Notation<PatchesPuzzle> = {
  names: ["patches", "shikaku"],
  mention: MENTION,
  example: "Shikaku / 2 . 4 / . . .",
  claims: ({ clues }, isNamed) =>
    isNamed ? clues !== undefined : Array.isArray(clues) && Array.isArray(clues[0]?.cell),
  readFields: (fields) => form.fromJson(fields),
  readSheet,
  readPosition,
  playMoves,
  heading: (puzzle) => `${rules.title(puzzle)} ${puzzle.rows}×${puzzle.columns}`,
  write: (puzzle) => writePosition(puzzle, form.givens(puzzle)),
  writePosition,
  tatham: {
    game: "rect",
    pattern: /^\d+x\d+(?:e[\d.]+)?a?:[a-z]*\d[a-z\d_]*$/,
    read(parameters, description) {
      const [columns, rows] = parameters.split("x").map((side) => Number.parseInt(side, 10));
      return readAreas(TATHAM_NUMBERS, { rows, columns }, description);
    },
    write(puzzle) {
      if (!isShikaku(puzzle)) throw lossy("A Rectangles ID can hold only clues that are numbers.");
      return `${puzzle.columns}x${puzzle.rows}:${writeRuns(TATHAM_NUMBERS, areasOf(puzzle))}`;
    },
  },
  puzzlink: {
    types: ["shikaku"],
    read: (shape, data) => readAreas(PUZZLINK_CLUES, shape, data),
    readFile: (shape, lines) =>
      fromTexts(
        shape,
        lines
          .slice(0, shape.rows)
          .flat()
          .map((text) => (text === "-" ? "?" : text)),
      ),
    write(puzzle) {
      if (puzzle.clues.some(({ shape }) => shape))
        throw lossy("A puzz.link address cannot hold a clue's shape.");
      return writeRuns(PUZZLINK_CLUES, areasOf(puzzle));
    },
  },
};
