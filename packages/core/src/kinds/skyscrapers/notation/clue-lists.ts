import { inRows } from "../../../grid/board.ts";
import { type Attempt, attempt, FAR_FETCHED, unreadable } from "../../../notation/attempt.ts";
import { cellsOf, checkAlone, checkWidths, findBlock, listIn } from "../../../notation/block.ts";
import { fitting, valuesOf } from "../../../notation/cells.ts";
import type { Found } from "../../../notation/notation.ts";
import type { Sheet } from "../../../notation/sheet.ts";
import { type Table, type Token, widthOf } from "../../../notation/table.ts";
import type { ReadOptions } from "../../../validation/errors.ts";
import { form, SIDES, type SkyscrapersPuzzle } from "../puzzle.ts";
import { ANY_HEIGHT, heights, weightOf } from "./heights.ts";

type Attempts = Attempt<Found<SkyscrapersPuzzle>[]>[];
type Clues = readonly (number | null)[];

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

function readList(cells: readonly Token[], { clueOrder }: ReadOptions): Found<SkyscrapersPuzzle>[] {
  if (cells.length % 4 !== 0) {
    const message = `A list of skyscrapers clues has four equal sides, such as 16 or 20 in all; this has ${cells.length}.`;
    throw unreadable(message, cells.at(-1));
  }
  const size = cells.length / 4;
  const sides = inRows(valuesOf(cells, heights(size)), size);
  return (clueOrder ? [clueOrder] : (["rush01", "clockwise"] as const)).map((order) => ({
    puzzle: form.fromJson(ORDERS[order].sides(sides)),
    notation: "a list of clues",
    assumptions: [ORDERS[order].assumption],
    choice: { label: ORDERS[order].label, options: { clueOrder: order } },
  }));
}

function readTable(table: Table, options: ReadOptions): Attempts {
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
      return readList(cells, options);
    }),
  ];
}

/** "top: 1 2 2 4", for each side. */
function readNamedSides({ lines }: Sheet): Attempts {
  const text = lines.map((line) => line.text).join("\n");
  const matches = [
    ...text.matchAll(/\b(top|bottom|left|right)\b[:= \t]{1,9}([\d.][\d., \t-]{2,60})/gi),
  ];
  const fields = Object.fromEntries(
    matches.map(([, side, clues]) => [side.toLowerCase(), clues.replace(/[,\s]+$/, "")]),
  );
  if (!SIDES.every((side) => side in fields)) return [];
  return [
    attempt(1, () => {
      const rest = matches.reduce((left, [match]) => left.replace(match, ""), text);
      if (/^[\d.\s]{9,200}$/m.test(rest.replace(/\s/g, "")))
        throw unreadable("Write a board that has givens with its clues in a frame around it.");
      const assumptions = ["clues run left to right, and top to bottom"];
      return [{ puzzle: form.fromJson(fields), notation: "clues by side", assumptions }];
    }),
  ];
}

export function readClueLists(sheet: Sheet, options: ReadOptions): Attempts {
  const named = readNamedSides(sheet);
  return named.length > 0 ? named : sheet.tables.flatMap((table) => readTable(table, options));
}
