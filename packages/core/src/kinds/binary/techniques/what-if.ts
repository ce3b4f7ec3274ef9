import { bitsOf, countBits, lowestBit } from "../../../grid/bits.ts";
import type { Move } from "../../../grid/board.ts";
import { LIMITS } from "../../../validation/limits.ts";
import type { Grid } from "../grid.ts";
import { settle } from "../settle.ts";
import { type Contradiction, contradictionIn } from "./contradiction.ts";
import { LINE_TECHNIQUES } from "./ladder.ts";
import { firstUse, twinsOf, type Use } from "./technique.ts";

/** A supposition, the moves that it forces, and the contradiction that they end in. */
export interface WhatIf {
  readonly supposition: Move;
  readonly chain: readonly Use[];
  readonly contradiction: Contradiction;
}

/** A set of a trial's moves is a bit mask, which bounds how many it may explore. */
const MOST_EXPLORED = 31;
/** A chain is carried in the head, so its links are the techniques that can be. */
const LINK_TECHNIQUES = LINE_TECHNIQUES.filter(({ grade }) => grade !== "hard");

/** Follows one supposition breadth first, noting which earlier moves each move relies on. */
class Trial {
  private readonly grid: Grid;
  private readonly mostMoves: number;
  private readonly moves: Use[] = [];
  /** For each cell filled on the way: the move that did it, and all that it relies on. */
  private readonly histories: number[];
  private readonly waiting: number[] = [];

  constructor(grid: Grid, mostMoves: number) {
    this.grid = grid.clone();
    this.mostMoves = mostMoves;
    this.histories = new Array<number>(grid.rows * grid.columns).fill(0);
  }

  refute(supposition: Move): WhatIf | null {
    const { grid, waiting } = this;
    grid.forgetChanges();
    grid.placeCell(supposition.cell, supposition.value);
    for (let next = 0; ; next++) {
      for (let line = grid.takeChanged(); line >= 0; line = grid.takeChanged()) {
        const contradiction = contradictionIn(grid, line);
        if (contradiction) return this.pruned(supposition, contradiction);
        if (!waiting.includes(line, next)) waiting.push(line);
      }
      if (next === waiting.length || this.moves.length === MOST_EXPLORED) return null;
      if (this.advance(waiting[next])) next--;
    }
  }

  /** Makes the easiest move in a line that is not too far from the supposition. */
  private advance(line: number): boolean {
    const { grid } = this;
    const empty = grid.empty(line);
    for (const technique of empty === 0 ? [] : LINK_TECHNIQUES) {
      for (let value = 0; value < 2; value++) {
        let barred = technique.barred(grid, line, value) & empty;
        while (barred !== 0) {
          const use = firstUse(technique, grid, line, value, barred);
          const history = this.historyOf(line, use.support, this.twinsFor(use));
          if (countBits(history) < this.mostMoves) return this.make(use, history);
          barred &= ~use.cells;
        }
      }
    }
    return false;
  }

  private make(use: Use, history: number): true {
    for (let rest = use.cells; rest !== 0; rest &= rest - 1) {
      this.histories[this.grid.cellAt(use.line, lowestBit(rest))] =
        history | (1 << this.moves.length);
    }
    this.moves.push(use);
    this.grid.place(use.line, use.cells, 1 - use.value);
    return true;
  }

  private twinsFor({ technique, line }: Use): readonly number[] {
    return technique.comparesLines ? twinsOf(this.grid, line) : [];
  }

  private historyOf(line: number, cells: number, wholeLines: readonly number[] = []): number {
    let history = 0;
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      history |= this.histories[this.grid.cellAt(line, lowestBit(rest))];
    }
    for (const other of wholeLines) history |= this.historyOf(other, this.grid.span(other));
    return history;
  }

  private pruned(supposition: Move, contradiction: Contradiction): WhatIf | null {
    const { line, support, twin } = contradiction;
    const needed = this.historyOf(line, support, twin === undefined ? [] : [twin]);
    if (countBits(needed) > this.mostMoves) return null;
    return { supposition, chain: bitsOf(needed).map((move) => this.moves[move]), contradiction };
  }
}

/** Most suppositions lead to no contradiction at all, which is far quicker to show. */
function leadsNowhere(grid: Grid, { cell, value }: Move): boolean {
  const copy = grid.clone();
  copy.placeCell(cell, value);
  return settle(copy, "hard");
}

/** The shortest what-if, on a board where no technique of a single line applies. */
export function shortestWhatIf(grid: Grid): WhatIf | null {
  let shortest: WhatIf | null = null;
  grid.forgetChanges();
  for (let cell = 0; cell < grid.rows * grid.columns; cell++) {
    for (let value = grid.valueAt(cell) === null ? 0 : 2; value < 2; value++) {
      if (leadsNowhere(grid, { cell, value })) continue;
      const mostMoves: number = shortest ? shortest.chain.length - 1 : LIMITS.chainMoves;
      shortest = new Trial(grid, mostMoves).refute({ cell, value }) ?? shortest;
    }
  }
  return shortest;
}
