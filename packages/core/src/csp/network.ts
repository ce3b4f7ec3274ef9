import type { Constraint, ConstraintMaker } from "./constraint.ts";
import { Store } from "./store.ts";

/** A problem's domains and constraints, with the inferences that a search can switch between. */
export class Network {
  readonly store: Store;
  readonly constraintsOn: readonly Constraint[][];
  /** The assigned variables, oldest first. */
  readonly assigned: number[] = [];
  readonly constraints: readonly Constraint[];
  /** AC-3's queue, as a ring. */
  private readonly queue: Constraint[];
  private queueStart = 0;
  private queueLength = 0;

  constructor(
    domains: readonly (readonly unknown[])[],
    makers: readonly ConstraintMaker[],
    maxSteps: number,
  ) {
    this.store = new Store(domains, maxSteps);
    this.constraints = makers.map((make) => make(this.store));
    this.queue = this.constraints.slice();
    this.constraintsOn = domains.map(() => []);
    for (const constraint of this.constraints) {
      for (const variable of constraint.scope) this.constraintsOn[variable].push(constraint);
    }
  }

  enforceNodeConsistency(): void {
    for (const constraint of this.constraints) {
      if (constraint.scope.length === 1) constraint.revise();
    }
  }

  enforceArcConsistency(): void {
    const { store } = this;
    const from = store.trailLength;
    for (const constraint of this.constraints) this.enqueue(constraint);
    for (let variable = 0; variable < store.size.length && this.store.isConsistent; variable++) {
      this.settle(variable);
    }
    this.propagate(from);
  }

  /** Assigns a variable that has one value left, and prunes its neighbours once. */
  checkForward(variable: number): void {
    this.assign(variable);
    for (const constraint of this.constraintsOn[variable]) {
      const wasConsistent = this.store.isConsistent;
      constraint.checkForward(variable);
      if (wasConsistent && !this.store.isConsistent) constraint.weight++;
    }
  }

  /** AC-3: revises the constraints that the removals since `from` touch, until none is left. */
  propagate(from: number): void {
    const { store } = this;
    this.announce(from, from, undefined);
    while (this.queueLength > 0) {
      const constraint = this.dequeue();
      if (!this.store.isConsistent || store.budget.isSpent) continue;
      const before = store.trailLength;
      constraint.revise();
      if (!store.isConsistent) constraint.weight++;
      if (store.trailLength > before) this.announce(before, store.trailLength, constraint);
    }
  }

  undoTo(trailLength: number, assignedCount: number): void {
    const { store, assigned } = this;
    store.undoTo(trailLength);
    while (assigned.length > assignedCount) {
      const variable = assigned.pop() as number;
      const constraints = this.constraintsOn[variable];
      store.isAssigned[variable] = 0;
      for (let index = 0; index < constraints.length; index++) constraints[index].open++;
    }
  }

  /** Queues what each removal touches. A constraint need not hear of its own, up to `ownEnd`. */
  private announce(from: number, ownEnd: number, author: Constraint | undefined): void {
    const { store } = this;
    const { trail, variableOf } = store;
    for (let index = from; index < store.trailLength && this.store.isConsistent; index++) {
      const variable = variableOf[trail[index]];
      // The last of a run of removals from one variable speaks for them all.
      if (index + 1 < store.trailLength && variableOf[trail[index + 1]] === variable) continue;
      const constraints = this.constraintsOn[variable];
      const informed = index < ownEnd ? author : undefined;
      for (let each = 0; each < constraints.length; each++) {
        if (constraints[each] !== informed) this.enqueue(constraints[each]);
      }
      store.budget.work += 2 + constraints.length;
      this.settle(variable);
    }
  }

  /** Under arc consistency, a variable with one value left is as good as assigned. */
  private settle(variable: number): void {
    if (this.store.size[variable] !== 1 || this.store.isAssigned[variable]) return;
    this.assign(variable);
    const constraints = this.constraintsOn[variable];
    for (let index = 0; index < constraints.length && this.store.isConsistent; index++) {
      constraints[index].anticipate(variable);
      if (!this.store.isConsistent) constraints[index].weight++;
    }
  }

  private assign(variable: number): void {
    const constraints = this.constraintsOn[variable];
    this.store.isAssigned[variable] = 1;
    this.store.budget.work += 4 + 3 * constraints.length;
    this.assigned.push(variable);
    for (let index = 0; index < constraints.length; index++) constraints[index].open--;
  }

  private enqueue(constraint: Constraint): void {
    if (constraint.isQueued) return;
    constraint.isQueued = true;
    const end = this.queueStart + this.queueLength++;
    this.queue[end < this.queue.length ? end : end - this.queue.length] = constraint;
  }

  private dequeue(): Constraint {
    const constraint = this.queue[this.queueStart++];
    if (this.queueStart === this.queue.length) this.queueStart = 0;
    this.queueLength--;
    constraint.isQueued = false;
    return constraint;
  }
}
