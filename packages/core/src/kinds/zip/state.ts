import { bitsOf, lowestBit } from "../../grid/bits.ts";
import { type Cell, type Move, neighboursIn, type Position, type Shape } from "../../grid/board.ts";
import { cellList } from "../../grid/wording.ts";
import {
  ANY_VALUE,
  type Observer,
  type ReasoningState,
  type Words,
} from "../../reasoning/strategy.ts";
import { Links } from "./links.ts";
import {
  directionTo,
  fitsIn,
  nameOf,
  openSides,
  shapeOf,
  trace,
  VALUES,
  type ZipPuzzle,
} from "./puzzle.ts";
import { findFault } from "./routes.ts";
import { faultCells, faultText } from "./rules.ts";

/** A longer run is told by its two ends. */
const CELLS_LISTED = 4;

/**
 * Links, as the shared technique loop sees them. Its houses are the cells. A decided side is told
 * as the values that it rules out in the two cells that share it, so that a game can remember it.
 */
export class ZipState implements ReasoningState {
  readonly shape: Shape;
  readonly houseCount: number;
  readonly links: Links;
  observer: Observer | null = null;
  /** For each cell, whether its value is in the position. */
  isPlaced: boolean[];
  /** For each cell, a bit for each value that `ruleOut` was given. */
  private excluded: number[];
  private readonly unwalled: readonly number[];

  constructor(puzzle: ZipPuzzle, position?: Position) {
    this.shape = shapeOf(puzzle);
    this.unwalled = openSides(puzzle);
    this.houseCount = this.unwalled.length;
    this.links = new Links(puzzle).load(position);
    this.isPlaced = this.unwalled.map((_, cell) => (position?.[cell] ?? null) !== null);
    this.excluded = this.unwalled.map(() => 0);
  }

  /** The head of the path, where a player is looking. */
  get firstHouse(): Cell {
    return this.links.farEnd[this.links.numbers[0]];
  }

  place(cell: Cell, value: number): void {
    this.links.fill(cell, value);
    this.isPlaced[cell] = true;
    this.observer?.placed(cell, value);
  }

  /** Links or closes one side. */
  decide(cell: Cell, way: number, isLinked: boolean): true {
    const { links, observer } = this;
    if (isLinked) links.join(cell, way);
    else links.closeAll(cell, 1 << way);
    if (!observer) return true;
    for (const [end, side] of [
      [cell, 1 << way],
      [cell + links.strides[way], 1 << (way ^ 2)],
    ]) {
      for (const value of VALUES) {
        const isLost =
          fitsIn(value, links.needed[end], this.unwalled[end]) &&
          ((value & side) !== 0) !== isLinked;
        if (isLost) observer.ruledOut(end, value);
      }
    }
    return true;
  }

  ruleOut(cell: Cell, value: number): void {
    const { links } = this;
    this.excluded[cell] |= 1 << value;
    const left = VALUES.filter(
      (sides) =>
        fitsIn(sides, links.needed[cell], links.open[cell]) &&
        !(links.linked[cell] & ~sides) &&
        !(this.excluded[cell] & (1 << sides)),
    );
    const closed = left.reduce((rest, sides) => rest & ~sides, links.undecided(cell));
    const linked = left.reduce((rest, sides) => rest & sides, closed ? 0 : links.undecided(cell));
    for (const way of bitsOf(closed | linked)) this.decide(cell, way, closed === 0);
  }

  isBroken(): boolean {
    return this.links.fault !== null;
  }

  isSolved(): boolean {
    return !this.isBroken() && !this.isPlaced.includes(false);
  }

  findContradiction(): boolean {
    const { links } = this;
    const fault = findFault(links);
    if (!fault) return false;
    const cells = faultCells(links, fault);
    const isLocal = fault.rule === "dead-end" || fault.rule === "loop" || fault.rule === "pocket";
    this.tell(isLocal ? cells : null, () => ({
      focus: nameOf(links, cells[0]),
      reason: faultText(links, fault),
      cells,
    }));
    return true;
  }

  /** Tells a step that relies on the sides of some cells, or else on the whole board. */
  tell(cells: readonly Cell[] | null, words: () => Words): void {
    this.observer?.because(
      cells?.flatMap((cell) => [cell, ...neighboursIn(this.shape, cell)]) ?? [
        ...this.isPlaced.keys(),
      ],
      ANY_VALUE,
      words,
    );
  }

  /** The piece of path that ends at a cell. */
  pieceFrom(end: Cell): Cell[] {
    return trace(this.links, this.links.linked, end);
  }

  checkpoint(): () => void {
    const [restore, isPlaced, excluded] = [
      this.links.checkpoint(),
      this.isPlaced.slice(),
      this.excluded.slice(),
    ];
    return () => {
      restore();
      this.isPlaced = isPlaced.slice();
      this.excluded = excluded.slice();
    };
  }

  describe(places: readonly Move[], rulesOut: readonly Move[]): string {
    const { shape, links } = this;
    const cells = [...new Set((places.length > 0 ? places : rulesOut).map(({ cell }) => cell))];
    const [cell, name] = [cells[0], nameOf(links, cells[0])];
    const beyond = (sides: number) =>
      bitsOf(sides)
        .map((way) => cell + links.strides[way])
        .sort((a, b) => a - b);
    if (places.length === 1)
      return `${name} is linked to ${cellList(shape, beyond(places[0].value))}`;
    if (places.length > CELLS_LISTED) {
      return `the path is fixed through ${cells.length} more cells, between ${cellList(shape, [cell, cells[cells.length - 1]])}`;
    }
    if (places.length > 0)
      return `the path is fixed through ${cellList(
        shape,
        cells.sort((a, b) => a - b),
      )}`;

    // With one cell to go by, the side is the one that all its lost values have, or that none has.
    const lost = rulesOut.filter((move) => move.cell === cell).map(({ value }) => value);
    const shared = lost.reduce((sides, value) => sides & value);
    const spared = lost.reduce((sides, value) => sides & ~value, this.unwalled[cell]);
    const isOne = (sides: number) => bitsOf(sides).length === 1;
    const way =
      cells.length > 1
        ? directionTo(links, cell, cells[1])
        : lowestBit(isOne(shared) ? shared : spared);
    return `${name} ${shared & (1 << way) ? "cannot" : "must"} be linked to ${cellList(shape, beyond(1 << way))}`;
  }
}
