// What Queens and Star Battle share: a square board that is divided into lettered regions.
import { type Editor, type Template, withCharacter } from "../editing/editor.ts";
import { type Cell, neighboursIn } from "../grid/board.ts";
import { leastText, orientations } from "../grid/orientations.ts";
import type { Puzzle } from "../kinds/puzzle.ts";

export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const CODE_OF_A = 65;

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
  return { ...puzzle, regions: withCharacter(puzzle.regions, cell, letter) };
}

/** The letters in use, and as many more as a half-painted board still lacks. */
export function regionLetters(regions: readonly string[]): string[] {
  const letters = new Set(regions.join("").match(/[A-Z]/g));
  for (const letter of LETTERS) if (letters.size < regions.length) letters.add(letter);
  return [...letters].sort();
}

/** The number of cells in each region. */
export function regionAreas({ regions }: RegionBoard): number[] {
  const letters = regions.join("");
  return [...new Set(letters)].map((letter) => letters.split(letter).length - 1);
}

/** Rows of letters, from a number for each cell's region: A for the first region met, then B. */
export function regionRows(size: number, regionOf: ArrayLike<number>): string[] {
  const letters: string[] = [];
  const rows = new Array<string>(size).fill("");
  for (let cell = 0, used = 0; cell < regionOf.length; cell++) {
    letters[regionOf[cell]] ??= LETTERS[used++];
    rows[Math.floor(cell / size)] += letters[regionOf[cell]];
  }
  return rows;
}

export function regionFingerprint({ size, regions }: RegionBoard): string {
  const letters = regions.join("");
  const views = orientations({ rows: size, columns: size }).map(({ sources }) => {
    const regionOf = sources.map((cell) => letters.charCodeAt(cell));
    return regionRows(size, regionOf).join("");
  });
  return leastText(views);
}

export const regionEditor = <P extends Puzzle & RegionBoard>(template: Template<P>): Editor<P> => ({
  templates: [template],
  tap: "paints",
  help: () => "Pick a colour, then tap or drag to paint its region.",
  templateOf: () => template,
  brushes: (puzzle, type) =>
    type === "cell"
      ? regionLetters(puzzle.regions).map((key) => ({ key, name: `region ${key}` }))
      : [],
  keyAt: ({ regions }, target) => (target.type === "cell" ? regions.join("")[target.cell] : ""),
  paint: (puzzle, target, key) =>
    target.type === "cell" ? withCellIn(puzzle, target.cell, key) : puzzle,
});
