import { invalidField, quoted } from "../validation/fields.ts";
import { oneOf } from "../validation/options.ts";
import { Constraint } from "./constraint.ts";
import type { Store } from "./store.ts";
import type { Relation } from "./types.ts";

/** For each variable of a sum, what each value of its domain adds. */
export type Weights = ReadonlyMap<number, readonly number[]>;

/** The totals that are allowed: from `least` to `most`, but not `except`. */
export interface Range {
  readonly least: number;
  readonly most: number;
  readonly except?: number;
}

export const ANY_TOTAL: Range = { least: -Infinity, most: Infinity };

const RANGES: Readonly<Record<Relation, (bound: number) => Partial<Range>>> = {
  "=": (bound) => ({ least: bound, most: bound }),
  "!=": (bound) => ({ except: bound }),
  "<": (bound) => ({ most: bound - 1 }),
  "<=": (bound) => ({ most: bound }),
  ">": (bound) => ({ least: bound + 1 }),
  ">=": (bound) => ({ least: bound }),
};

/** Sums are exact only over whole numbers, and pruning by a rounded sum could lose a solution. */
export function wholeNumber(value: unknown, field: string): number {
  if (Number.isSafeInteger(value)) return value as number;
  const advice = typeof value === "number" ? " Scale fractions up, as from pounds to pence." : "";
  throw invalidField(field, `Expected a whole number, found ${quoted(value)}.${advice}`);
}

export function rangeOf(relation: Relation, bound: number): Range {
  const known = oneOf(relation, Object.keys(RANGES) as Relation[], "relation");
  return { ...ANY_TOTAL, ...RANGES[known](wholeNumber(bound, "bound")) };
}

/** A linear or counting constraint. It removes the values that would put the total out of reach. */
export class Sum extends Constraint {
  private readonly weights: readonly (readonly number[])[];
  private readonly range: Range;
  /** For each slot, the least and the most that it can add. */
  private readonly lows: number[];
  private readonly highs: number[];

  constructor(store: Store, weights: Weights, range: Range) {
    super(store, [...weights.keys()]);
    this.weights = [...weights.values()];
    this.range = range;
    this.lows = this.scope.slice();
    this.highs = this.scope.slice();
  }

  checkForward(): void {
    if (this.open > 0) this.filter(true);
  }

  revise(): void {
    const { store } = this;
    let before: number;
    do {
      before = store.trailLength;
      this.filter(false);
    } while (store.trailLength > before && store.isConsistent && !store.budget.isSpent);
  }

  /** A count that is two too high is worse than one that is one too high. */
  violation(chosen: Int32Array): number {
    const { store, scope, range } = this;
    let total = 0;
    for (let slot = 0; slot < scope.length; slot++) {
      total += this.weights[slot][chosen[scope[slot]] - store.first[scope[slot]]];
    }
    store.budget.work += scope.length;
    const distance = Math.max(range.least - total, total - range.most, 0);
    return Math.log2(1 + distance) + Number(total === range.except);
  }

  /** Forward checking heeds the assigned variables only, and lets the others take any value. */
  private filter(heedsAssignedOnly: boolean): void {
    const { store, scope, lows, highs } = this;
    const { least, most, except } = this.range;
    let low = 0;
    let high = 0;
    for (let slot = 0; slot < scope.length; slot++) {
      this.measure(slot, heedsAssignedOnly && !store.isAssigned[scope[slot]]);
      low += lows[slot];
      high += highs[slot];
    }
    for (let slot = 0; slot < scope.length; slot++) {
      const variable = scope[slot];
      if (heedsAssignedOnly && store.isAssigned[variable]) continue;
      const othersLow = low - lows[slot];
      const othersHigh = high - highs[slot];
      const barred = except !== undefined && othersLow === othersHigh ? except - othersLow : null;
      const fits = othersLow + highs[slot] <= most && othersHigh + lows[slot] >= least;
      if (fits && barred === null) continue;
      const start = store.first[variable];
      for (let index = start + store.size[variable] - 1; index >= start; index--) {
        const weight = this.weights[slot][store.members[index] - start];
        if (othersLow + weight > most || othersHigh + weight < least || weight === barred) {
          store.remove(store.members[index]);
        }
      }
      if (store.size[variable] === 0 && !heedsAssignedOnly) return;
    }
  }

  private measure(slot: number, asDeclared: boolean): void {
    const { store } = this;
    const weights = this.weights[slot];
    const start = store.first[this.scope[slot]];
    const size = asDeclared ? weights.length : store.size[this.scope[slot]];
    let low = Infinity;
    let high = -Infinity;
    for (let index = start; index < start + size; index++) {
      const weight = weights[store.members[index] - start];
      if (weight < low) low = weight;
      if (weight > high) high = weight;
    }
    this.lows[slot] = low;
    this.highs[slot] = high;
    store.budget.work += 2 + size;
  }
}
