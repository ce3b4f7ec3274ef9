import type { QueensPuzzle } from "@gridwright/core";
import { lowestBit } from "@gridwright/core/internal";
import { neighboursOf, regionRows } from "@gridwright/core/internal/queens";

// Queens has no packaged peer, so this plain solver and ungraded generator stand in for one.

const UNASSIGNED = -1;
/** More than any house has cells, so that one with its queen is never chosen. */
const FILLED = 1000;

/** A mask of open cells for each row, branching on the row, column or region with fewest. */
class PlainSolver {
  private readonly size: number;
  /** Cells in no region cannot hold a queen. */
  readonly regionOf: Int8Array;
  private readonly regionMasks: Int32Array;
  /** The open cells of each row, for each depth of the search. */
  private readonly open: Int32Array;
  /** Open cells in each row, then each column, then each region. */
  private readonly counts: Int32Array;

  constructor(size: number) {
    this.size = size;
    this.regionOf = new Int8Array(size * size).fill(UNASSIGNED);
    this.regionMasks = new Int32Array(size * size);
    this.open = new Int32Array(size * (size + 1));
    this.counts = new Int32Array(3 * size);
  }

  /** Puts a cell into a region, or takes it out again. */
  toggle(cell: number, region: number): void {
    const [row, bit] = [Math.floor(cell / this.size), 1 << (cell % this.size)];
    this.regionOf[cell] = this.regionOf[cell] === region ? UNASSIGNED : region;
    this.regionMasks[region * this.size + row] ^= bit;
    this.open[row] ^= bit;
  }

  isUnique(): boolean {
    return this.count(0, 0, 0, 0, 2) === 1;
  }

  /** The masks are of the houses that have their queen. */
  private tightest(base: number, rows: number, columns: number, regions: number): number {
    const { size, open, counts, regionOf } = this;
    for (let index = 0; index < size; index++) {
      counts[index] = ((rows >> index) & 1) * FILLED;
      counts[size + index] = ((columns >> index) & 1) * FILLED;
      counts[2 * size + index] = ((regions >> index) & 1) * FILLED;
    }
    for (let row = 0; row < size; row++) {
      for (let rest = open[base + row]; rest !== 0; rest &= rest - 1) {
        const column = lowestBit(rest);
        counts[row]++;
        counts[size + column]++;
        counts[2 * size + regionOf[row * size + column]]++;
      }
    }
    let best = 0;
    for (let house = 1; house < 3 * size; house++) if (counts[house] < counts[best]) best = house;
    return best;
  }

  private partOf(house: number, row: number): number {
    const { size } = this;
    if (house < size) return house === row ? -1 : 0;
    return house < 2 * size
      ? 1 << (house - size)
      : this.regionMasks[(house - 2 * size) * size + row];
  }

  private count(
    depth: number,
    rows: number,
    columns: number,
    regions: number,
    limit: number,
  ): number {
    const { size, open, regionMasks } = this;
    if (depth === size) return 1;
    const base = depth * size;
    const house = this.tightest(base, rows, columns, regions);
    let found = 0;
    for (let row = 0; row < size; row++) {
      for (
        let rest = open[base + row] & this.partOf(house, row);
        rest !== 0 && found < limit;
        rest &= rest - 1
      ) {
        const bit = rest & -rest;
        const region = this.regionOf[row * size + lowestBit(bit)];
        for (let other = 0; other < size; other++) {
          const near = Math.abs(other - row) === 1 ? (bit * 7) >> 1 : bit;
          open[base + size + other] =
            open[base + other] & ~near & ~regionMasks[region * size + other];
        }
        open[base + size + row] = 0;
        found += this.count(
          depth + 1,
          rows | (1 << row),
          columns | bit,
          regions | (1 << region),
          limit - found,
        );
      }
    }
    return found;
  }
}

export function baselineProvesUnique({ size, regions }: QueensPuzzle): boolean {
  const solver = new PlainSolver(size);
  const letters = regions.join("");
  const names = [...new Set(letters)];
  for (let cell = 0; cell < letters.length; cell++)
    solver.toggle(cell, names.indexOf(letters[cell]));
  return solver.isUnique();
}

function randomQueens(size: number, below: (count: number) => number): number[] {
  for (;;) {
    const free = [...new Array(size).keys()];
    const columns = Array.from({ length: size }, () => free.splice(below(free.length), 1)[0]);
    if (columns.every((column, row) => Math.abs(column - columns[row - 1]) !== 1)) return columns;
  }
}

/** Adds one cell at a time to a region, undoing any that lets in a second solution. */
function grow(size: number, below: (count: number) => number): number[] {
  const solver = new PlainSolver(size);
  const frontier: [cell: number, region: number][] = [];
  // Growth only adds solutions, so a cell that a region has refused is never offered to it again.
  const offered = new Set<number>();
  const offerNeighbours = (cell: number, region: number) => {
    for (const next of neighboursOf(size, cell)) {
      if (!offered.has(next * size + region)) frontier.push([next, region]);
      offered.add(next * size + region);
    }
  };
  randomQueens(size, below).forEach((column, row) => {
    solver.toggle(row * size + column, row);
    offerNeighbours(row * size + column, row);
  });
  while (frontier.length > 0) {
    const [[cell, region]] = frontier.splice(below(frontier.length), 1);
    if (solver.regionOf[cell] !== UNASSIGNED) continue;
    solver.toggle(cell, region);
    if (solver.isUnique()) offerNeighbours(cell, region);
    else solver.toggle(cell, region);
  }
  return [...solver.regionOf];
}

/** An ungraded board with one solution. It starts again if some cell fits no region. */
export function baselineBoard(size: number, below: (count: number) => number): QueensPuzzle {
  let regionOf = grow(size, below);
  while (regionOf.includes(UNASSIGNED)) regionOf = grow(size, below);
  return { kind: "queens", size, regions: regionRows(size, regionOf) };
}
