import { Constraint } from "./constraint.ts";
import type { Store } from "./store.ts";

/** An arrow reads one value of one variable. `choice` is that value's index in its domain. */
export interface Arrow {
  readonly from: number;
  readonly to: number;
  readonly slot: number;
  readonly choice: number;
}

/** The allowed tuples, as the paths from `SOURCE` to `SINK`. Arrows are sorted by slot. */
export interface Paths {
  readonly states: number;
  readonly arrows: readonly Arrow[];
}

export const SOURCE = 0;
export const SINK = 1;

const FROM_SOURCE = 1;
const ON_PATH = 2;

/** A table or a sequence. A value is supported if it lies on a path of live values. */
export class Diagram extends Constraint {
  private readonly from: Int32Array;
  private readonly to: Int32Array;
  private readonly literals: Int32Array;
  private readonly reached: Uint8Array;
  private readonly usable: Int32Array;

  constructor(store: Store, scope: readonly number[], { states, arrows }: Paths) {
    super(store, scope);
    this.from = new Int32Array(arrows.length);
    this.to = new Int32Array(arrows.length);
    this.literals = new Int32Array(arrows.length);
    this.usable = new Int32Array(arrows.length);
    this.reached = new Uint8Array(states);
    arrows.forEach(({ from, to, slot, choice }, arrow) => {
      this.from[arrow] = from;
      this.to[arrow] = to;
      this.literals[arrow] = store.first[scope[slot]] + choice;
    });
  }

  checkForward(): void {
    if (this.open === 0) return;
    this.markSupported(true);
    for (const variable of this.scope) {
      if (!this.store.isAssigned[variable]) this.removeUnmarked(variable);
    }
  }

  revise(): void {
    this.markSupported(false);
    for (const variable of this.scope) {
      this.removeUnmarked(variable);
      if (this.store.size[variable] === 0) return;
    }
  }

  violation(chosen: Int32Array): number {
    const { store, from, to, literals, reached } = this;
    reached.fill(0);
    reached[SOURCE] = FROM_SOURCE;
    for (let arrow = 0; arrow < literals.length; arrow++) {
      const isChosen = chosen[store.variableOf[literals[arrow]]] === literals[arrow];
      if (isChosen && reached[from[arrow]]) reached[to[arrow]] = FROM_SOURCE;
    }
    store.budget.work += 4 + literals.length;
    return reached[SINK] ? 0 : 1;
  }

  /** Forward checking heeds the assigned variables only, and lets the others take any value. */
  private markSupported(heedsAssignedOnly: boolean): void {
    const { store, from, to, literals, reached, usable } = this;
    const { isLive, isAssigned, variableOf } = store;
    let usableCount = 0;
    reached.fill(0);
    reached[SOURCE] = FROM_SOURCE;
    for (let arrow = 0; arrow < literals.length; arrow++) {
      if (!reached[from[arrow]]) continue;
      const literal = literals[arrow];
      if (!isLive[literal] && (!heedsAssignedOnly || isAssigned[variableOf[literal]])) continue;
      reached[to[arrow]] = FROM_SOURCE;
      usable[usableCount++] = arrow;
    }
    store.budget.work += literals.length + usableCount + 4 * this.scope.length;
    store.clearMarks();
    reached[SINK] = ON_PATH;
    while (usableCount > 0) {
      const arrow = usable[--usableCount];
      if (reached[to[arrow]] !== ON_PATH) continue;
      reached[from[arrow]] = ON_PATH;
      store.mark(literals[arrow]);
    }
  }

  private removeUnmarked(variable: number): void {
    const { store } = this;
    const start = store.first[variable];
    for (let index = start + store.size[variable] - 1; index >= start; index--) {
      if (!store.isMarked(store.members[index])) store.remove(store.members[index]);
    }
  }
}
