// A band is three rows of a 9×9 board: 27 cells, one bit each, in reading order.
// A triad is the three cells that a row shares with a box; in a map of triads, it is bit `3 * row + box`.

export const ROW = 0o777;
export const BAND = 0o777_777_777;
const TRIAD = 0o7;
const IN_EVERY_ROW = 0o001_001_001;

/** The six ways to give each row of a band a box of its own, as maps of triads. */
const MATCHINGS = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];

interface BandTables {
  /** For the cells of a row: which of its three triads are not empty. */
  readonly triads: Int32Array;
  /** For a map of triads: the cells of those that are part of some matching. */
  readonly viable: Int32Array;
  /** For a set of columns: the cells of those that are alone in their box. */
  readonly loneColumns: Int32Array;
  /** For the cells of a row: themselves if there is only one, or else none. */
  readonly lone: Int32Array;
}

function tabulate(entry: (bits: number) => number): Int32Array {
  return new Int32Array(ROW + 1).map((_, bits) => entry(bits));
}

function ifLone(bits: number): number {
  return bits & (bits - 1) ? 0 : bits;
}

function viableCells(map: number): number {
  let triads = 0;
  for (const matching of MATCHINGS) if ((map & matching) === matching) triads |= matching;
  let cells = 0;
  for (let triad = 0; triads >> triad; triad++)
    if ((triads >> triad) & 1) cells |= TRIAD << (3 * triad);
  return cells;
}

export function bandTables(): BandTables {
  return {
    triads: tabulate(
      (row) => (row & 0o007 ? 1 : 0) | (row & 0o070 ? 2 : 0) | (row & 0o700 ? 4 : 0),
    ),
    viable: tabulate(viableCells),
    loneColumns: tabulate(
      (set) => (ifLone(set & 0o007) | ifLone(set & 0o070) | ifLone(set & 0o700)) * IN_EVERY_ROW,
    ),
    lone: tabulate(ifLone),
  };
}
