import { bitsOf, countBits, highestBit } from "../../../grid/bits.ts";
import { cellName, listOf } from "../../../grid/wording.ts";
import { valueList } from "../../../latin/phrases.ts";
import type { Rung } from "../../../latin/rung.ts";
import type { Words } from "../../../latin/witness.ts";
import { lineName } from "../clues.ts";
import { type CluedGrid, clueRung, type View } from "./clued-grid.ts";
import { clueWords, towersFrom } from "./phrases.ts";

/** More orders than this are too many to read in a sentence. */
const MOST_LISTED = 6;

/** The orders within `line` that meet the clues, lazily and lowest first. */
function* ordersOf(grid: CluedGrid, views: readonly View[], line: Int32Array): Generator<number[]> {
  if (!grid.orders.narrow(line, views[0].count, views[1]?.count ?? 0)) return;
  const open = line.findIndex((heights) => countBits(heights) > 1);
  if (open < 0) yield Array.from(line, (height) => highestBit(height) + 1);
  else
    for (const bit of bitsOf(line[open])) yield* ordersOf(grid, views, line.with(open, 1 << bit));
}

/** In reading order, whichever end the clue is at. `null` when there are too many. */
function listOrders(grid: CluedGrid, views: readonly View[], line: Int32Array): string[] | null {
  const { cells } = views[0];
  const listed = [];
  for (const heights of ordersOf(grid, views, line)) {
    if (cells[0] > cells[1]) heights.reverse();
    if (listed.push(heights.join(cells.length > 9 ? "-" : "")) > MOST_LISTED) return null;
  }
  return listed.sort();
}

/** "2 in r1c1 or 3 or 4 in r1c2", for the candidates that `line` no longer has. */
function unusedCandidates({ candidates, layout }: CluedGrid, view: View, line: Int32Array): string {
  const unused = view.cells.flatMap((cell, place) => {
    const lost = candidates[cell] & ~line[place];
    return lost ? [`${valueList(layout, lost, "or")} in ${cellName(layout.shape, cell)}`] : [];
  });
  return unused.join(", or ");
}

function ordersWords(grid: CluedGrid, views: readonly View[], line: Int32Array): () => Words {
  return () => {
    const [name, towers] = [lineName(views[0]), towersFrom(...views)];
    const orders = listOrders(grid, views, line);
    const reason = orders
      ? `${name} can show ${towers} only as ${listOf(orders, "or")}`
      : `no order left for ${name} shows ${towers} with ${unusedCandidates(grid, views[0], line)}`;
    return clueWords(views, reason);
  };
}

function keepOrders(grid: CluedGrid, near: View, far?: View): boolean {
  const { cells } = near;
  const line = grid.lineOf(near);
  if (!grid.orders.narrow(line, near.count, far?.count ?? 0)) {
    grid.broken = true;
    return false;
  }
  let lost = 0;
  for (let place = 0; place < cells.length; place++) {
    lost |= grid.candidates[cells[place]] & ~line[place];
  }
  if (lost === 0) return false;
  const { everyValue } = grid.layout;
  grid.witness?.because(cells, everyValue, ordersWords(grid, far ? [near, far] : [near], line));
  for (let place = 0; place < cells.length; place++) grid.remove(cells[place], ~line[place]);
  return true;
}

export const oneClueOrders = clueRung(
  { name: "one-clue-orders", title: "Orders that fit one clue", grade: "hard" },
  keepOrders,
);

export const twoClueOrders: Rung<CluedGrid> = {
  name: "two-clue-orders",
  title: "Orders that fit both clues",
  grade: "hard",
  scope: "house",
  apply(grid, house) {
    const ends = grid.views[house];
    return ends[0].count > 0 && ends[1].count > 0 && keepOrders(grid, ends[0], ends[1]);
  },
};
