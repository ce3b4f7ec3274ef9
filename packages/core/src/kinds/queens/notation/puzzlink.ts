import { inRows, type Shape } from "../../../grid/board.ts";
import { lossy, unreadable, wrongKind } from "../../../notation/attempt.ts";
import type { PuzzlinkNotation } from "../../../notation/notation.ts";
import { squareSide } from "../../../notation/run-lengths.ts";
import { quoted } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { form, type QueensPuzzle } from "../puzzle.ts";

type Pair = readonly [number, number];
const BITS_A_DIGIT = 5;

/** The pairs of cells that a wall can part: those side by side, then those stacked. */
function neighbourLists(size: number): Pair[][] {
  const cells = Array.from({ length: size * size }, (_, cell) => cell);
  return [
    cells.filter((cell) => cell % size < size - 1).map((cell) => [cell, cell + 1]),
    cells.slice(0, -size).map((cell) => [cell, cell + size]),
  ];
}

/** For each cell, the first cell of the piece that the open pairs join it to. */
function pieces(size: number, open: readonly Pair[]): number[] {
  const parents = Array.from({ length: size * size }, (_, cell) => cell);
  const rootOf = (cell: number): number => (parents[cell] === cell ? cell : rootOf(parents[cell]));
  for (const pair of open) {
    const roots = pair.map(rootOf);
    parents[Math.max(...roots)] = Math.min(...roots);
  }
  return parents.map(rootOf);
}

/** The rows of regions that the walls of an address enclose. Each region is a number. */
export function readWalls(size: number, walls: string): number[][] {
  const digits = Math.ceil((size * (size - 1)) / BITS_A_DIGIT);
  if (walls.length !== 2 * digits || /[^\da-v]/.test(walls)) {
    const expected = `${2 * digits} characters of walls, 0 to 9 and a to v`;
    throw unreadable(`Expected ${expected}, found ${quoted(walls)}.`);
  }
  const bits = [...walls]
    .map((digit) => Number.parseInt(digit, 32).toString(2).padStart(BITS_A_DIGIT, "0"))
    .join("");
  const open = neighbourLists(size).flatMap((pairs, list) =>
    pairs.filter((_, index) => bits[list * digits * BITS_A_DIGIT + index] === "0"),
  );
  return inRows(pieces(size, open), size);
}

/** The rows of regions in a pzprv3 file, which follow the numbers of stars and of regions. */
export function readAreas({ rows }: Shape, lines: readonly (readonly string[])[]) {
  return lines.slice(2, 2 + rows);
}

/** For each cell, the first cell of its piece. A region in one piece has one such cell. */
export function piecesOf(regions: readonly string[]): number[] {
  const letters = regions.join("");
  const pairs = neighbourLists(regions.length).flat();
  const open = pairs.filter(([first, second]) => letters[first] === letters[second]);
  return pieces(regions.length, open);
}

export function writeWalls(regions: readonly string[]): string {
  const pieceOf = piecesOf(regions);
  const message =
    "A puzz.link address has only walls, so it cannot hold a region in several pieces.";
  if (new Set(pieceOf).size > regions.length) throw lossy(message);
  const digitOf = (bits: string) => Number.parseInt(bits.padEnd(BITS_A_DIGIT, "0"), 2).toString(32);
  return neighbourLists(regions.length)
    .map((pairs) => pairs.map(([first, second]) => Number(pieceOf[first] !== pieceOf[second])))
    .map((walls) => walls.join("").replace(/.{1,5}/g, digitOf))
    .join("");
}

/** Refuses a Star Battle board that states any number of stars but one. */
export function checkStars(stars: unknown): void {
  const isStated = typeof stars === "string" || typeof stars === "number";
  if (!isStated || String(stars) === "1") return;
  throw wrongKind(`Queens is Star Battle with one star; this has ${quoted(stars)}.`);
}

export const puzzlink: PuzzlinkNotation<QueensPuzzle> = {
  types: ["starbattle"],
  read(shape, data) {
    const [stars, walls = ""] = data.split("/");
    checkStars(stars);
    const size = squareSide("Queens", shape, LIMITS.boardSize.queens);
    return form.fromJson({ regions: readWalls(size, walls) });
  },
  readFile(shape, lines) {
    checkStars(lines[0]?.[0]);
    return form.fromJson({ size: shape.rows, regions: readAreas(shape, lines) });
  },
  write({ regions, colours }) {
    if (!colours) return `1/${writeWalls(regions)}`;
    throw lossy(
      "A puzz.link address cannot hold the regions' colours. Give the board as letters alone.",
    );
  },
};
