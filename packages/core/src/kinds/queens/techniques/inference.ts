import { lowestBit } from "../../../grid/bits.ts";
import type { Candidates } from "../candidates.ts";
import { FAMILY_ROOM, type Family, familyOf, type House, indexOf, NONE } from "../houses.ts";

/** One use of a technique, without words. Techniques write into one that they are handed. */
export class Inference {
  /** The houses whose open cells it rests on. */
  family: Family = 0;
  members = 0;
  /** The houses that those lie within, if that is the argument. */
  outerFamily: Family = 0;
  outerMembers = 0;
  /** The queen that it places, if `row` is not `NONE`. */
  row = NONE;
  column = 0;
  /** For each row in the mask `crossedRows`, a mask of the columns that it crosses out. */
  crossedRows = 0;
  readonly crosses = new Int32Array(FAMILY_ROOM);

  begin(family: Family, members: number): void {
    this.family = family;
    this.members = members;
    this.outerMembers = 0;
    this.row = NONE;
    this.crossedRows = 0;
  }

  beginAt(house: House): void {
    this.begin(familyOf(house), 1 << indexOf(house));
  }

  crossesIn(row: number): number {
    return (this.crossedRows >> row) & 1 ? this.crosses[row] : 0;
  }

  setCrosses(row: number, columns: number): void {
    this.crosses[row] = columns;
    if (columns === 0) this.crossedRows &= ~(1 << row);
    else this.crossedRows |= 1 << row;
  }

  addCross(row: number, column: number): void {
    this.setCrosses(row, this.crossesIn(row) | (1 << column));
  }

  applyTo(board: Candidates): void {
    if (this.row !== NONE) board.place(this.row, this.column);
    for (let rest = this.crossedRows; rest !== 0; rest &= rest - 1) {
      board.crossAll(lowestBit(rest), this.crosses[lowestBit(rest)]);
    }
  }
}
