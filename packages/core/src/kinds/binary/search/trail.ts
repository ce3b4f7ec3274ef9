import { lowestBit } from "../../../grid/bits.ts";
import type { Cell } from "../../../grid/board.ts";
import type { Grid } from "../grid.ts";
import { barredByRules, IMPOSSIBLE } from "../line-logic.ts";
import { contradictionIn } from "../techniques/contradiction.ts";
import { type Choice, type Nogood, Nogoods } from "./nogoods.ts";

/** What forced a move or failed: a line, or a nogood. `null` for a guess. */
type Cause = number | Nogood | null;

/** The moves of a search in the order made, each with its cause, and all that they force. */
export class Trail {
  readonly grid: Grid;
  readonly nogoods: Nogoods;
  readonly made: Uint8Array;
  /** For each cell: how many guesses stood when it was filled. */
  readonly levels: Int32Array;
  readonly choices: Choice[] = [];
  /** Where each guess stands among `choices`. */
  readonly guesses: number[] = [];
  /** Lines revised or explained. */
  revisions = 0;
  private readonly causes: Cause[];
  private propagated = 0;

  constructor(grid: Grid) {
    const cellCount = grid.rows * grid.columns;
    this.grid = grid;
    this.nogoods = new Nogoods(cellCount);
    this.made = new Uint8Array(2 * cellCount);
    this.levels = new Int32Array(cellCount);
    this.causes = new Array<Cause>(cellCount).fill(null);
  }

  isEmpty(cell: Cell): boolean {
    return (this.made[2 * cell] | this.made[2 * cell + 1]) === 0;
  }

  guess(choice: Choice): void {
    this.guesses.push(this.choices.length);
    this.force(choice, null);
  }

  force(choice: Choice, cause: Cause): void {
    const cell = choice >> 1;
    this.made[choice] = 1;
    this.levels[cell] = this.guesses.length;
    this.causes[cell] = cause;
    this.choices.push(choice);
    this.grid.placeCell(cell, choice & 1);
  }

  /** Takes back the latest move. */
  undo(): Choice {
    const choice = this.choices[this.choices.length - 1];
    this.choices.pop();
    this.made[choice] = 0;
    this.grid.liftCell(choice >> 1, choice & 1);
    return choice;
  }

  /** Takes back every guess after the first `level`, and what followed from them. */
  backtrack(level: number): void {
    if (level >= this.guesses.length) return;
    while (this.choices.length > this.guesses[level]) this.undo();
    this.guesses.length = level;
    this.propagated = this.choices.length;
    this.grid.forgetChanges();
  }

  /** Makes every forced move. Gives the moves that cannot stand together, if it meets any. */
  propagate(): readonly Choice[] | null {
    for (;;) {
      const line = this.grid.takeChanged();
      if (line >= 0) {
        if (!this.revise(line)) return this.clashIn(line);
      } else if (this.propagated < this.choices.length) {
        const nogood = this.nogoods.propagate(this.choices[this.propagated++], this);
        if (nogood) return nogood.choices;
      } else return null;
    }
  }

  /** Just after a forced move is undone: the moves that clash with its opposite, which is among them. */
  explain(choice: Choice): readonly Choice[] {
    const cause = this.causes[choice >> 1];
    if (typeof cause !== "number") return cause?.choices ?? [];
    this.grid.placeCell(choice >> 1, 1 - (choice & 1));
    const clash = this.clashIn(cause);
    this.grid.liftCell(choice >> 1, 1 - (choice & 1));
    return clash;
  }

  private revise(line: number): boolean {
    const { grid } = this;
    this.revisions++;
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
      this.force(2 * grid.cellAt(line, index) + ((notZero >> index) & 1), line);
    }
    return empty !== 0 || grid.lookalikes(line) === 0;
  }

  private clashIn(line: number): Choice[] {
    const { grid } = this;
    const { support = 0, twin } = contradictionIn(grid, line) ?? {};
    const ones = grid.holding(line, 1);
    const clash = [];
    for (let rest = support & grid.known(line); rest !== 0; rest &= rest - 1) {
      const index = lowestBit(rest);
      const value = (ones >> index) & 1;
      // Two balanced lines with the same 1s are the same.
      if (twin !== undefined && value === 0) continue;
      clash.push(2 * grid.cellAt(line, index) + value);
      if (twin !== undefined) clash.push(2 * grid.cellAt(twin, index) + value);
    }
    this.revisions += 3;
    return clash;
  }
}
