import type { Store } from "./store.ts";

/** A constraint at work in one search. It speaks only by removing literals from the store. */
export abstract class Constraint {
  readonly scope: readonly number[];
  /** How many variables of the scope are not assigned. */
  open: number;
  /** One more than the domains that it has emptied. A search that restarts turns to the heaviest. */
  weight = 1;
  isQueued = false;
  protected readonly store: Store;

  constructor(store: Store, scope: readonly number[]) {
    this.store = store;
    this.scope = scope;
    this.open = scope.length;
  }

  /** Forward checking: removes the open variables' values that the assigned ones rule out. */
  abstract checkForward(assigned: number): void;

  /** Arc consistency: removes the values that no choice of the others supports. */
  abstract revise(): void;

  /** Cheap pruning that arc consistency does for an assigned variable before it revises. */
  anticipate(_assigned: number): void {}

  /** For local search: how badly it is broken, or 0, when each variable has its `chosen` literal. */
  abstract violation(chosen: Int32Array): number;

  /** The variables that take part in breaking it. */
  conflicted(chosen: Int32Array): readonly number[] {
    return this.violation(chosen) > 0 ? this.scope : [];
  }

  /** Adds to `costs`, for each literal of one variable, the violation if it were chosen instead. */
  addCosts(variable: number, chosen: Int32Array, costs: Float64Array): void {
    const current = chosen[variable];
    for (const literal of this.store.literalsOf(variable)) {
      chosen[variable] = literal;
      costs[literal] += this.violation(chosen);
    }
    chosen[variable] = current;
  }
}

export type ConstraintMaker = (store: Store) => Constraint;
