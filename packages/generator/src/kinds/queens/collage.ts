import { lowestBit } from "@gridwright/core/internal";
import { flood, type Shape } from "./shapes.ts";

/** A region in the making. It is known by the row of its queen. */
export interface Piece {
  readonly row: number;
  readonly column: number;
  /** The cells that it shows. */
  readonly cells: Shape;
}

/** A large region, which shows wherever nothing covers its `sheet`. */
export interface Backdrop extends Piece {
  readonly sheet: Shape;
}

export interface Figure extends Piece {
  /** What its shape adds to the look of the board. */
  worth: number;
}

/** A board as paper cut-outs: small figures that never overlap, laid on a pile of backdrops. */
export class Collage {
  readonly size: number;
  /** The top one first. The last covers the whole board. */
  readonly backdrops: readonly Backdrop[];
  readonly figures: readonly Figure[];
  /** The column of the queen in each row. */
  readonly columns: readonly number[];
  /** The cells under a figure. */
  readonly covered: Shape;
  /** By row. */
  readonly pieces: readonly Piece[];
  private readonly bare: Shape;
  private readonly room: Shape;

  /** `fixed` pieces lie on top like figures, but keep their shape. */
  constructor(backdrops: readonly Backdrop[], figures: readonly Figure[], fixed: readonly Piece[]) {
    this.backdrops = backdrops;
    this.figures = figures;
    this.pieces = [...backdrops, ...figures, ...fixed].sort((a, b) => a.row - b.row);
    this.size = this.pieces.length;
    this.columns = this.pieces.map(({ column }) => column);
    this.covered = new Int32Array(this.size);
    this.bare = new Int32Array(this.size);
    this.room = new Int32Array(this.size);
    for (const piece of [...figures, ...fixed]) this.toggle(piece);
  }

  /**
   * Works out what each backdrop shows. A part that is cut off from its queen falls through to the
   * backdrop below, so every region is connected. False if some cell is left to none.
   */
  settle(): boolean {
    const { size, bare, room } = this;
    for (let row = 0; row < size; row++) bare[row] = ((1 << size) - 1) & ~this.covered[row];
    let left = 0;
    for (const { row: queenRow, column, sheet, cells } of this.backdrops) {
      for (let row = 0; row < size; row++) room[row] = sheet[row] & bare[row];
      flood(room, queenRow, column, cells);
      left = 0;
      for (let row = 0; row < size; row++) {
        bare[row] &= ~cells[row];
        left |= bare[row];
      }
    }
    return left === 0;
  }

  /** Takes a figure off the board, or puts it back. */
  toggle({ cells }: Piece): void {
    for (let row = 0; row < this.size; row++) this.covered[row] ^= cells[row];
  }

  /**
   * Whether a region of this shape would let its queen trade columns with another. That is by far
   * the commonest second solution, and much quicker to see than by reasoning.
   */
  allowsSwap({ row, column }: Piece, shape: Shape): boolean {
    const { size, pieces, columns } = this;
    for (let other = 0; other < size; other++) {
      const inOwnRow = shape[row] >> columns[other];
      const inOwnColumn = shape[other] >> column;
      if (((inOwnRow ^ inOwnColumn) & 1) === 0) continue;
      const { cells } = pieces[other];
      const isMet = (inOwnRow & 1 ? cells[other] >> column : cells[row] >> columns[other]) & 1;
      if (isMet && this.canTakeColumn(row, other) && this.canTakeColumn(other, row)) return true;
    }
    return false;
  }

  backdropsAllowSwap(): boolean {
    for (const piece of this.backdrops) if (this.allowsSwap(piece, piece.cells)) return true;
    return false;
  }

  /** Whether the queen of one row would touch none in the column of another row's. */
  private canTakeColumn(row: number, other: number): boolean {
    const { size, columns } = this;
    const touchesAbove = row > 0 && Math.abs(columns[row - 1] - columns[other]) === 1;
    return !touchesAbove && !(row < size - 1 && Math.abs(columns[row + 1] - columns[other]) === 1);
  }

  /** Writes the region of each cell. */
  paint(regionOf: Uint8Array): void {
    const { size } = this;
    for (const { row: region, cells } of this.pieces) {
      for (let row = 0; row < size; row++) {
        for (let rest = cells[row]; rest !== 0; rest &= rest - 1) {
          regionOf[row * size + lowestBit(rest)] = region;
        }
      }
    }
  }
}
