import { type Cell, columnCells, inRows, rowCells } from "../../grid/board.ts";
import { listOf } from "../../grid/wording.ts";
import type { RegionBoard } from "../../regions/board.ts";
import { PuzzleError } from "../../validation/errors.ts";
import { checkSize, integerField, listField, quoted } from "../../validation/fields.ts";
import { LIMITS } from "../../validation/limits.ts";
import { solutionLine } from "../../validation/solution-fields.ts";
import type { Form } from "../kind.ts";
import { form as queensForm } from "../queens/puzzle.ts";

export interface StarsPuzzle {
  readonly kind: "stars";
  readonly size: number;
  /** How many stars each row, column and region holds: 2 or 3. */
  readonly stars: number;
  /** One string a row and one letter, A to Z, a cell. */
  readonly regions: readonly string[];
}

export const CROSS = 0;
export const STAR = 1;

/** The sorts of house. A cell lies in a row, a column and a region. */
export const SORTS = 3;

/** A row, column or region. */
export interface House {
  readonly sort: "row" | "column" | "region";
  readonly label: string | number;
  readonly cells: readonly Cell[];
}

/** "row 2", "regions A and C", or "columns 3 to 6". The labels are in order. */
export function nameOfHouses(sort: House["sort"], labels: readonly House["label"][]): string {
  const [first, last] = [labels[0], labels[labels.length - 1]];
  if (labels.length === 1) return `${sort} ${first}`;
  const isRun = labels.length > 2 && Number(last) - Number(first) === labels.length - 1;
  return `${sort}s ${isRun ? `${first} to ${last}` : listOf(labels)}`;
}

const linesBySize: House[][] = [];

/** The rows, then the columns, then the regions in the order of their letters. */
export function housesOf({ size, regions }: StarsPuzzle): House[] {
  linesBySize[size] ??= (["row", "column"] as const).flatMap((sort) =>
    regions.map((_, index) => ({
      sort,
      label: index + 1,
      cells: (sort === "row" ? rowCells : columnCells)({ rows: size, columns: size }, index),
    })),
  );
  const byLetter: Record<string, Cell[]> = {};
  for (let cell = 0; cell < size * size; cell++) {
    const letter = regions[Math.floor(cell / size)][cell % size];
    byLetter[letter] ??= [];
    byLetter[letter].push(cell);
  }
  const areas = Object.keys(byLetter)
    .sort()
    .map((label): House => ({ sort: "region", label, cells: byLetter[label] }));
  return [...linesBySize[size], ...areas];
}

const touchingBySize: Cell[][][] = [];

/** For each cell, those that touch it at a side or a corner. */
export function touchingCells(size: number): readonly (readonly Cell[])[] {
  touchingBySize[size] ??= Array.from({ length: size * size }, (_, cell) =>
    [-size, 0, size]
      .flatMap((down) =>
        [cell + down - 1, cell + down, cell + down + 1].filter(
          (other, at) =>
            Math.floor(other / size) === Math.floor((cell + down) / size) &&
            (down !== 0 || at !== 1),
        ),
      )
      .filter((other) => other >= 0 && other < size * size),
  );
  return touchingBySize[size];
}

export const form: Form<StarsPuzzle> = {
  fromJson(fields) {
    checkSize("Star Battle", listField(fields.regions, "regions").length, LIMITS.boardSize.stars);
    const stars = integerField(fields.stars ?? 2, "stars", 2, 3);
    const boardOf = ({ size, regions }: RegionBoard) =>
      ({ kind: "stars", size, stars, regions }) as const;
    try {
      return boardOf(queensForm.fromJson({ size: fields.size, regions: fields.regions }));
    } catch (error) {
      // The regions are checked as those of Queens are, but the error is about this kind.
      if (!(error instanceof PuzzleError)) throw error;
      const { code, message, place, draft } = error;
      const own = draft?.kind === "queens" ? boardOf(draft) : undefined;
      throw new PuzzleError(code, message.replace("A Queens", "A Star Battle"), place, [], own);
    }
  },
  shape: ({ size }) => ({ rows: size, columns: size }),
  givens: ({ size }) => new Array<null>(size * size).fill(null),
  toSolution: ({ size }, filled) =>
    inRows(filled, size).map((row) => [...row.keys()].filter((column) => row[column] === STAR)),
  fromSolution({ size, stars }, solution) {
    if (!Array.isArray(solution) || solution.length !== size) {
      const message = `Expected the columns of the stars in each of ${size} rows, found ${quoted(solution)}.`;
      throw new PuzzleError("invalid-position", message, { field: "solution" });
    }
    return solution.flatMap((row, index) => {
      const columns = solutionLine(row, stars, [0, size - 1], `solution[${index}]`);
      return Array.from({ length: size }, (_, column) => (columns.includes(column) ? STAR : CROSS));
    });
  },
};
