import type { Shape } from "../../board.ts";

/** How many lines of a length are balanced and free of three alike. Longer ones have over 30. */
const PATTERNS: Readonly<Record<number, number>> = { 4: 6, 6: 14 };

/** Why a shape cannot have distinct lines, if it has more lines than there are ways to fill one. */
export function tooManyLines({ rows, columns }: Shape): string | undefined {
  const [noun, count, length] = rows > columns ? ["row", rows, columns] : ["column", columns, rows];
  if (count <= (PATTERNS[length] ?? count)) return undefined;
  return `a ${noun} of ${length} cells can be filled in only ${PATTERNS[length]} ways, too few for ${count} different ${noun}s`;
}
