import { inRows, type Position } from "../../../grid/board.ts";
import { attempt, FAR_FETCHED, unreadable } from "../../../notation/attempt.ts";
import {
  attemptOn,
  type Block,
  blocksIn,
  cellsOf,
  checkWidths,
  listIn,
} from "../../../notation/block.ts";
import { fitting, valuesOf } from "../../../notation/cells.ts";
import type { Attempts } from "../../../notation/notation.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Token, tokensOf, wholeLine, widthOf } from "../../../notation/table.ts";
import type { ReadOptions } from "../../../validation/errors.ts";
import type { Fields } from "../../../validation/fields.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "../puzzle.ts";
import { ANY_HEIGHT, heights, weightOf } from "./frame.ts";

type Order = "rush01" | "clockwise";

const NAMED_SIDE = /\b(?:top|bottom|left|right)\b[:= \t]{1,9}[\d.-][\d., \t-]{2,60}/gi;

const ORDERS = {
  rush01: { name: "Rush01", assumption: "clues run top, bottom, left, right" },
  clockwise: { name: "clockwise", assumption: "clues run clockwise from the top left" },
};

function puzzleOf([top, second, third, fourth]: Position[], order: Order): SkyscrapersPuzzle {
  if (order === "rush01") return form.fromJson({ top, bottom: second, left: third, right: fourth });
  return form.fromJson({
    top,
    right: second,
    bottom: third.toReversed(),
    left: fourth.toReversed(),
  });
}

/** An order that the words around the list mention comes first, and the other is not asked about. */
function readList(cells: readonly Token[], { prose }: Sheet, { clueOrder }: ReadOptions) {
  const message = `A list of skyscrapers clues has four equal sides, such as 16 or 20 in all; this has ${cells.length}.`;
  if (cells.length % 4 !== 0) throw unreadable(message, cells.at(-1));
  const size = cells.length / 4;
  const sides = inRows(valuesOf(cells, heights(size)), size);
  const isClockwise = /(?<!anti-?|counter-?|not )clockwise|codewars/.test(prose);
  const isMentioned = isClockwise || /\brush[ -]?01\b/.test(prose);
  const orders: Order[] = isClockwise ? ["clockwise", "rush01"] : ["rush01", "clockwise"];
  return (clueOrder ? [clueOrder] : orders).map((order, index) => ({
    isFallback: isMentioned && index > 0,
    used: cells,
    puzzle: puzzleOf(sides, order),
    notation: "a list of clues",
    assumptions: [ORDERS[order].assumption],
    choice: {
      label: `skyscrapers clues in ${ORDERS[order].name} order`,
      options: { clueOrder: order },
    },
  }));
}

function readBlock(block: Block, sheet: Sheet, options: ReadOptions): Attempts<SkyscrapersPuzzle> {
  const isSideALine = !block.isLoose && block.rows.length === 4;
  const cells = isSideALine ? cellsOf(block.rows) : block.isLoose && listIn(block);
  if (!cells || cells.length < 10 || cells.length > 50) return [];
  // Four lines of four are far more often a small board, and so is a list that has dots in it.
  const isBoard = isSideALine
    ? widthOf(block.rows) === 4
    : cells.length === 36 && cells.some(({ text }) => text === ".");
  const weight = isBoard ? FAR_FETCHED : Math.min(weightOf(cells), isSideALine ? 0.5 : 0.8);
  const read = () => {
    if (isSideALine) checkWidths(block.rows);
    return readList(cells, sheet, options);
  };
  return [attemptOn(block, weight, read)];
}

/** "top: 1 2 2 4", for each side, and any rows of givens. */
function readNamedSides(sides: readonly Token[], fields: Fields, { lines }: Sheet) {
  if (sides.length > SIDES.length)
    throw unreadable("A side's clues are given twice.", sides[SIDES.length]);
  const rows = lines.filter(({ text }) => /^[\d\s.,_-]{3,}$/.test(text) && text.trim().length > 2);
  const grid = rows.length > 2 ? rows.map(({ text }) => text) : undefined;
  const used = grid ? [...sides, ...rows.map(wholeLine)] : sides;
  const assumptions = ["clues run left to right, and top to bottom"];
  return {
    puzzle: form.fromJson({ ...fields, grid }),
    notation: "clues by side",
    assumptions,
    used,
  };
}

export function readClueLists(sheet: Sheet, options: ReadOptions): Attempts<SkyscrapersPuzzle> {
  const sides = sheet.lines.flatMap((line) => tokensOf(line, NAMED_SIDE));
  const parts = sides.map(({ text }) => /^(\w+)[:= \t]+(.*?)[,\s]*$/.exec(text) as RegExpExecArray);
  const fields = Object.fromEntries(parts.map(([, side, clues]) => [side.toLowerCase(), clues]));
  if (SIDES.every((side) => side in fields))
    return [attempt(1, () => [readNamedSides(sides, fields, sheet)])];
  return blocksIn(sheet, fitting(ANY_HEIGHT)).flatMap((block) => readBlock(block, sheet, options));
}
