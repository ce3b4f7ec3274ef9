import type { Random } from "../../random.ts";
import type { Symmetry } from "./shapes.ts";

// An arrangement is the column of the queen in each row.

function linesUpTo(count: number): number[] {
  const lines = [];
  for (let line = 0; line < count; line++) lines.push(line);
  return lines;
}

function shuffledLines(count: number, random: Random): number[] {
  return random.shuffle(linesUpTo(count));
}

/** A shuffle that draws again, once or twice, where a queen would touch the one above. */
function freeQueens(size: number, random: Random): number[] {
  const columns = linesUpTo(size);
  for (let row = 0; row < size; row++) {
    for (let draws = 0; draws < 3; draws++) {
      const other = row + random.below(size - row);
      const column = columns[other];
      columns[other] = columns[row];
      columns[row] = column;
      if (!touchesAbove(column, row, columns)) break;
    }
  }
  return columns;
}

function turnedQueens(size: number, random: Random): number[] {
  const opposite = (column: number) => size - 1 - column;
  const upper = shuffledLines(size >> 1, random).map((column) =>
    random.below(2) ? column : opposite(column),
  );
  const middle = size % 2 === 1 ? [size >> 1] : [];
  return [...upper, ...middle, ...upper.map(opposite).reverse()];
}

function diagonalQueens(size: number, random: Random): number[] {
  const order = shuffledLines(size, random);
  const columns = linesUpTo(size);
  const onDiagonal = size % 2 === 0 ? 2 : random.pick([1, 3]);
  for (let first = onDiagonal; first < size; first += 2) {
    columns[order[first]] = order[first + 1];
    columns[order[first + 1]] = order[first];
  }
  return columns;
}

function touchesAbove(column: number, row: number, columns: readonly number[]): boolean {
  return row > 0 && Math.abs(column - columns[row - 1]) === 1;
}

/** Too far apart for two queens' figures to mirror each other. */
const FAR = 4;

/** How far the queens' reflections are from the nearest queens, their own included. */
function distanceFromMirror(columns: readonly number[]): number {
  const last = columns.length - 1;
  let total = 0;
  for (let row = 0; row <= last; row++) {
    let nearest = FAR;
    for (let other = Math.max(row - FAR, 0); other <= Math.min(row + FAR, last); other++) {
      const across = Math.abs(last - columns[row] - columns[other]);
      nearest = Math.min(nearest, Math.abs(other - row) + across);
    }
    total += nearest;
  }
  return total;
}

const ARRANGERS = { mirror: freeQueens, turn: turnedQueens, diagonal: diagonalQueens };
const MIRROR_CHOICES = 8;
const TRIES = 50;

/**
 * Queens that have the symmetry. None mirror each other from left to right, so there the nearest
 * of a few arrangements is taken, and the figures around them make up the difference.
 */
export function randomQueens(
  size: number,
  symmetry: Symmetry | null,
  isSuitable: (columns: readonly number[]) => boolean,
  random: Random,
): number[] | null {
  const arrange = symmetry ? ARRANGERS[symmetry] : freeQueens;
  const found: number[][] = [];
  for (let tries = 0; tries < TRIES && found.length < MIRROR_CHOICES; tries++) {
    const columns = arrange(size, random);
    if (columns.some(touchesAbove) || !isSuitable(columns)) continue;
    if (symmetry !== "mirror") return columns;
    found.push(columns);
  }
  const distances = found.map(distanceFromMirror);
  return found[distances.indexOf(Math.min(...distances))] ?? null;
}

function canTake(columns: readonly number[], row: number, column: number): boolean {
  if (touchesAbove(column, row, columns)) return false;
  return row === columns.length - 1 || Math.abs(columns[row + 1] - column) !== 1;
}

/** For each row, a mask of the rows whose queen could trade columns with its own and touch none. */
export function tradingPartners(columns: readonly number[]): number[] {
  return columns.map((column, row) => {
    let partners = 0;
    for (let other = 0; other < columns.length; other++) {
      const canTrade = canTake(columns, row, columns[other]) && canTake(columns, other, column);
      if (canTrade && other !== row) partners |= 1 << other;
    }
    return partners;
  });
}
