import { LIMITS } from "@gridwright/core";
import { range, shareOf, sum } from "../numbers.ts";
import type { EdgeMap, Pair } from "./edges.ts";
import { type Lattice, placeOf, type Ruler, refined } from "./lattice.ts";
import { CROPPED, type Ruling, rulingOf } from "./ruling.ts";
import type { Window } from "./windows.ts";

/** A whole square grid. Its lattice starts at its top left corner. */
export interface Grid {
  readonly lattice: Lattice;
  readonly size: number;
  readonly fit: Fit;
  /** Nearly every line is drawn, and not the walls alone. */
  readonly isRuled: boolean;
}

/** Clear of the picture's edges, meeting one of them, or showing signs of more beyond. */
type Fit = "clear" | "tight" | "cut";

interface Square {
  readonly corner: Pair<number>;
  readonly size: number;
}

/** Even a board drawn with walls alone has some part of this share of its lines. */
const LINES_SHOWING = 0.7;
/** In pixels: a thinner margin is none. */
const FLUSH = 1.25;
/** In pixels: lines that go on further than this belong to more cells. */
const SLIVER = 3.5;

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

function innerOf(firstLine: number, size: number): number[] {
  return range(size - 1).map((index) => firstLine + index + 1);
}

/** Whether the inner lines run into the outermost cells and no further. */
function linesEndAtOutline(ruling: Ruling, firstLine: number, firstCell: number, size: number) {
  const inner = innerOf(firstLine, size);
  const ruledAt = (cell: number) =>
    shareOf(inner, (line) => ruling.isDrawn(line, firstCell + cell));
  if (ruledAt(-1) > 0.6 || ruledAt(size) > 0.6) return false;
  const isRuled = shareOf(range(size), (cell) => ruledAt(cell) > 0.85) >= 0.5;
  // Lines vanish in a region of their own colour, so a closed outline excuses all but a few.
  const isClosed = [firstLine, firstLine + size].every((line) =>
    range(size).every((cell) => ruling.isDrawn(line, firstCell + cell)),
  );
  return !isRuled || Math.min(ruledAt(0), ruledAt(size - 1)) > (isClosed ? 0 : 0.4);
}

/** The share of each inner line that is drawn, `shift` cells from where it belongs. */
function innerLines(rulings: Pair<Ruling>, { corner, size }: Square, shift = 0): number[] {
  return rulings.flatMap(({ isDrawn }, axis) =>
    innerOf(corner[axis], size).map((line) =>
      shareOf(range(size), (cell) => isDrawn(line + shift, corner[1 - axis] + cell)),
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

function isAtRim(rulings: Pair<Ruling>, { corner, size }: Square): boolean {
  return rulings.some((ruling, axis) => [corner[axis], corner[axis] + size].some(ruling.isAtRim));
}

/** Whether the lines that reach one end of the square go on to the edge of the picture. */
function linesRunOff(rulings: Pair<Ruling>, { corner, size }: Square, axis: number, end: number) {
  const { isDrawn, runsOff } = rulings[1 - axis];
  const outerCell = corner[axis] + end * (size - 1);
  const reaching = innerOf(corner[1 - axis], size).filter((line) => isDrawn(line, outerCell));
  return shareOf(reaching, (line) => runsOff(line, end)) >= 0.5;
}

function fitOf(rulings: Pair<Ruling>, square: Square): Fit {
  const axes = rulings.map(({ ruler, marginAt }, axis) =>
    [0, 1].map((end) => {
      const margin = marginAt(square.corner[axis] + end * square.size);
      const runsOff = margin < ruler.pitch && linesRunOff(rulings, square, axis, end);
      return {
        isSliver: runsOff && margin > SLIVER,
        isTight: runsOff || margin < FLUSH,
        isNarrow: margin <= SLIVER,
        isRoomy: margin > CROPPED * ruler.pitch,
      };
    }),
  );
  // A margin at one corner and none at the opposite is what a cut along the lines leaves.
  const isLopsided = axes.every(
    (ends) => ends.some(({ isNarrow }) => isNarrow) && ends.some(({ isRoomy }) => isRoomy),
  );
  if (isLopsided || axes.flat().some(({ isSliver }) => isSliver)) return "cut";
  return axes.flat().some(({ isTight }) => isTight) ? "tight" : "clear";
}

function rulingsOf(edges: Pair<EdgeMap>, [across, down]: Lattice, window: Window): Pair<Ruling> {
  return [rulingOf(edges[0], across, down, window[0]), rulingOf(edges[1], down, across, window[1])];
}

/** Margins are a matter of a pixel or two, so they are measured on the refined lattice. */
function gridOf(edges: Pair<EdgeMap>, rough: Lattice, window: Window, square: Contender): Grid {
  const { corner, size, isRuled } = square;
  const from = (axis: number): Ruler => ({
    origin: placeOf(rough[axis], corner[axis]),
    pitch: rough[axis].pitch,
  });
  const lattice = refined(edges, [from(0), from(1)], size);
  const fit = fitOf(rulingsOf(edges, lattice, window), { corner: [0, 0], size });
  return { lattice, size, fit, isRuled };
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

interface Contender extends Square, Pick<Grid, "isRuled"> {
  /** If not, it may be a board together with its margin. */
  readonly isFirm: boolean;
}

/** Nothing, if the lines within the square do not keep to its lattice. */
function weighed(rulings: Pair<Ruling>, square: Square): Contender | undefined {
  const lines = innerLines(rulings, square);
  if (shareOf(lines, (drawn) => drawn > 0) < LINES_SHOWING) return undefined;
  const isRuled = sum(lines) / lines.length > 0.85;
  if (!isRuled && sum(lines) < 1.3 * sum(innerLines(rulings, square, 0.5))) return undefined;
  return { ...square, isRuled, isFirm: isRuled || !isAtRim(rulings, square) };
}

function outranks(a: Contender, b: Contender): boolean {
  return overlap(a, b) && ((a.isFirm && a.size > b.size) || (a.isRuled && !b.isFirm));
}

/** The largest squares of a lattice that have an outline, and whose lines stop there. */
export function gridsOn(edges: Pair<EdgeMap>, lattice: Lattice, window: Window): Grid[] {
  const rulings = rulingsOf(edges, lattice, window);
  const squares = wholeSquares(rulings).flatMap((square) => weighed(rulings, square) ?? []);
  return squares
    .filter((square) => !squares.some((other) => outranks(other, square)))
    .map((square) => gridOf(edges, lattice, window, square));
}
