import { Constraint } from "./constraint.ts";
import type { Store } from "./store.ts";

export type Test = (...values: unknown[]) => boolean;

/** A predicate with three or more open variables waits until they have this few combinations. */
const MAX_COMBINATIONS = 10_000;
const CALL_WORK = 5;

/** Any function of the values. Nothing is known of it, so supports are found by trying. */
export class Predicate extends Constraint {
  private readonly test: Test;
  private readonly trial: unknown[];

  constructor(store: Store, scope: readonly number[], test: Test) {
    super(store, scope);
    this.test = test;
    this.trial = scope.map(() => undefined);
  }

  checkForward(): void {
    if (this.open !== 1) return;
    this.store.clearMarks();
    this.filter(this.scope.findIndex((variable) => !this.store.isAssigned[variable]));
  }

  revise(): void {
    if (this.open > 2 && this.hasTooManyCombinations()) return;
    this.store.clearMarks();
    for (let slot = 0; slot < this.scope.length; slot++) {
      if (!this.filter(slot)) return;
    }
  }

  violation(chosen: Int32Array): number {
    const { store, scope, test, trial } = this;
    for (let slot = 0; slot < scope.length; slot++) trial[slot] = store.values[chosen[scope[slot]]];
    store.budget.work += CALL_WORK + scope.length;
    return test(...trial) ? 0 : 1;
  }

  private hasTooManyCombinations(): boolean {
    let combinations = 1;
    for (const variable of this.scope) {
      this.store.budget.work++;
      combinations *= this.store.size[variable];
      if (combinations > MAX_COMBINATIONS) return true;
    }
    return false;
  }

  /** Removes the unsupported values of one variable, and says whether any are left. */
  private filter(slot: number): boolean {
    const { store } = this;
    const variable = this.scope[slot];
    const start = store.first[variable];
    for (
      let index = start + store.size[variable] - 1;
      index >= start && !store.budget.isSpent;
      index--
    ) {
      const literal = store.members[index];
      if (store.isMarked(literal)) continue;
      this.trial[slot] = store.values[literal];
      if (!this.findSupport(0, slot)) store.remove(literal);
    }
    return store.size[variable] > 0;
  }

  /** Completes the trial from `slot` on. The values that make it pass are supported too. */
  private findSupport(slot: number, fixedSlot: number): boolean {
    const { store, test, trial } = this;
    store.budget.work += CALL_WORK;
    if (slot === trial.length) return test(...trial);
    if (slot === fixedSlot) return this.findSupport(slot + 1, fixedSlot);
    const variable = this.scope[slot];
    const start = store.first[variable];
    for (let index = start; index < start + store.size[variable]; index++) {
      const literal = store.members[index];
      trial[slot] = store.values[literal];
      if (this.findSupport(slot + 1, fixedSlot)) {
        store.mark(literal);
        return true;
      }
    }
    return false;
  }
}
