import { countBits, lowestBit } from "@gridwright/core/internal";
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
  /** The figure that is its reflection, which may be itself. */
  twin: Figure | null;
}

/** A board as paper cut-outs: small figures that never overlap, laid on a pile of backdrops. */
export class Collage {
  readonly size: number;
  /** The top one first. The last covers the whole board. */
  readonly backdrops: readonly Backdrop[];
  readonly figures: readonly Figure[];
  private readonly pieces: readonly Piece[];
  private readonly bare: Shape;
  private readonly room: Shape;
  private readonly guides: Walls;
  private readonly walls: Walls;

  constructor(backdrops: readonly Backdrop[], figures: readonly Figure[], bands: readonly Shape[]) {
    this.backdrops = backdrops;
    this.figures = figures;
    this.pieces = [...backdrops, ...figures];
    this.size = this.pieces.length;
    this.bare = new Int32Array(this.size);
    this.room = new Int32Array(this.size);
    this.walls = new Walls(this.size);
    this.guides = new Walls(this.size);
    for (const band of bands) this.guides.outline(band);
  }

  /**
   * Works out what each backdrop shows. A part that is cut off from its queen falls through to the
   * backdrop below, so every region is connected. False if some cell is left to none.
   */
  settle(): boolean {
    const { size, bare, room } = this;
    for (let row = 0; row < size; row++) bare[row] = (1 << size) - 1;
    for (const { cells } of this.figures)
      for (let row = 0; row < size; row++) bare[row] &= ~cells[row];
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

  /** The straight runs of wall that do not follow the bands: the fewer, the calmer the board. */
  strayStrokes(): number {
    this.walls.clear();
    for (const { cells } of this.pieces) this.walls.outline(cells);
    return this.walls.strokesOff(this.guides);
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

/** For each row, the cells with a wall on their right and those with a wall below. */
class Walls {
  private readonly right: Shape;
  private readonly below: Shape;

  constructor(size: number) {
    this.right = new Int32Array(size);
    this.below = new Int32Array(size);
  }

  clear(): void {
    for (let row = 0; row < this.right.length; row++) {
      this.right[row] = 0;
      this.below[row] = 0;
    }
  }

  outline(shape: Shape): void {
    const last = shape.length - 1;
    for (let row = 0; row <= last; row++) {
      this.right[row] |= (shape[row] ^ (shape[row] >> 1)) & ((1 << last) - 1);
      if (row < last) this.below[row] |= shape[row] ^ shape[row + 1];
    }
  }

  strokesOff(guides: Walls): number {
    let strokes = 0;
    let above = 0;
    for (let row = 0; row < this.right.length; row++) {
      const upright = this.right[row] & ~guides.right[row];
      const level = this.below[row] & ~guides.below[row];
      strokes += countBits(upright & ~above) + countBits(level & ~(level << 1));
      above = upright;
    }
    return strokes;
  }
}
