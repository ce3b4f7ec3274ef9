import { bitsOf } from "../grid/bits.ts";
import type { Cell, Move } from "../grid/board.ts";
import type { Deduction } from "../reasoning/reasoner.ts";
import type { Layout } from "./layout.ts";
import { eliminations, placement } from "./phrases.ts";
import type { Witness, Words } from "./witness.ts";

/** The witness that puts one step into words. */
export class Narrator implements Witness {
  words: Words = { focus: "", reason: "" };
  cells: readonly Cell[] = [];
  /** Set by a what-if. */
  chain?: readonly Deduction[];
  private readonly places: Move[] = [];
  private readonly rulesOut: Move[] = [];

  because(cells: readonly Cell[], _values: number, words: () => Words): void {
    this.cells = [...cells];
    this.words = words();
  }

  placed(cell: Cell, value: number): void {
    this.places.push({ cell, value });
  }

  removed(cell: Cell, values: number): void {
    // What a placement rules out goes without saying.
    if (this.places.length > 0) return;
    for (const bit of bitsOf(values)) this.rulesOut.push({ cell, value: bit + 1 });
  }

  deduction(layout: Layout, technique: string): Deduction {
    const { cells, places, rulesOut, chain } = this;
    const { focus, reason, clues } = this.words;
    const conclusion =
      this.words.conclusion ??
      (places.length > 0 ? placement(layout, places[0]) : eliminations(layout, rulesOut));
    const optional = { ...(clues?.length && { clues }), ...(chain && { chain }) };
    return { technique, focus, reason, conclusion, cells, places, rulesOut, ...optional };
  }
}
