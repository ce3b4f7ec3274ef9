import { lowestBit } from "../../grid/bits.ts";
import type { Cell, Move, Shape } from "../../grid/board.ts";
import {
  ANY_VALUE,
  type Observer,
  type ReasoningState,
  type Words,
} from "../../reasoning/strategy.ts";
import type { Grid } from "./grid.ts";
import { Labels } from "./labels.ts";
import type { BinaryPuzzle } from "./puzzle.ts";
import { settle } from "./settle.ts";
import {
  type Contradiction,
  contradictionInWords,
  firstContradiction,
} from "./techniques/contradiction.ts";
import { cellsOf, cellsReliedOn, twinsOf, type Use } from "./techniques/technique.ts";

/** A grid as the technique loop sees it. Its houses are its lines. */
export class BinaryState implements ReasoningState {
  readonly grid: Grid;
  readonly shape: Shape;
  readonly houseCount: number;
  readonly unread: Int32Array;
  observer: Observer | null = null;
  private readonly puzzle?: BinaryPuzzle;

  /** Only words need the puzzle. */
  constructor(grid: Grid, puzzle?: BinaryPuzzle) {
    this.grid = grid;
    this.shape = grid;
    this.houseCount = grid.lineCount;
    this.unread = new Int32Array(grid.lineCount).fill(-1);
    this.puzzle = puzzle;
  }

  take(use: Use): true {
    if (this.observer) this.reportUse(this.observer, use);
    this.grid.place(use.line, use.cells, 1 - use.value);
    this.markChanged(use.line);
    for (let rest = use.cells; rest !== 0; rest &= rest - 1) {
      this.markChanged(this.grid.crossing(use.line, lowestBit(rest)));
    }
    return true;
  }

  place(cell: Cell, value: number): void {
    this.observer?.placed(cell, value);
    this.grid.placeCell(cell, value);
    this.unread.fill(-1);
  }

  takeEasySteps(): boolean {
    this.unread.fill(-1);
    return settle(this.grid, "easy");
  }

  ruleOut(cell: Cell, value: number): void {
    if (value === 0 || value === 1) this.place(cell, 1 - value);
  }

  isSolved(): boolean {
    return this.grid.isFull();
  }

  /** There is no quick test, and no step can fail to end, since each fills a cell. */
  isBroken(): boolean {
    return false;
  }

  findContradiction(): boolean {
    const found = firstContradiction(this.grid);
    return found !== null && this.reportContradiction(found);
  }

  reportContradiction(found: Contradiction): true {
    const { grid } = this;
    const { line, support, twin } = found;
    const lines = twin === undefined ? [line] : [line, twin];
    const cells = lines.flatMap((each) => cellsOf(grid, each, support));
    this.observer?.because(cells, ANY_VALUE, () => {
      const labels = this.labels();
      const focus = labels.line(line);
      const brief = found.rule === "shortage" ? `${focus} cannot be finished` : undefined;
      return { focus, reason: contradictionInWords(found, grid, labels), brief };
    });
    return true;
  }

  checkpoint(): () => void {
    const saved = this.grid.clone();
    return () => {
      this.grid.restore(saved);
      this.unread.fill(-1);
    };
  }

  describe(places: readonly Move[]): string {
    const cells = places.map(({ cell }) => cell);
    return this.labels().filling(cells, places[0].value);
  }

  /** Where lines must differ, a finished line bears on all the others. */
  private markChanged(line: number): void {
    if (this.grid.uniqueLines && this.grid.empty(line) === 0) this.unread.fill(-1);
    else this.unread[line] = -1;
  }

  private labels(): Labels {
    if (!this.puzzle) throw new Error("This state was made for grading, and has no words.");
    return new Labels(this.puzzle);
  }

  private reportUse(observer: Observer, use: Use): void {
    const { grid } = this;
    observer.because(cellsReliedOn(use, grid), ANY_VALUE, () => this.tell(use));
    for (const cell of cellsOf(grid, use.line, use.cells)) observer.placed(cell, 1 - use.value);
  }

  private tell(use: Use): Words {
    const { grid } = this;
    const { technique, line } = use;
    const labels = this.labels();
    const twins = technique.comparesLines ? twinsOf(grid, line) : [];
    const shown = technique.local ? use : { ...use, support: grid.span(line) };
    return {
      focus: labels.lines([line, ...twins].sort((a, b) => a - b)),
      reason: technique.reason(use, grid, labels),
      brief: technique.brief?.(use, grid, labels),
      aside: `${technique.title.toLowerCase()} in ${labels.line(line)}`,
      cells: cellsReliedOn(shown, grid).sort((a, b) => a - b),
    };
  }
}
