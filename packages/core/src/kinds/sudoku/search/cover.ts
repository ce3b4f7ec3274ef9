import type { Layout } from "../../../latin/layout.ts";

/** A cell lies in a row, a column, a box and at most two diagonals. */
export const MAX_DEMANDS_OF_OPTION = 6;

/**
 * Sudoku as exact cover. Option `cell * size + digit` puts a digit (from 0) in a cell. A demand
 * takes exactly one of its `size` options: first "this cell has a digit", then "this house has
 * this digit".
 */
export interface Cover {
  readonly size: number;
  readonly demandCount: number;
  /** At `demand * size + slot`. */
  readonly optionAt: Int32Array;
  /** From `option * MAX_DEMANDS_OF_OPTION`: where it is offered, each as `demand << 4 | slot`. */
  readonly offers: Int32Array;
  readonly offerCounts: Uint8Array;
}

export function exactCover({ size, houses }: Layout): Cover {
  const cellCount = size * size;
  const demandCount = cellCount + houses.length * size;
  const optionAt = new Int32Array(demandCount * size);
  const offers = new Int32Array(cellCount * size * MAX_DEMANDS_OF_OPTION);
  const offerCounts = new Uint8Array(cellCount * size);
  const offer = (option: number, demand: number, slot: number) => {
    optionAt[demand * size + slot] = option;
    offers[option * MAX_DEMANDS_OF_OPTION + offerCounts[option]++] = (demand << 4) | slot;
  };
  for (let digit = 0; digit < size; digit++) {
    for (let cell = 0; cell < cellCount; cell++) offer(cell * size + digit, cell, digit);
    for (const [house, { cells }] of houses.entries()) {
      const demand = cellCount + house * size + digit;
      for (let slot = 0; slot < size; slot++) offer(cells[slot] * size + digit, demand, slot);
    }
  }
  return { size, demandCount, optionAt, offers, offerCounts };
}
