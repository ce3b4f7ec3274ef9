import { DIFFICULTIES, type Difficulty, gradeFromUses, type Ladder } from "../reasoning/grade.ts";
import type { Deduction } from "../reasoning/reasoner.ts";
import type { CandidateGrid } from "./candidate-grid.ts";
import { Narrator } from "./narrator.ts";
import type { Contradiction, Rung } from "./rung.ts";

/** Takes the easiest step of a ladder again and again, with words or without. */
export class Climber<Grid extends CandidateGrid = CandidateGrid> {
  readonly ladder: Ladder;
  /** How often the last `climb` used each rung. */
  readonly uses: Int32Array;
  private readonly rungs: readonly Rung<Grid>[];
  private readonly contradiction: Contradiction<Grid>;
  /** Easy steps lead to the same grid in any order; unless they are counted, any order will do. */
  private readonly sweptRungs: number;

  /** At most 30 rungs, easiest first. */
  constructor(
    rungs: readonly Rung<Grid>[],
    liftAt: Ladder["liftAt"],
    contradiction: Contradiction<Grid>,
  ) {
    const techniques = rungs.map(({ name, title, grade }) => ({ name, title, grade }));
    this.ladder = { techniques, liftAt };
    this.uses = new Int32Array(rungs.length);
    this.rungs = rungs;
    this.contradiction = contradiction;
    this.sweptRungs = liftAt.easy === undefined ? this.rungsUpTo("easy") : 0;
  }

  /** How many rungs are of this grade or an easier one. */
  rungsUpTo(ceiling: Difficulty): number {
    const height = DIFFICULTIES.indexOf(ceiling);
    return this.rungs.filter(({ grade }) => DIFFICULTIES.indexOf(grade) <= height).length;
  }

  /** Goes as far as the first `rungCount` rungs lead, and says whether that solves the board. */
  climb(grid: Grid, rungCount = this.rungs.length): boolean {
    this.uses.fill(0);
    let rung = 0;
    while (rung < rungCount && grid.emptyCount > 0 && !grid.broken) {
      const steps = this.use(grid, rung, rung < this.sweptRungs);
      this.uses[rung] += steps;
      rung = steps > 0 ? 0 : rung + 1;
    }
    return grid.emptyCount === 0 && !this.isHopeless(grid);
  }

  /** The board's grade, or `null` if the first `rungCount` rungs do not solve it. */
  grade(grid: Grid, rungCount?: number): Difficulty | null {
    return this.climb(grid, rungCount) ? gradeFromUses(this.ladder, this.uses) : null;
  }

  /** The steps of `climb`, in words. It stops at a contradiction. It needs a grid to itself. */
  *deductions(grid: Grid): Generator<Deduction> {
    while (grid.emptyCount > 0 && !this.isHopeless(grid)) {
      const narrator = new Narrator();
      grid.witness = narrator;
      const used = this.rungs.find((_, rung) => this.use(grid, rung, false) > 0);
      grid.witness = null;
      if (!used) return;
      yield narrator.deduction(grid.layout, used.name);
    }
  }

  private isHopeless(grid: Grid): boolean {
    for (let house = 0; house < grid.unread.length && !grid.broken; house++) {
      if (this.contradiction(grid, house)) return true;
    }
    return grid.broken;
  }

  /** Takes one step of a rung, or with `sweep` all that one pass finds, and counts them. */
  private use(grid: Grid, index: number, sweep: boolean): number {
    const rung = this.rungs[index];
    if (rung.scope === "board") return rung.apply(grid, 0) ? 1 : 0;
    const { unread } = grid;
    const reader = 1 << index;
    // Boxes are the easiest houses to take in at a glance, so the tour starts after the lines.
    let house = (2 * grid.layout.size) % unread.length;
    let steps = 0;
    for (let left = unread.length; left > 0; left--) {
      while (unread[house] & reader) {
        if (!rung.apply(grid, house)) unread[house] &= ~reader;
        else if (sweep && !grid.broken) steps++;
        else return steps + 1;
      }
      house = house + 1 === unread.length ? 0 : house + 1;
    }
    return steps;
  }
}
