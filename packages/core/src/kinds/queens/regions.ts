import { type Cell, inRows, neighboursIn } from "../../grid/board.ts";
import { LETTERS } from "./houses.ts";

/** A board of lettered regions, as in Queens and Star Battle. */
export interface RegionBoard {
  readonly size: number;
  readonly regions: readonly string[];
}

/** The cells that share a side with one, on a square board. */
export function neighboursOf(size: number, cell: Cell): Cell[] {
  return neighboursIn({ rows: size, columns: size }, cell);
}

/** How many connected pieces the regions make in all. */
export function countPieces({ size, regions }: RegionBoard): number {
  const letters = regions.join("");
  const reached = new Set<Cell>();
  const flood = (cell: Cell): void => {
    reached.add(cell);
    for (const next of neighboursOf(size, cell)) {
      if (letters[next] === letters[cell] && !reached.has(next)) flood(next);
    }
  };
  let pieces = 0;
  for (let cell = 0; cell < letters.length; cell++) {
    if (reached.has(cell)) continue;
    flood(cell);
    pieces++;
  }
  return pieces;
}

export function withCellIn<P extends RegionBoard>(puzzle: P, cell: Cell, letter: string): P {
  const letters = [...puzzle.regions.join("")].with(cell, letter);
  return { ...puzzle, regions: inRows(letters, puzzle.size).map((row) => row.join("")) };
}

/** The letters in use, and as many more as a half-painted board still lacks. */
export function regionLetters(regions: readonly string[]): string[] {
  const letters = new Set(regions.join("").match(/[A-Z]/g));
  for (const letter of LETTERS) if (letters.size < regions.length) letters.add(letter);
  return [...letters].sort();
}
