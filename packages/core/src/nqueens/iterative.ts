import { lowestBit } from "../grid/bits.ts";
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

/** The current row stays in variables, and goes on the stack only if it has columns left to try. */
function count(allowed: Int32Array): number {
  const lastRow = allowed.length - 1;
  if (lastRow === 0) return 1;
  const stack = stackOf(allowed.length);
  const stackedRows = new Int32Array(allowed.length);
  let row = 0;
  let open = allowed[0];
  let columns = 0;
  let left = 0;
  let right = 0;
  let height = 0;
  let found = 0;
  while (open !== 0 || height > 0) {
    if (open === 0) {
      row = stackedRows[--height];
      open = stack.open[height];
      columns = stack.columns[height];
      left = stack.left[height];
      right = stack.right[height];
    }
    const queen = open & -open;
    open ^= queen;
    const nextLeft = (left | queen) >> 1;
    const nextRight = (right | queen) << 1;
    const below = allowed[row + 1] & ~(columns | queen | nextLeft | nextRight);
    if (below === 0) continue;
    if (row + 1 === lastRow) {
      found++;
      continue;
    }
    stackedRows[height] = row++;
    stack.open[height] = open;
    stack.columns[height] = columns;
    stack.left[height] = left;
    stack.right[height] = right;
    // Adds 1 unless `open` is 0, without a branch that the processor could not predict.
    height += (0 - open) >>> 31;
    open = below;
    columns |= queen;
    left = nextLeft;
    right = nextRight;
  }
  return found;
}

/** One loop, with arrays that remember the rows above. */
export const iterative: Backtracker = { solutions, count };
