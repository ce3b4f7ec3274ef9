import { bitsOf, countBits, highestBit } from "../../../grid/bits.ts";
import { cellName, listOf } from "../../../grid/wording.ts";
import { valueList } from "../../../latin/phrases.ts";
import { ANY_VALUE, type Strategy, type Words } from "../../../reasoning/strategy.ts";
import { lineName } from "../clues.ts";
import { type CluedGrid, clueStrategy, clueWords, towersFrom, type View } from "./clued-grid.ts";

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

/** "2 or 3 in r1c1", if only one cell has candidates that `line` no longer has. */
function unusedCandidates({ candidates, layout }: CluedGrid, view: View, line: Int32Array) {
  const unused = view.cells.flatMap((cell, place) => {
    const lost = candidates[cell] & ~line[place];
    return lost ? [`${valueList(layout, lost, "or")} in ${cellName(layout.shape, cell)}`] : [];
  });
  return unused.length === 1 ? unused[0] : null;
}

function ordersWords(grid: CluedGrid, views: readonly View[], line: Int32Array): () => Words {
  return () => {
    const [name, towers] = [lineName(views[0]), towersFrom(...views)];
    const orders = listOrders(grid, views, line);
    const unused = unusedCandidates(grid, views[0], line);
    const brief = unused
      ? `no order of ${name} that shows ${towers} has ${unused}`
      : `some candidates in ${name} fit no order that shows ${towers}`;
    const reason = orders ? `${name} can show ${towers} only as ${listOf(orders, "or")}` : brief;
    return { ...clueWords(views, reason), brief };
  };
}

/** A line that no order fits leaves its first cell without a height. */
function emptyLine(grid: CluedGrid, views: readonly View[]): boolean {
  const { cells } = views[0];
  grid.observer?.because(cells, ANY_VALUE, () =>
    clueWords(views, `no order left for ${lineName(views[0])} shows ${towersFrom(...views)}`),
  );
  return grid.remove(cells.find((cell) => grid.values[cell] === 0) ?? cells[0], ANY_VALUE);
}

function keepOrders(grid: CluedGrid, near: View, far?: View): boolean {
  const { cells } = near;
  const line = grid.lineOf(near);
  if (!grid.orders.narrow(line, near.count, far?.count ?? 0)) {
    return emptyLine(grid, far ? [near, far] : [near]);
  }
  let lost = 0;
  for (let place = 0; place < cells.length; place++) {
    lost |= grid.candidates[cells[place]] & ~line[place];
  }
  if (lost === 0) return false;
  grid.observer?.because(cells, ANY_VALUE, ordersWords(grid, far ? [near, far] : [near], line));
  for (let place = 0; place < cells.length; place++) grid.remove(cells[place], ~line[place]);
  return true;
}

export const oneClueOrders = clueStrategy(
  {
    name: "one-clue-orders",
    title: "Orders that fit one clue",
    grade: "hard",
    lesson:
      "When a line has few candidates left, list the orders of its towers that meet one clue, with no height used twice. A candidate that appears in none of those orders can go.",
  },
  keepOrders,
);

export const twoClueOrders: Strategy<CluedGrid> = {
  name: "two-clue-orders",
  title: "Orders that fit both clues",
  grade: "hard",
  lesson:
    "When a line has a clue at each end, list the orders of its towers that meet both at once. There are often only a few. A candidate that appears in none of them can go.",
  scope: "house",
  apply(grid, house) {
    const ends = grid.views[house];
    return ends[0].count > 0 && ends[1].count > 0 && keepOrders(grid, ends[0], ends[1]);
  },
};
