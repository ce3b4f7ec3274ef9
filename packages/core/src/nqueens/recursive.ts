import { lowestBit } from "../grid/bits.ts";
import { allColumns, type Backtracker } from "./backtracker.ts";

function* solutions(size: number): Generator<number[], void> {
  const board = allColumns(size);
  const queens = new Array<number>(size).fill(0);

  /** While `resumes`, the rows above are as in the last solution, and this row goes on from it. */
  function place(row: number, columns: number, left: number, right: number, resumes: boolean) {
    if (row === size) return !resumes;
    const previous = resumes ? 1 << queens[row] : 0;
    let open = board & ~(columns | left | right);
    if (resumes) open &= -previous;
    while (open !== 0) {
      const queen = open & -open;
      open ^= queen;
      queens[row] = lowestBit(queen);
      const nextLeft = (left | queen) >>> 1;
      const nextRight = (right | queen) << 1;
      if (place(row + 1, columns | queen, nextLeft, nextRight, queen === previous)) return true;
    }
    return false;
  }

  for (let resumes = false; place(0, 0, 0, 0, resumes); resumes = true) yield queens.slice();
}

/** `open` holds this row's safe columns; `left` and `right` the diagonals that reach it. */
function countFrom(
  allowed: Int32Array,
  row: number,
  open: number,
  columns: number,
  left: number,
  right: number,
): number {
  if (row === allowed.length - 1) return open === 0 ? 0 : 1;
  const allowedBelow = allowed[row + 1];
  let count = 0;
  for (let rest = open; rest !== 0; rest &= rest - 1) {
    const queen = rest & -rest;
    const nextLeft = (left | queen) >> 1;
    const nextRight = (right | queen) << 1;
    const below = allowedBelow & ~(columns | queen | nextLeft | nextRight);
    if (below === 0) continue;
    count += countFrom(allowed, row + 1, below, columns | queen, nextLeft, nextRight);
  }
  return count;
}

/** The call stack remembers the rows above. */
export const recursive: Backtracker = {
  solutions,
  count: (allowed) => countFrom(allowed, 0, allowed[0], 0, 0, 0),
};
