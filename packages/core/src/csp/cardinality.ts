import type { KeyOf } from "./all-different.ts";
import { Constraint } from "./constraint.ts";
import { NONE, type Store } from "./store.ts";

/** At most `most` variables share a key, which is normally the value itself. */
export class Cardinality extends Constraint {
  private readonly most: number;
  /** For each slot, the key of each value of its domain. */
  private readonly keys: readonly number[][];
  /** For each key: the variables that have taken it, and the open ones that still could. */
  private readonly taken: Int32Array;
  private readonly possible: Int32Array;
  private readonly lastSlot: Int32Array;

  constructor(store: Store, scope: readonly number[], most: number, keyOf: KeyOf) {
    super(store, scope);
    const numbers = new Map<unknown, number>();
    this.most = most;
    this.keys = scope.map((variable, slot) =>
      store.values.slice(store.first[variable], store.first[variable + 1]).map((value) => {
        const key = keyOf(value, slot);
        if (!numbers.has(key)) numbers.set(key, numbers.size);
        return numbers.get(key) as number;
      }),
    );
    this.taken = new Int32Array(numbers.size);
    this.possible = new Int32Array(numbers.size);
    this.lastSlot = new Int32Array(numbers.size);
  }

  checkForward(): void {
    const isAssigned = (variable: number) => this.store.isAssigned[variable] === 1;
    this.count(isAssigned);
    this.removeFullKeys(isAssigned);
  }

  revise(): void {
    const { store, scope, most, taken, possible } = this;
    const isFixed = (variable: number) => store.size[variable] === 1;
    let before: number;
    do {
      before = store.trailLength;
      this.count(isFixed);
      let room = 0;
      for (let key = 0; key < taken.length; key++) {
        room += taken[key] > most ? -Infinity : Math.min(most, taken[key] + possible[key]);
      }
      if (room < scope.length) store.keepOnly(scope[0], NONE);
      else this.removeFullKeys(isFixed);
    } while (store.trailLength > before && store.isConsistent);
  }

  violation(chosen: Int32Array): number {
    this.countChosen(chosen);
    return this.taken.reduce((excess, count) => excess + Math.max(0, count - this.most), 0);
  }

  override conflicted(chosen: Int32Array): number[] {
    this.countChosen(chosen);
    return this.scope.filter(
      (each, slot) => this.taken[this.keyOf(slot, chosen[each])] > this.most,
    );
  }

  private keyOf(slot: number, literal: number): number {
    return this.keys[slot][literal - this.store.first[this.scope[slot]]];
  }

  private countChosen(chosen: Int32Array): void {
    this.taken.fill(0);
    for (const [slot, each] of this.scope.entries()) this.taken[this.keyOf(slot, chosen[each])]++;
    this.store.budget.work += this.taken.length + 2 * this.scope.length;
  }

  private count(isFixed: (variable: number) => boolean): void {
    const { store, scope, taken, possible, lastSlot } = this;
    taken.fill(0);
    possible.fill(0);
    lastSlot.fill(NONE);
    for (let slot = 0; slot < scope.length; slot++) {
      const start = store.first[scope[slot]];
      const counts = isFixed(scope[slot]) ? taken : possible;
      for (let index = start; index < start + store.size[scope[slot]]; index++) {
        const key = this.keys[slot][store.members[index] - start];
        if (lastSlot[key] !== slot) counts[key]++;
        lastSlot[key] = slot;
      }
      store.budget.work += 4 + 2 * store.size[scope[slot]];
    }
  }

  private removeFullKeys(isFixed: (variable: number) => boolean): void {
    const { store, scope } = this;
    for (let slot = 0; slot < scope.length; slot++) {
      if (isFixed(scope[slot])) continue;
      const start = store.first[scope[slot]];
      for (let index = start + store.size[scope[slot]] - 1; index >= start; index--) {
        const literal = store.members[index];
        if (this.taken[this.keys[slot][literal - start]] >= this.most) store.remove(literal);
      }
    }
  }
}
