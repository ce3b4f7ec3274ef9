import { Budget } from "../solving/budget.ts";

export const NONE = -1;

/** Turns of an inner loop that make one step of a budget. */
const WORK_PER_STEP = 8;

/**
 * The domains during a search. Each value of each variable has a number, its literal. A domain is
 * a sparse set of literals, so that removing one, undoing that and listing the rest are all cheap.
 */
export class Store {
  /** A variable's literals run from `first[variable]` up to `first[variable + 1]`. */
  readonly first: Int32Array;
  readonly size: Int32Array;
  /** From `first[variable]` on: its `size` live literals in any order, then the removed ones. */
  readonly members: Int32Array;
  readonly isLive: Uint8Array;
  readonly variableOf: Int32Array;
  readonly values: readonly unknown[];
  /** Assigned variables have one value, and their constraints have been told so. */
  readonly isAssigned: Uint8Array;
  /** The removed literals, oldest first. */
  readonly trail: Int32Array;
  trailLength = 0;
  /** A variable whose domain is empty, or `NONE`. */
  emptied = NONE;
  readonly budget: Budget;
  private readonly position: Int32Array;
  private readonly markedIn: Float64Array;
  private round = 0;

  constructor(domains: readonly (readonly unknown[])[], maxSteps: number) {
    const values: unknown[] = [];
    for (const domain of domains) for (const value of domain) values.push(value);
    this.values = values;
    this.budget = new Budget(maxSteps, WORK_PER_STEP);
    this.first = new Int32Array(domains.length + 1);
    this.size = new Int32Array(domains.length);
    this.isAssigned = new Uint8Array(domains.length);
    this.members = new Int32Array(values.length);
    for (let literal = 0; literal < values.length; literal++) this.members[literal] = literal;
    this.position = this.members.slice();
    this.isLive = new Uint8Array(values.length).fill(1);
    this.variableOf = new Int32Array(values.length);
    this.trail = new Int32Array(values.length);
    this.markedIn = new Float64Array(values.length);
    domains.forEach(({ length }, variable) => {
      this.size[variable] = length;
      this.first[variable + 1] = this.first[variable] + length;
      this.variableOf.fill(variable, this.first[variable], this.first[variable + 1]);
      if (length === 0) this.emptied = variable;
    });
  }

  get isConsistent(): boolean {
    return this.emptied === NONE;
  }

  /** The literal of a variable that has one value left. */
  only(variable: number): number {
    return this.members[this.first[variable]];
  }

  /** The live literals, in the order in which the values were given. */
  literalsOf(variable: number): number[] {
    const literals = [];
    for (let literal = this.first[variable]; literal < this.first[variable + 1]; literal++) {
      if (this.isLive[literal]) literals.push(literal);
    }
    return literals;
  }

  /** Takes out a live literal by swapping it with the last, so loops that remove run backwards. */
  remove(literal: number): void {
    const { members, position } = this;
    const variable = this.variableOf[literal];
    const size = --this.size[variable];
    const end = this.first[variable] + size;
    const last = members[end];
    members[position[literal]] = last;
    position[last] = position[literal];
    members[end] = literal;
    position[literal] = end;
    this.isLive[literal] = 0;
    this.trail[this.trailLength++] = literal;
    if (size === 0) this.emptied = variable;
  }

  /** Removes the other values of a variable; all of them if `kept` is `NONE`. */
  keepOnly(variable: number, kept: number): void {
    const start = this.first[variable];
    for (let index = start + this.size[variable] - 1; index >= start; index--) {
      if (this.members[index] !== kept) this.remove(this.members[index]);
    }
  }

  undoTo(trailLength: number): void {
    this.budget.work += 2 * (this.trailLength - trailLength);
    while (this.trailLength > trailLength) {
      const literal = this.trail[--this.trailLength];
      this.isLive[literal] = 1;
      this.size[this.variableOf[literal]]++;
    }
    this.emptied = NONE;
  }

  /** Marks are a scratch pad on which a constraint notes the literals that have support. */
  clearMarks(): void {
    this.round++;
  }

  mark(literal: number): void {
    this.markedIn[literal] = this.round;
  }

  isMarked(literal: number): boolean {
    return this.markedIn[literal] === this.round;
  }
}
