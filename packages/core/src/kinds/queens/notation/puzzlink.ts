import { inRows } from "../../../grid/board.ts";
import { lossy, unreadable } from "../../../reading/attempt.ts";
import type { PuzzlinkNotation } from "../../../reading/notation.ts";
import { checkSize, quoted } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { form, type QueensPuzzle } from "../puzzle.ts";
import { checkStars } from "./stars.ts";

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

export const puzzlink: PuzzlinkNotation<QueensPuzzle> = {
  types: ["starbattle"],
  read(size, data) {
    checkSize("Queens", size, LIMITS.boardSize.queens);
    const [stars, walls = ""] = data.split("/");
    checkStars(stars);
    const digits = Math.ceil((size * (size - 1)) / BITS_A_DIGIT);
    if (walls.length !== 2 * digits || /[^\da-v]/.test(walls)) {
      throw unreadable(
        `Expected ${2 * digits} characters of walls, 0 to 9 and a to v, found ${quoted(walls)}.`,
      );
    }
    const bits = [...walls]
      .map((digit) => Number.parseInt(digit, 32).toString(2).padStart(BITS_A_DIGIT, "0"))
      .join("");
    const open = neighbourLists(size).flatMap((pairs, list) =>
      pairs.filter((_, index) => bits[list * digits * BITS_A_DIGIT + index] === "0"),
    );
    return form.fromJson({ regions: inRows(pieces(size, open), size) });
  },
  write({ size, regions, colours }) {
    const letters = regions.join("");
    const isOpen = ([first, second]: Pair) => letters[first] === letters[second];
    const lists = neighbourLists(size);
    if (new Set(pieces(size, lists.flat().filter(isOpen))).size > size) {
      throw lossy(
        "A puzz.link address has only walls, so it cannot hold a region in several pieces.",
      );
    }
    if (colours) {
      throw lossy(
        "A puzz.link address cannot hold the regions' colours. Give the board as letters alone.",
      );
    }
    const walls = lists.map((pairs) =>
      pairs
        .map((pair) => (isOpen(pair) ? "0" : "1"))
        .join("")
        .replace(/.{1,5}/g, (bits) =>
          Number.parseInt(bits.padEnd(BITS_A_DIGIT, "0"), 2).toString(32),
        ),
    );
    return `1/${walls.join("")}`;
  },
};
