import type { Store } from "./store.ts";

/** A constraint at work in one search. It speaks only by removing literals from the store. */
export abstract class Constraint {
  readonly scope: readonly number[];
  /** How many variables of the scope are not assigned. */
  open: number;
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
}

export type ConstraintMaker = (store: Store) => Constraint;
