import { lowestBit } from "../../grid/bits.ts";
import type { Cell, Move, Shape } from "../../grid/board.ts";
import { cellList } from "../../grid/wording.ts";
import {
  ANY_VALUE,
  type Observer,
  type ReasoningState,
  type Words,
} from "../../reasoning/strategy.ts";
import { Candidates } from "./candidates.ts";
import { FAMILY_ROOM, familyOf, type House, indexOf, NONE, nameHouse } from "./houses.ts";
import { QUEEN } from "./puzzle.ts";
import { Inference } from "./techniques/inference.ts";

/** Queens as the technique loop sees it. Without an observer it allocates nothing. */
export class QueensState implements ReasoningState {
  readonly board = new Candidates(0);
  /** Where a strategy writes the step that it finds. */
  readonly found = new Inference();
  readonly houseCount = 0;
  observer: Observer | null = null;
  /** Whether the position that was loaded has two queens that clash. */
  hasClash = false;
  private readonly wasOpen = new Int32Array(FAMILY_ROOM);

  get shape(): Shape {
    return { rows: this.board.size, columns: this.board.size };
  }

  /** Takes the step in `found`. It relies on the cells of its houses, outside its outer houses. */
  take(tell: (state: QueensState) => Words): true {
    const { board, found, observer } = this;
    if (observer) this.report(observer, tell);
    if (observer && found.row !== NONE) this.place(found.row * board.size + found.column);
    else found.applyTo(board);
    return true;
  }

  place(cell: Cell): void {
    const { board, observer, wasOpen } = this;
    for (let row = 0; row < board.size; row++) wasOpen[row] = board.openIn(row);
    board.place(Math.floor(cell / board.size), cell % board.size);
    if (!observer) return;
    observer.placed(cell, QUEEN);
    for (let row = 0; row < board.size; row++) {
      this.reportCrosses(observer, row, wasOpen[row] & ~board.openIn(row));
    }
  }

  ruleOut(cell: Cell, value: number): void {
    const { board } = this;
    if (value !== QUEEN) return;
    this.observer?.ruledOut(cell, QUEEN);
    board.crossAll(Math.floor(cell / board.size), 1 << (cell % board.size));
  }

  openCells(): Cell[] {
    return this.board.cellsWhere((row) => this.board.openIn(row));
  }

  crossedCells(): Cell[] {
    return this.board.cellsWhere((row) => this.found.crossesIn(row));
  }

  isSolved(): boolean {
    return this.board.isSolved();
  }

  isBroken(): boolean {
    return this.board.emptyHouse() !== NONE;
  }

  findContradiction(): boolean {
    const house = this.board.emptyHouse();
    return house === NONE ? this.hasClash : this.reportEmptyHouse(house);
  }

  checkpoint(): () => void {
    return this.board.checkpoint();
  }

  describe(places: readonly Move[], rulesOut: readonly Move[]): string {
    const cells = [...places, ...rulesOut].map(({ cell }) => cell);
    return `${cellList(this.shape, cells)} ${places.length > 0 ? "holds" : "cannot hold"} a queen`;
  }

  private reportCrosses(observer: Observer, row: number, columns: number): void {
    for (let rest = columns; rest !== 0; rest &= rest - 1) {
      observer.ruledOut(row * this.board.size + lowestBit(rest), QUEEN);
    }
  }

  private report(observer: Observer, tell: (state: QueensState) => Words): void {
    const { board, found } = this;
    const cells = board.cellsWhere(
      (row) =>
        board.partOfAll(found.family, found.members, row) &
        ~board.partOfAll(found.outerFamily, found.outerMembers, row),
    );
    observer.because(cells, ANY_VALUE, () => ({
      cells: board.cellsOf(found.family, found.members),
      ...tell(this),
    }));
    for (let row = 0; row < board.size; row++)
      this.reportCrosses(observer, row, found.crossesIn(row));
  }

  private reportEmptyHouse(house: House): true {
    this.observer?.because(
      this.board.cellsOf(familyOf(house), 1 << indexOf(house)),
      ANY_VALUE,
      () => {
        const focus = nameHouse(house);
        return { focus, reason: `${focus} has no place left for a queen` };
      },
    );
    return true;
  }
}
