import type { Cell, Move, Spot } from "../grid/board.ts";
import { ANY_VALUE, maskOf, type Observer, type ReasoningState, type Words } from "./strategy.ts";

/** Why a board cannot be finished. `text` is a clause: "row 2 has no place left for 4". */
export interface Contradiction extends Spot {
  readonly text: string;
}

/** One use of one technique. `cells` holds every cell whose value or candidates it relies on. */
export interface Deduction extends Spot {
  readonly technique: string;
  /** Where to look, as a noun phrase: "region B and row 3". */
  readonly focus: string;
  /** Why, as a clause: "region B lies wholly in row 3". */
  readonly reason: string;
  /** The clause after "so": "r3c1 and r3c2 cannot hold a queen". */
  readonly conclusion: string;
  readonly places: readonly Move[];
  /** For Queens, ruling out the value 1 is a cross. */
  readonly rulesOut: readonly Move[];
  /** For a what-if: the move that it tries, the moves that this forces, and where they end. */
  readonly supposition?: Move & { readonly text: string };
  readonly chain?: readonly Deduction[];
  readonly contradiction?: Contradiction;
}

/** A longer list of cells is harder to read than a description of them. */
export const LONGEST_LIST = 5;

/** The observer that keeps one step: its words, its moves and what it relies on. */
export class StepRecorder implements Observer {
  /** The strategy that made the step, and the house that it was applied to. */
  technique = "";
  house = 0;
  words: Words = { focus: "", reason: "" };
  premises: { readonly cells: readonly Cell[]; readonly values: number }[] = [];
  places: Move[] = [];
  rulesOut: Move[] = [];
  /** Set by a what-if. */
  trial?: {
    readonly supposition: Move;
    readonly chain: readonly StepRecorder[];
    readonly end: StepRecorder;
  };

  because(cells: readonly Cell[], values: number, words: () => Words): void {
    this.premises = [{ cells: [...cells], values }];
    this.words = words();
  }

  placed(cell: Cell, value: number): void {
    this.places.push({ cell, value });
  }

  ruledOut(cell: Cell, value: number): void {
    // What a placement rules out goes without saying.
    if (this.places.length === 0) this.rulesOut.push({ cell, value });
  }

  reliesOn({ cell, value }: Move): boolean {
    const covers = (values: number) => values === ANY_VALUE || (values & maskOf(value)) !== 0;
    return this.premises.some(({ cells, values }) => covers(values) && cells.includes(cell));
  }

  spot(): Spot {
    const { cells = this.premises.flatMap((premise) => premise.cells), clues, sides } = this.words;
    return { cells: [...new Set(cells)], ...(clues?.length && { clues }), ...(sides && { sides }) };
  }

  contradiction(): Contradiction {
    return { text: this.words.reason, ...this.spot() };
  }

  deduction(state: ReasoningState): Deduction {
    const { technique, places, rulesOut, trial } = this;
    const { focus, reason, summary } = this.words;
    const isLong = places.length + rulesOut.length > LONGEST_LIST;
    const conclusion = (isLong && summary) || state.describe(places, rulesOut);
    const whatIf = trial && {
      supposition: { ...trial.supposition, text: state.describe([trial.supposition], []) },
      chain: trial.chain.map((link) => link.deduction(state)),
      contradiction: trial.end.contradiction(),
    };
    return { technique, focus, reason, conclusion, ...this.spot(), places, rulesOut, ...whatIf };
  }
}

/** The state's contradiction, in words, if it has one. */
export function contradictionOf(state: ReasoningState): Contradiction | null {
  const recorder = new StepRecorder();
  state.observer = recorder;
  const isFound = state.findContradiction();
  state.observer = null;
  return isFound ? recorder.contradiction() : null;
}
