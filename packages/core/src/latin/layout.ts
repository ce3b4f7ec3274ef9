import { type Cell, columnCells, rowCells, type Shape } from "../grid/board.ts";

/** Cells that hold each value once: a row, a column, a box, a diagonal. */
export interface House {
  /** As a sentence names it: "row 3". */
  readonly name: string;
  readonly kind: string;
  readonly cells: readonly Cell[];
}

/** How sentences speak of a kind's values. */
interface Vocabulary {
  /** "digit", "height". */
  readonly noun: string;
  nameOf(value: number): string;
}

/** All that boards of one size and rule set share. Build it once and keep it. */
export interface Layout extends Vocabulary {
  readonly size: number;
  readonly shape: Shape;
  /** The mask of all values. Bit 0 stands for the value 1. */
  readonly everyValue: number;
  /** Row `r` is house `r`, column `c` is house `size + c`, and any others follow. */
  readonly houses: readonly House[];
  readonly housesOf: readonly (readonly number[])[];
  /** For each cell, the others that share a house with it, in reading order. */
  readonly rivals: readonly (readonly Cell[])[];
}

function lines(shape: Shape, kind: string, cellsOf: typeof rowCells): House[] {
  return Array.from({ length: shape.rows }, (_, index) => ({
    name: `${kind} ${index + 1}`,
    kind,
    cells: cellsOf(shape, index),
  }));
}

export function latinLayout(
  size: number,
  { noun, nameOf }: Vocabulary,
  otherHouses: readonly House[] = [],
): Layout {
  const shape = { rows: size, columns: size };
  const houses = [
    ...lines(shape, "row", rowCells),
    ...lines(shape, "column", columnCells),
    ...otherHouses,
  ];
  const housesOf = Array.from({ length: size * size }, (): number[] => []);
  for (const [house, { cells }] of houses.entries()) {
    for (const cell of cells) housesOf[cell].push(house);
  }
  const rivals = housesOf.map((own, cell) => {
    const seen = new Set(own.flatMap((house) => houses[house].cells));
    seen.delete(cell);
    return [...seen].sort((a, b) => a - b);
  });
  return { size, shape, everyValue: (1 << size) - 1, noun, nameOf, houses, housesOf, rivals };
}
