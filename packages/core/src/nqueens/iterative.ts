import { lowestBit } from "../bits.ts";
import { allColumns, type Backtracker } from "./backtracker.ts";

/** For each row: its untried safe columns, and the columns and diagonals that attack it. */
function stackOf(size: number) {
  return {
    open: new Int32Array(size),
    columns: new Int32Array(size),
    left: new Int32Array(size),
    right: new Int32Array(size),
  };
}

function* solutions(size: number): Generator<number[], void> {
  const board = allColumns(size);
  const queens = new Array<number>(size).fill(0);
  const { open, columns, left, right } = stackOf(size);

  function placeFrom(start: number): boolean {
    for (let row = start; row >= 0; ) {
      const queen = open[row] & -open[row];
      if (queen === 0) {
        row--;
        continue;
      }
      open[row] ^= queen;
      queens[row] = lowestBit(queen);
      if (row === size - 1) return true;
      columns[row + 1] = columns[row] | queen;
      left[row + 1] = (left[row] | queen) >>> 1;
      right[row + 1] = (right[row] | queen) << 1;
      row++;
      open[row] = board & ~(columns[row] | left[row] | right[row]);
    }
    return false;
  }

  open[0] = board;
  for (let start = 0; placeFrom(start); start = size - 1) yield queens.slice();
}

function count(allowed: Int32Array): number {
  const lastRow = allowed.length - 1;
  if (lastRow === 0) return 1;
  const { open, columns, left, right } = stackOf(allowed.length);
  let found = 0;
  open[0] = allowed[0];
  for (let row = 0; row >= 0; ) {
    const queen = open[row] & -open[row];
    if (queen === 0) {
      row--;
      continue;
    }
    open[row] ^= queen;
    const nextColumns = columns[row] | queen;
    const nextLeft = (left[row] | queen) >> 1;
    const nextRight = (right[row] | queen) << 1;
    const below = allowed[row + 1] & ~(nextColumns | nextLeft | nextRight);
    if (below === 0) continue;
    if (row + 1 === lastRow) {
      found++;
      continue;
    }
    row++;
    open[row] = below;
    columns[row] = nextColumns;
    left[row] = nextLeft;
    right[row] = nextRight;
  }
  return found;
}

/** One loop, with arrays that remember the rows above. */
export const iterative: Backtracker = { solutions, count };
