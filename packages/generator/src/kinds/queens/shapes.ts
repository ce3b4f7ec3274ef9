import { countBits, lowestBit } from "@gridwright/core/internal";

/** A set of cells, as a mask of columns for each row. */
export type Shape = Int32Array;

export function shapeWhere(
  size: number,
  includes: (row: number, column: number) => boolean,
): Shape {
  const shape = new Int32Array(size);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++)
      if (includes(row, column)) shape[row] |= 1 << column;
  }
  return shape;
}

/** How many whole cells lie between a line and the middle of the board. */
export const fromMiddle = (line: number, size: number) => Math.abs(2 * line - (size - 1)) >> 1;

/** Grows `seeds` along a row as far as `room` goes without a gap. */
function spread(seeds: number, room: number): number {
  // A carry runs up through the room. Downwards, each step goes twice as far as the last.
  let reached = seeds | (room & ~(room + seeds));
  const twos = room & (room >> 1);
  const fours = twos & (twos >> 2);
  reached |= (reached >> 1) & room;
  reached |= (reached >> 2) & twos;
  reached |= (reached >> 4) & fours;
  return reached | ((reached >> 8) & fours & (fours >> 4));
}

/** Puts into `piece` the cells of `room` that are connected to one of them. */
export function flood(room: Shape, row: number, column: number, piece: Shape): void {
  const last = room.length - 1;
  for (let other = 0; other <= last; other++) piece[other] = 0;
  piece[row] = spread(1 << column, room[row]);
  for (let grown = 1 << row; grown !== 0; ) {
    const from = 31 - Math.clz32(grown);
    grown &= ~(1 << from);
    for (let next = from > 0 ? from - 1 : 1; next <= from + 1 && next <= last; next += 2) {
      const seeds = piece[from] & room[next] & ~piece[next];
      if (seeds === 0) continue;
      piece[next] |= spread(seeds, room[next]);
      grown |= 1 << next;
    }
  }
}

export function areaOf(shape: Shape): number {
  let area = 0;
  for (let row = 0; row < shape.length; row++) area += countBits(shape[row]);
  return area;
}

export function overlaps(first: Shape, second: Shape): boolean {
  for (let row = 0; row < first.length; row++) if (first[row] & second[row]) return true;
  return false;
}

export function equals(first: Shape, second: Shape): boolean {
  for (let row = 0; row < first.length; row++) if (first[row] !== second[row]) return false;
  return true;
}

/** For so few numbers a loop beats `set`. */
export function copy(from: Shape, to: Shape): void {
  for (let row = 0; row < from.length; row++) to[row] = from[row];
}

export function holds(shape: Shape, { row, column }: { row: number; column: number }): boolean {
  return ((shape[row] >> column) & 1) === 1;
}

/** Left to right, a half turn, or across the leading diagonal. */
export type Symmetry = "mirror" | "turn" | "diagonal";

/** The 16 bits of a mask in the opposite order. */
function reversed(mask: number): number {
  const pairs = ((mask & 0x5555) << 1) | ((mask >> 1) & 0x5555);
  const nibbles = ((pairs & 0x3333) << 2) | ((pairs >> 2) & 0x3333);
  const bytes = ((nibbles & 0x0f0f) << 4) | ((nibbles >> 4) & 0x0f0f);
  return ((bytes & 0xff) << 8) | (bytes >> 8);
}

export function reflect(symmetry: Symmetry, shape: Shape, image: Shape): void {
  const last = shape.length - 1;
  if (symmetry !== "diagonal") {
    for (let row = 0; row <= last; row++) {
      image[symmetry === "turn" ? last - row : row] = reversed(shape[row]) >> (15 - last);
    }
    return;
  }
  for (let row = 0; row <= last; row++) image[row] = 0;
  for (let row = 0; row <= last; row++) {
    for (let rest = shape[row]; rest !== 0; rest &= rest - 1) image[lowestBit(rest)] |= 1 << row;
  }
}
