import type { Shape } from "../../grid/board.ts";
import { completions } from "./completions.ts";
import type { Grid } from "./grid.ts";

/** How many lines of a length are balanced and free of three alike. Longer lines have enough. */
const PATTERNS: Readonly<Record<number, number>> = { 4: 6, 6: 14 };

/** Why a shape cannot have distinct lines, if it has more lines than there are ways to fill one. */
export function tooManyLines({ rows, columns }: Shape): string | undefined {
  const [noun, count, length] = rows > columns ? ["row", rows, columns] : ["column", columns, rows];
  if (count <= (PATTERNS[length] ?? count)) return undefined;
  return `a ${noun} of ${length} cells can be filled in only ${PATTERNS[length]} ways, too few for ${count} different ${noun}s`;
}

/**
 * Whether the long direction's lines can each have a pattern of their own. A search would take
 * for ever to show that 14 lines cannot share 13 patterns; matching them up shows it at once.
 */
export function hasPatternForEachLine(grid: Grid): boolean {
  const count = Math.max(grid.rows, grid.columns);
  const first = grid.rows === count ? 0 : grid.rows;
  // A line with more ways than there are lines always has one left.
  const options = Array.from({ length: count }, (_, index) =>
    completions(grid, first + index, count),
  ).filter((ways) => ways !== null);
  const owners = new Map<number, readonly number[]>();
  const claim = (ways: readonly number[], tried: Set<number>): boolean =>
    ways.some((way) => {
      if (tried.has(way)) return false;
      const owner = owners.get(way);
      if (owner && !claim(owner, tried.add(way))) return false;
      owners.set(way, ways);
      return true;
    });
  return options.every((ways) => claim(ways, new Set()));
}
