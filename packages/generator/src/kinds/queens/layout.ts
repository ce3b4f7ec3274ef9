import { lowestBit } from "@gridwright/core/internal";
import type { Random } from "../../random.ts";
import { randomQueens, tradingPartners } from "./arrangement.ts";
import { equals, flood, holds, reflect, type Shape } from "./shapes.ts";
import type { Style } from "./style.ts";

/** A region in the making. It is known by the row of its queen. */
interface Piece {
  readonly row: number;
  readonly column: number;
  /** The cells that it shows. */
  readonly cells: Shape;
}

/** A large region, which shows wherever nothing covers its `sheet`. */
interface Backdrop extends Piece {
  readonly sheet: Shape;
}

export interface Figure extends Piece {
  /** What its shape adds to the look of the board. */
  worth: number;
}

/** A board in layers: small figures that never overlap, laid on a pile of backdrops. */
export class Layout {
  readonly size: number;
  /** The top one first. The last covers the whole board. */
  readonly backdrops: readonly Backdrop[];
  readonly figures: readonly Figure[];
  /** The column of the queen in each row. */
  readonly columns: readonly number[];
  /** The cells under a figure. */
  readonly covered: Shape;
  /** By row. */
  readonly regions: readonly Shape[];
  /** For each row, a mask of the rows with whose queen its own could trade columns. */
  private readonly partners: readonly number[];
  private readonly bare: Shape;
  private readonly room: Shape;

  /** `fixed` pieces lie on top like figures, but keep their shape. */
  constructor(backdrops: readonly Backdrop[], figures: readonly Figure[], fixed: readonly Piece[]) {
    this.backdrops = backdrops;
    this.figures = figures;
    const pieces = [...backdrops, ...figures, ...fixed].sort((a, b) => a.row - b.row);
    this.size = pieces.length;
    this.columns = pieces.map(({ column }) => column);
    this.regions = pieces.map(({ cells }) => cells);
    this.partners = tradingPartners(this.columns);
    this.covered = new Int32Array(this.size);
    this.bare = new Int32Array(this.size);
    this.room = new Int32Array(this.size);
    for (const { cells } of [...figures, ...fixed]) {
      for (let row = 0; row < this.size; row++) this.covered[row] |= cells[row];
    }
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

  /**
   * Whether a region of this shape would let its queen trade columns with another. That is by far
   * the commonest second solution, and much quicker to see than by reasoning.
   */
  allowsSwap({ row, column }: Piece, shape: Shape): boolean {
    const { regions, columns } = this;
    for (let rest = this.partners[row]; rest !== 0; rest &= rest - 1) {
      const other = lowestBit(rest);
      const inOwnRow = shape[row] >> columns[other];
      const inOwnColumn = shape[other] >> column;
      if (((inOwnRow ^ inOwnColumn) & 1) === 0) continue;
      const cells = regions[other];
      if ((inOwnRow & 1 ? cells[other] >> column : cells[row] >> columns[other]) & 1) return true;
    }
    return false;
  }

  backdropsAllowSwap(): boolean {
    for (const piece of this.backdrops) if (this.allowsSwap(piece, piece.cells)) return true;
    return false;
  }
}

/** Nested sheets, the smallest first, whose edges are edges of bands. The last is the board. */
function randomSheets(size: number, { bands, backdrops }: Style, random: Random): Shape[] {
  const edges = random.shuffle([...bands.keys()].slice(0, -1)).slice(0, backdrops - 1);
  return [...edges.sort((a, b) => a - b), bands.length - 1].map((edge) => {
    const sheet = new Int32Array(size);
    for (const band of bands.slice(0, edge + 1)) {
      for (let row = 0; row < size; row++) sheet[row] |= band[row];
    }
    return sheet;
  });
}

/** Whether a figure's reflection would be itself. */
function isOnAxis({ cells }: Figure, { symmetry }: Style): boolean {
  const image = new Int32Array(cells.length);
  if (symmetry) reflect(symmetry, cells, image);
  return equals(image, cells);
}

/** The bare start of a board: one queen for each backdrop, and a one-cell figure for each other. */
export function randomLayout(size: number, style: Style, random: Random): Layout | null {
  const { emblem, symmetry } = style;
  const suitsEmblem = (columns: readonly number[]) =>
    !emblem || columns.filter((column, row) => holds(emblem, { row, column })).length === 1;
  const queens = randomQueens(size, symmetry, suitsEmblem, random);
  if (!queens) return null;
  let figures = queens.map((column, row): Figure => {
    const cells = new Int32Array(size);
    cells[row] = 1 << column;
    return { row, column, cells, worth: 0 };
  });
  const fixed = figures.flatMap(({ row, column }) =>
    emblem && holds(emblem, { row, column }) ? [{ row, column, cells: emblem }] : [],
  );
  figures = figures.filter(({ row }) => row !== fixed[0]?.row);

  const backdrops: Backdrop[] = [];
  for (const sheet of randomSheets(size, style, random)) {
    const above = backdrops.at(-1)?.sheet;
    const showing = figures.filter(
      (queen) => holds(sheet, queen) && !(above && holds(above, queen)),
    );
    if (showing.length === 0) return null;
    // A backdrop is symmetric, so a queen without a twin suits it best.
    const owner = showing.find((queen) => isOnAxis(queen, style)) ?? random.pick(showing);
    backdrops.push({ row: owner.row, column: owner.column, cells: owner.cells, sheet });
    figures = figures.filter((figure) => figure !== owner);
  }
  const layout = new Layout(backdrops, figures, fixed);
  return layout.settle() ? layout : null;
}
