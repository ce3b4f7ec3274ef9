const MIB = 1024 * 1024;

/** Every bound on input and on work. docs/limits.md is checked against it. */
export const LIMITS = {
  /** Characters in one puzzle's text: a paste, or one record of a batch. */
  puzzleCharacters: 4 * MIB,
  /** Characters in a board that is written as a plain grid, with the words around it. */
  gridCharacters: 100_000,
  /** Brackets within brackets, in JSON or source code. */
  nesting: 32,
  imageBytes: 25 * MIB,
  imagePixels: 40_000_000,
  /** Pixels along one side of a picture. */
  imageSide: 20_000,
  graphNodes: 5_000,
  graphEdges: 250_000,
  /**
   * The default budget of one exact search. A step is about the work of revising one line, so a
   * solver charges more for a node of a larger board, and the budget is about 3 s for any kind.
   */
  searchSteps: 50_000_000,
  /** The budget for trying out one reading of a text that has several. */
  trialSteps: 2_000_000,
  /** Forced moves in a what-if chain, so that a person can follow it. */
  chainMoves: 6,
  /** In the general solver: cells of a table, transitions of a sequence, or a map's values. */
  constraintEntries: 2_000_000,
  /** Values of all variables together, for path consistency, which keeps every pair of them. */
  pathValues: 4_096,
  /** Boards in one PDF, or one print from the studio. */
  printedBoards: 1_000,
  /** The largest N for one solution, for a stream of all, and for a count. */
  nQueens: { first: 1_000_000, all: 32, count: 20 },
  /** Rows, and columns, of a board. */
  boardSize: {
    queens: { min: 4, max: 26 },
    binary: { min: 4, max: 30 },
    skyscrapers: { min: 3, max: 12 },
    sudoku: { min: 4, max: 16 },
    patches: { min: 2, max: 30 },
    stars: { min: 8, max: 17 },
    zip: { min: 3, max: 12 },
  },
} as const;
