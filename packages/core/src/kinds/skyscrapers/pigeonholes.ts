import { OrderFilter } from "./orders.ts";

/**
 * Looks for too many things in too few places: three cells of a line that share two heights, or
 * six rows whose 1 must stand in five columns. A search that places the tall towers first would
 * otherwise meet such a contradiction again under every one of their arrangements.
 */
export class Pigeonholes {
  /** The work of the last call. */
  steps = 0;
  private readonly line: Int32Array;
  private readonly orders: OrderFilter;

  constructor(size: number) {
    this.line = new Int32Array(size);
    this.orders = new OrderFilter(size);
  }

  isOvercrowded(candidates: Int32Array): boolean {
    const size = this.line.length;
    const columnsFor = (bit: number, row: number) => {
      let columns = 0;
      for (let column = 0; column < size; column++) {
        columns |= ((candidates[row * size + column] >> bit) & 1) << column;
      }
      return columns;
    };
    this.steps = 0;
    for (let index = 0; index < size; index++) {
      const hasRoom =
        this.canDiffer((column) => candidates[index * size + column]) &&
        this.canDiffer((row) => candidates[row * size + index]) &&
        this.canDiffer((row) => columnsFor(index, row));
      if (!hasRoom) return true;
    }
    return false;
  }

  /** Whether each place can have a bit of its mask to itself. */
  private canDiffer(maskAt: (place: number) => number): boolean {
    const { line, orders } = this;
    for (let place = 0; place < line.length; place++) line[place] = maskAt(place);
    const fits = orders.narrow(line, 0, 0);
    this.steps += line.length + orders.visits;
    return fits;
  }
}
