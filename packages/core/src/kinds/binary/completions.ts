import { countBits, lowestBit } from "../../grid/bits.ts";
import type { Grid } from "./grid.ts";
import { barredByRules, IMPOSSIBLE } from "./line-logic.ts";

/** The most ways to finish a line that a person is asked to list. */
const MOST_WAYS = 6;
/** And the most empty cells that such a line may have. */
const MOST_EMPTY = 6;
const BRANCHES_PER_WAY = 32;

/** Lists the ways to finish one line, each as the mask of its 1s. */
class Lister {
  readonly ways: number[] = [];
  private readonly grid: Grid;
  private readonly line: number;
  private readonly twins: number;
  private readonly most: number;
  /** Signs can lead the listing into dead ends, so those are bounded too. */
  private branchesLeft: number;

  constructor(grid: Grid, line: number, twins: number, most: number) {
    this.grid = grid;
    this.line = line;
    this.twins = twins;
    this.most = most;
    this.branchesLeft = most * BRANCHES_PER_WAY;
  }

  /** False when there are too many. */
  extend(zeros: number, ones: number): boolean {
    const span = this.grid.span(this.line);
    const notZero = this.barred(zeros, ones, span);
    const notOne = this.barred(ones, zeros, span);
    const moreZeros = zeros | notOne;
    const moreOnes = ones | notZero;
    if (notZero === IMPOSSIBLE || notOne === IMPOSSIBLE || (moreZeros & moreOnes) !== 0)
      return true;
    if (moreZeros !== zeros || moreOnes !== ones) return this.extend(moreZeros, moreOnes);

    const empty = span & ~(zeros | ones);
    if (empty === 0) return this.isTaken(ones) || this.ways.push(ones) <= this.most;
    if (this.branchesLeft-- === 0) return false;
    const next = empty & -empty;
    return this.extend(zeros | next, ones) && this.extend(zeros, ones | next);
  }

  private barred(own: number, other: number, span: number): number {
    const { grid, line } = this;
    return barredByRules(own, other, span, grid.equalSigns(line), grid.oppositeSigns(line));
  }

  private isTaken(ones: number): boolean {
    const first = this.grid.firstParallel(this.line);
    for (let rest = this.twins; rest !== 0; rest &= rest - 1) {
      if (this.grid.holding(first + lowestBit(rest), 1) === ones) return true;
    }
    return false;
  }
}

/** The ways to finish a line without copying a finished one, or `null` if there are over `most`. */
export function completions(grid: Grid, line: number, most: number): readonly number[] | null {
  const lister = new Lister(grid, line, grid.matchingLines(line), most);
  return lister.extend(grid.holding(line, 0), grid.holding(line, 1)) ? lister.ways : null;
}

/** The same, where a person could list them and they might show more than counting gaps does. */
export function fewCompletions(grid: Grid, line: number): readonly number[] | null {
  const empty = grid.empty(line);
  if (empty === 0 || countBits(empty) > MOST_EMPTY) return null;
  const signs = grid.equalSigns(line) | grid.oppositeSigns(line);
  return signs === 0 && grid.matchingLines(line) === 0 ? null : completions(grid, line, MOST_WAYS);
}

/** The cells that hold `value` in none of `ways`. */
export function barredByCompletions(ways: readonly number[], value: number): number {
  let possible = 0;
  for (const ones of ways) possible |= value === 1 ? ones : ~ones;
  return ~possible;
}
