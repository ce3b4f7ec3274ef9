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

/** Grows `seeds` along a row as far as `room` goes without a gap. */
function spread(seeds: number, room: number): number {
  let reached = seeds;
  for (let before = 0; before !== reached; ) {
    before = reached;
    reached |= ((reached << 1) | (reached >> 1)) & room;
  }
  return reached;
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

export function reflect(symmetry: Symmetry, shape: Shape, image: Shape): void {
  const last = shape.length - 1;
  for (let row = 0; row <= last; row++) image[row] = 0;
  for (let row = 0; row <= last; row++) {
    for (let rest = shape[row]; rest !== 0; rest &= rest - 1) {
      const column = lowestBit(rest);
      if (symmetry === "diagonal") image[column] |= 1 << row;
      else image[symmetry === "turn" ? last - row : row] |= 1 << (last - column);
    }
  }
}

/** Writes the region of each cell. */
export function paint(regions: readonly Shape[], regionOf: Uint8Array): void {
  const size = regions.length;
  for (let region = 0; region < size; region++) {
    const cells = regions[region];
    for (let row = 0; row < size; row++) {
      for (let rest = cells[row]; rest !== 0; rest &= rest - 1) {
        regionOf[row * size + lowestBit(rest)] = region;
      }
    }
  }
}
