export const CONSTRAINT_LIMITS = {
  /** Cells of one table, transitions of one sequence, or values in the model of a map. */
  entries: 2_000_000,
  /** Values of all variables together, for path consistency, which keeps every pair of them. */
  pathValues: 4_096,
} as const;
