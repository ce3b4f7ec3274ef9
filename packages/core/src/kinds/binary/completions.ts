import { lowestBit } from "../../bits.ts";
import type { Grid } from "./grid.ts";
import { barredByRules, IMPOSSIBLE } from "./line-logic.ts";

/** The most ways to finish a line that a person is asked to list. */
const MOST_WAYS = 6;
/** Signs can lead the listing into dead ends, so it is bounded as well. */
const MOST_BRANCHES = 400;

/** Lists the ways to finish one line, each as the mask of its 1s. */
class Lister {
  readonly ways: number[] = [];
  private readonly grid: Grid;
  private readonly line: number;
  private readonly twins: number;
  private branches = 0;

  constructor(grid: Grid, line: number, twins: number) {
    this.grid = grid;
    this.line = line;
    this.twins = twins;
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
    if (empty === 0) return this.isTaken(ones) || this.ways.push(ones) <= MOST_WAYS;
    const next = empty & -empty;
    if (++this.branches > MOST_BRANCHES) return false;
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

/**
 * The few ways to finish a line without copying a finished one, each as the mask of its 1s.
 * `null` when they are many, or when they could show nothing that counting gaps does not.
 */
export function fewCompletions(grid: Grid, line: number): readonly number[] | null {
  if (grid.empty(line) === 0) return null;
  const twins = grid.lookalikes(line);
  if (twins === 0 && (grid.equalSigns(line) | grid.oppositeSigns(line)) === 0) return null;
  const lister = new Lister(grid, line, twins);
  return lister.extend(grid.holding(line, 0), grid.holding(line, 1)) ? lister.ways : null;
}

/** The cells that hold `value` in none of `ways`. */
export function barredByCompletions(ways: readonly number[], value: number): number {
  let possible = 0;
  for (const ones of ways) possible |= value === 1 ? ones : ~ones;
  return ~possible;
}
