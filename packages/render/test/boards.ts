import type { Puzzle, QueensPuzzle } from "@gridwright/core";
import { emojiTiles } from "../src/index.ts";

export const queens: QueensPuzzle = {
  kind: "queens",
  size: 4,
  regions: ["AAAB", "ACBB", "CCDB", "CCDD"],
};

export const binary: Puzzle = {
  kind: "binary",
  size: 4,
  grid: ["0..1", "....", "..1.", "0..."],
  uniqueLines: true,
};

export const tango: Puzzle = {
  ...binary,
  uniqueLines: false,
  equal: [
    [
      [0, 1],
      [1, 1],
    ],
  ],
  opposite: [
    [
      [0, 1],
      [0, 0],
    ],
  ],
};

export const skyscrapers: Puzzle = {
  kind: "skyscrapers",
  size: 3,
  top: [3, 0, 0],
  bottom: [0, 2, 0],
  left: [0, 2, 0],
  right: [1, 0, 0],
  grid: [
    [1, 0, 0],
    [0, 0, 0],
    [0, 0, 0],
  ],
};

export const sudoku: Puzzle = { kind: "sudoku", size: 4, grid: "1......2..3.4...", diagonal: true };

export const EVERY_KIND = Object.entries({ queens, binary, tango, skyscrapers, sudoku });

/** A set as Discord would give it, with ids of the longest length in use. */
export const TILES = Object.fromEntries(
  [...emojiTiles().keys()].map((name) => [name, `<:${name}:1234567890123456789>`]),
);

export function emptySudoku(size: number): Puzzle {
  return { kind: "sudoku", size, grid: ".".repeat(size * size) };
}

/** Regions grown at random from scattered cells. The board need not have a solution. */
export function patchwork(size: number, seed = 1): QueensPuzzle {
  let state = seed;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const cells = Array<string>(size * size).fill("");
  for (let row = 0; row < size; row++)
    cells[row * size + below(size)] = String.fromCharCode(65 + row);
  while (cells.includes("")) {
    const cell = below(cells.length);
    cells[cell] ||= cells[cell + [-size, size, -1, 1][below(4)]] ?? "";
  }
  const regions = Array.from({ length: size }, (_, row) =>
    cells.slice(row * size, (row + 1) * size).join(""),
  );
  return { kind: "queens", size, regions };
}

/** A position with values in a few cells. */
export function playing(cellCount: number, values: Record<number, number>) {
  return Array.from({ length: cellCount }, (_, cell) => values[cell] ?? null);
}
