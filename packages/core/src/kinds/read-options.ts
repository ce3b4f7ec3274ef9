/** Settles what a text leaves open. Each kind's notation declares the values of its own options. */
export interface ReadOptions {
  readonly kind?: string;
  /** The order of a flat list of skyscrapers clues. */
  readonly clueOrder?: "rush01" | "clockwise";
  /** Binary: whether no two rows and no two columns may be equal. */
  readonly uniqueLines?: boolean;
  /** Sudoku: whether the two long diagonals hold each digit once. */
  readonly diagonal?: boolean;
}
