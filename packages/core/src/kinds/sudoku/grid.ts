import type { Cell } from "../../grid/board.ts";
import { CandidateGrid } from "../../latin/candidate-grid.ts";
import type { Layout } from "../../latin/layout.ts";
import { layoutOf, perVariant, type Variant } from "./layout.ts";

/** Where a house meets another in two cells or more: a box and a line, or a box and a diagonal. */
export interface Overlap {
  readonly other: number;
  readonly shared: readonly Cell[];
  readonly restOfOwn: readonly Cell[];
  readonly restOfOther: readonly Cell[];
}

function overlapsIn({ houses }: Layout): Overlap[][] {
  return houses.map(({ cells: own }, house) =>
    houses.flatMap(({ cells: theirs }, other) => {
      const shared = own.filter((cell) => theirs.includes(cell));
      if (other === house || shared.length < 2) return [];
      const rest = (cells: readonly Cell[]) => cells.filter((cell) => !shared.includes(cell));
      return [{ other, shared, restOfOwn: rest(own), restOfOther: rest(theirs) }];
    }),
  );
}

function sightIn({ rivals }: Layout): Uint8Array {
  const sight = new Uint8Array(rivals.length * rivals.length);
  for (const [cell, others] of rivals.entries()) {
    for (const other of others) sight[cell * rivals.length + other] = 1;
  }
  return sight;
}

const overlapsOf = perVariant((variant) => overlapsIn(layoutOf(variant)));
const sightOf = perVariant((variant) => sightIn(layoutOf(variant)));

/** Pencil marks, with the geometry that Sudoku's own techniques ask about. */
export class SudokuGrid extends CandidateGrid {
  /** For each house. */
  readonly overlaps: readonly (readonly Overlap[])[];
  private readonly sight: Uint8Array;

  constructor(variant: Variant) {
    super(layoutOf(variant));
    this.overlaps = overlapsOf(variant);
    this.sight = sightOf(variant);
  }

  /** Whether two different cells share a house. */
  sees(cell: Cell, other: Cell): boolean {
    return this.sight[cell * this.values.length + other] === 1;
  }

  candidatesIn(cells: readonly Cell[]): number {
    let union = 0;
    for (let index = 0; index < cells.length; index++) union |= this.candidates[cells[index]];
    return union;
  }

  /** The cells that may hold `digit` (a mask) and that see all of `holders`. */
  threatenedBy(holders: readonly Cell[], digit: number): Cell[] {
    return this.layout.rivals[holders[0]].filter(
      (cell) => this.candidates[cell] & digit && holders.every((holder) => this.sees(holder, cell)),
    );
  }
}
