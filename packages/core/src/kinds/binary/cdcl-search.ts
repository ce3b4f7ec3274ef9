import { lowestBit } from "../../grid/bits.ts";
import type { Cell } from "../../grid/board.ts";
import type { Budget } from "../../solving/budget.ts";
import { CDCL_WORK_PER_STEP, CdclSolver, type Clause, type Literal } from "../../solving/cdcl.ts";
import type { Grid } from "./grid.ts";
import { barredByRules, IMPOSSIBLE } from "./line-logic.ts";
import { contradictionIn } from "./techniques/contradiction.ts";

const REVISION_WORK = 2 * CDCL_WORK_PER_STEP;

/** Clause learning over the cells of a grid, which it changes. Each line is one rule. */
export class CdclSearch extends CdclSolver {
  private readonly grid: Grid;

  constructor(grid: Grid, budget: Budget) {
    super(grid.rows * grid.columns, budget);
    this.grid = grid;
    for (let cell = 0; cell < grid.rows * grid.columns; cell++) {
      const value = grid.valueAt(cell);
      if (value !== null) this.require([2 * cell + value]);
    }
  }

  protected override onAssign(literal: Literal): void {
    this.grid.placeCell(literal >> 1, literal & 1);
  }

  protected override onUnassign(literal: Literal): void {
    this.grid.liftCell(literal >> 1, literal & 1);
    this.grid.forgetChanges();
  }

  protected infer(): Clause | undefined {
    for (let line = this.grid.takeChanged(); line >= 0; line = this.grid.takeChanged()) {
      if (!this.revise(line)) return this.falseClauseIn(line);
    }
    return undefined;
  }

  protected explain(literal: Literal, line: number): Clause {
    this.onAssign(literal ^ 1);
    const clause = this.falseClauseIn(line);
    this.onUnassign(literal ^ 1);
    return clause;
  }

  /** The symbol that a cell's lines lack more of, or on a tie a scattered one, so that lines differ. */
  protected firstValue(cell: Cell): number {
    const { grid } = this;
    const row = Math.floor(cell / grid.columns);
    const column = grid.rows + (cell % grid.columns);
    const lean =
      grid.lacking(row, 1) +
      grid.lacking(column, 1) -
      grid.lacking(row, 0) -
      grid.lacking(column, 0);
    return lean === 0 ? Math.imul(cell * cell, 0x9e3779b1) >>> 31 : Number(lean > 0);
  }

  private revise(line: number): boolean {
    const { grid } = this;
    this.budget.work += REVISION_WORK;
    const zeros = grid.holding(line, 0);
    const ones = grid.holding(line, 1);
    const span = grid.span(line);
    const equal = grid.equalSigns(line);
    const opposite = grid.oppositeSigns(line);
    const notZero = barredByRules(zeros, ones, span, equal, opposite);
    const notOne = barredByRules(ones, zeros, span, equal, opposite);
    if (notZero === IMPOSSIBLE || notOne === IMPOSSIBLE) return false;
    const empty = span & ~(zeros | ones);
    // A cell that is barred both ways takes one symbol, and the next revision finds the clash.
    for (let rest = (notZero | notOne) & empty; rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      this.imply(2 * grid.cellAt(line, index) + ((notZero >> index) & 1), line);
    }
    return empty !== 0 || grid.matchingLines(line) === 0;
  }

  /** Says that one of the cells that make a line impossible must change. */
  private falseClauseIn(line: number): Clause {
    const { grid } = this;
    const { support = 0, twin } = contradictionIn(grid, line) ?? {};
    const ones = grid.holding(line, 1);
    const clause = [];
    for (let rest = support & grid.known(line); rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      const other = 1 - ((ones >> index) & 1);
      // Two balanced lines with the same 1s are the same.
      if (twin !== undefined && other === 1) continue;
      clause.push(2 * grid.cellAt(line, index) + other);
      if (twin !== undefined) clause.push(2 * grid.cellAt(twin, index) + other);
    }
    this.budget.work += 3 * REVISION_WORK;
    return clause;
  }
}
