import { LIMITS } from "@gridwright/core";
import { range, shareOf, sum } from "../numbers.ts";
import { type EdgeMap, hasEdge, type Pair, type Span } from "./edges.ts";
import { type Lattice, placeOf, type Ruler } from "./lattice.ts";
import type { Window } from "./windows.ts";

/** A whole square grid. Its lattice starts at its top left corner. */
export interface Grid {
  readonly lattice: Lattice;
  readonly size: number;
  /** It meets the picture's edge on one side but not on the opposite one. */
  readonly mayBeCut: boolean;
}

/** What is drawn on the lines that run one way. Lines and cells count along their rulers. */
interface Ruling {
  readonly ruler: Ruler;
  /** The lines that are in the window, or near it. */
  readonly lines: readonly number[];
  isDrawn(line: number, cell: number): boolean;
  isAtRim(line: number): boolean;
}

interface Square {
  readonly corner: Pair<number>;
  readonly size: number;
}

/** How far from its place, in cells, a line's edge may be. */
const REACH = 0.17;
/** How much of its outer cells a tight crop may lose. */
const CROPPED = 0.3;
/** Even a board drawn with walls alone has some part of this share of its lines. */
const LINES_SHOWING = 0.7;

function spanOf(ruler: Ruler, from: number, to: number): Span {
  return [placeOf(ruler, from), placeOf(ruler, to)];
}

function rulingOf(map: EdgeMap, ruler: Ruler, other: Ruler, [start, end]: Span): Ruling {
  const lineAt = (place: number) => (place - ruler.origin) / ruler.pitch;
  const first = Math.ceil(Math.max(lineAt(start) - 2, lineAt(0) - CROPPED));
  const last = Math.floor(Math.min(lineAt(end) + 2, lineAt(map.breadth) + CROPPED));
  const known = new Map<number, boolean>();
  return {
    ruler,
    lines: range(last - first + 1).map((index) => first + index),
    isDrawn(line, cell) {
      const key = line * 1024 + cell;
      let drawn = known.get(key);
      if (drawn === undefined) {
        const band = spanOf(ruler, line - REACH, line + REACH);
        drawn = hasEdge(map, band, spanOf(other, cell + 0.25, cell + 0.75));
        known.set(key, drawn);
      }
      return drawn;
    },
    isAtRim: (line) => line < lineAt(0) + REACH || line > lineAt(map.breadth) - REACH,
  };
}

function isOutline(ruling: Ruling, line: number, firstCell: number, size: number): boolean {
  if (ruling.isAtRim(line)) return true;
  let spare = Math.floor(size / 3);
  for (let cell = firstCell; cell < firstCell + size && spare >= 0; cell++) {
    if (!ruling.isDrawn(line, cell)) spare--;
  }
  return spare >= 0;
}

function isOutlined([upright, level]: Pair<Ruling>, { corner: [x, y], size }: Square): boolean {
  return (
    isOutline(upright, x, y, size) &&
    isOutline(level, y, x, size) &&
    isOutline(upright, x + size, y, size) &&
    isOutline(level, y + size, x, size)
  );
}

/** Whether the inner lines run into the outermost cells and no further. */
function linesEndAtOutline(ruling: Ruling, firstLine: number, firstCell: number, size: number) {
  const inner = range(size - 1).map((index) => firstLine + index + 1);
  const ruledAt = (cell: number) =>
    shareOf(inner, (line) => ruling.isDrawn(line, firstCell + cell));
  if (ruledAt(-1) > 0.6 || ruledAt(size) > 0.6) return false;
  const isRuled = shareOf(range(size), (cell) => ruledAt(cell) > 0.85) >= 0.5;
  return !isRuled || Math.min(ruledAt(0), ruledAt(size - 1)) > 0.25;
}

/** The share of each inner line that is drawn. */
function innerLines(rulings: Pair<Ruling>, { corner, size }: Square): number[] {
  return rulings.flatMap(({ isDrawn }, axis) =>
    range(size - 1).map((line) =>
      shareOf(range(size), (cell) => isDrawn(corner[axis] + line + 1, corner[1 - axis] + cell)),
    ),
  );
}

function isWhole(rulings: Pair<Ruling>, square: Square): boolean {
  const { corner, size } = square;
  return (
    isOutlined(rulings, square) &&
    rulings.every((ruling, axis) => linesEndAtOutline(ruling, corner[axis], corner[1 - axis], size))
  );
}

function overlap(a: Square, b: Square): boolean {
  return a.corner.every((at, axis) => at < b.corner[axis] + b.size && b.corner[axis] < at + a.size);
}

/** For each axis, whether the near and the far side are at the picture's edge. */
function rimsOf(rulings: Pair<Ruling>, { corner, size }: Square): boolean[][] {
  return rulings.map(({ isAtRim }, axis) => [corner[axis], corner[axis] + size].map(isAtRim));
}

function gridOf(rulings: Pair<Ruling>, square: Square): Grid {
  const { corner, size } = square;
  const from = (axis: number): Ruler => {
    const { ruler } = rulings[axis];
    return { origin: placeOf(ruler, corner[axis]), pitch: ruler.pitch };
  };
  const mayBeCut = rimsOf(rulings, square).some(([near, far]) => near !== far);
  return { lattice: [from(0), from(1)], size, mayBeCut };
}

function wholeSquares(rulings: Pair<Ruling>): Square[] {
  const squares: Square[] = [];
  const { min, max } = LIMITS.boardSize.queens;
  for (let size = max; size >= min; size--) {
    const [xs, ys] = rulings.map(({ lines }) => lines.slice(0, -size));
    for (const x of xs) {
      for (const y of ys) {
        if (isWhole(rulings, { corner: [x, y], size })) squares.push({ corner: [x, y], size });
      }
    }
  }
  return squares;
}

/** The largest squares of a lattice that have an outline, and whose lines stop there. */
export function gridsOn(edges: Pair<EdgeMap>, [across, down]: Lattice, window: Window): Grid[] {
  const rulings = [
    rulingOf(edges[0], across, down, window[0]),
    rulingOf(edges[1], down, across, window[1]),
  ] as const;
  const squares = wholeSquares(rulings).flatMap((square) => {
    const lines = innerLines(rulings, square);
    if (shareOf(lines, (drawn) => drawn > 0) < LINES_SHOWING) return [];
    const isRuled = sum(lines) / lines.length > 0.85;
    // Otherwise it may be a board together with its margin.
    const isFirm = isRuled || !rimsOf(rulings, square).flat().includes(true);
    return [{ ...square, isRuled, isFirm }];
  });
  const outranks = (other: (typeof squares)[number], square: (typeof squares)[number]) =>
    (other.isFirm && other.size > square.size) || (other.isRuled && !square.isFirm);
  return squares
    .filter((square) => !squares.some((other) => outranks(other, square) && overlap(other, square)))
    .map((square) => gridOf(rulings, square));
}
