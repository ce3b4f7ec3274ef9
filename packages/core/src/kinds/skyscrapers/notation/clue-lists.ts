import { inRows } from "../../../grid/board.ts";
import { type Attempt, attempt, FAR_FETCHED, unreadable } from "../../../notation/attempt.ts";
import { cellsOf, checkAlone, checkWidths, findBlock, listIn } from "../../../notation/block.ts";
import { fitting, valuesOf } from "../../../notation/cells.ts";
import type { Found } from "../../../notation/notation.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Table, type Token, tokensOf, wholeLine, widthOf } from "../../../notation/table.ts";
import type { ReadOptions } from "../../../validation/errors.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "../puzzle.ts";
import { ANY_HEIGHT, heights, weightOf } from "./heights.ts";

type Attempts = Attempt<Found<SkyscrapersPuzzle>[]>[];
type Order = keyof typeof ORDERS;
type Clues = readonly (number | null)[];

const NAMED_SIDE = /\b(?:top|bottom|left|right)\b[:= \t]{1,9}[\d.-][\d., \t-]{2,60}/gi;

const ORDERS = {
  rush01: {
    label: "skyscrapers clues in Rush01 order",
    assumption: "clues run top, bottom, left, right",
    sides: ([top, bottom, left, right]: Clues[]) => ({ top, bottom, left, right }),
  },
  clockwise: {
    label: "skyscrapers clues in clockwise order",
    assumption: "clues run clockwise from the top left",
    sides: ([top, right, bottom, left]: Clues[]) => ({
      top,
      right,
      bottom: bottom.toReversed(),
      left: left.toReversed(),
    }),
  },
};

/** The orders to try. One that the words around the list mention comes first, and is not asked about. */
function ordersFor(
  { prose }: Sheet,
  { clueOrder }: ReadOptions,
): { order: Order; isFallback?: true }[] {
  if (clueOrder) return [{ order: clueOrder }];
  if (/(?<!anti-?|counter-?|not )clockwise|codewars/.test(prose))
    return [{ order: "clockwise" }, { order: "rush01", isFallback: true }];
  return [
    { order: "rush01" },
    { order: "clockwise", ...(/\brush[ -]?01\b/.test(prose) && { isFallback: true }) },
  ];
}

function readList(
  cells: readonly Token[],
  orders: ReturnType<typeof ordersFor>,
): Found<SkyscrapersPuzzle>[] {
  if (cells.length % 4 !== 0) {
    const message = `A list of skyscrapers clues has four equal sides, such as 16 or 20 in all; this has ${cells.length}.`;
    throw unreadable(message, cells.at(-1));
  }
  const size = cells.length / 4;
  const sides = inRows(valuesOf(cells, heights(size)), size);
  return orders.map(({ order, isFallback }) => ({
    isFallback,
    used: cells,
    puzzle: form.fromJson(ORDERS[order].sides(sides)),
    notation: "a list of clues",
    assumptions: [ORDERS[order].assumption],
    choice: { label: ORDERS[order].label, options: { clueOrder: order } },
  }));
}

function readTable(table: Table, sheet: Sheet, options: ReadOptions): Attempts {
  const block = findBlock(table, fitting(ANY_HEIGHT));
  const isSideALine = !table.isLoose && block?.rows.length === 4;
  const cells = block && (isSideALine ? cellsOf(block.rows) : table.isLoose && listIn(block));
  if (!block || !cells || cells.length < 10 || cells.length > 50) return [];
  // Four lines of four are far more often a small board, and so is a list that has dots in it.
  const isBoard = isSideALine
    ? widthOf(block.rows) === 4
    : cells.length === 36 && cells.some(({ text }) => text === ".");
  const weight = isBoard ? FAR_FETCHED : Math.min(weightOf(cells), isSideALine ? 0.5 : 0.8);
  return [
    attempt(block.likeness * weight, () => {
      checkAlone(block);
      if (isSideALine) checkWidths(block.rows);
      return readList(cells, ordersFor(sheet, options));
    }),
  ];
}

/** "top: 1 2 2 4", for each side. */
function readNamedSides({ lines }: Sheet): Attempts {
  const used = lines.flatMap((line) => tokensOf(line, NAMED_SIDE));
  const sides = used.map(({ text }) => /^(\w+)[:= \t]+(.*?)[,\s]*$/.exec(text) as RegExpExecArray);
  const fields = Object.fromEntries(sides.map(([, side, clues]) => [side.toLowerCase(), clues]));
  if (!SIDES.every((side) => side in fields)) return [];
  return [
    attempt(1, () => {
      if (used.length > SIDES.length)
        throw unreadable("A side's clues are given twice.", used[SIDES.length]);
      const rows = lines.filter(
        ({ text }) => /^[\d\s.,_-]{3,}$/.test(text) && text.trim().length > 2,
      );
      const grid = rows.length > 2 ? rows.map(({ text }) => text) : undefined;
      const assumptions = ["clues run left to right, and top to bottom"];
      const all = grid ? [...used, ...rows.map(wholeLine)] : used;
      return [
        {
          puzzle: form.fromJson({ ...fields, grid }),
          notation: "clues by side",
          assumptions,
          used: all,
        },
      ];
    }),
  ];
}

export function readClueLists(sheet: Sheet, options: ReadOptions): Attempts {
  const named = readNamedSides(sheet);
  return named.length > 0
    ? named
    : sheet.tables.flatMap((table) => readTable(table, sheet, options));
}
