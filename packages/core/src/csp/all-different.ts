import { Constraint } from "./constraint.ts";
import { NONE, type Store } from "./store.ts";

export type KeyOf = (value: unknown, slot: number) => unknown;

/** Visit numbers of the search for Hall sets. Real visits count up from `REACHES_FREE_KEY`. */
const UNVISITED = 0;
const REACHES_FREE_KEY = 1;
const IN_HALL_SET = 2 ** 30 - 1;

/**
 * No two variables share a key, which is normally the value itself. Revising is Régin's method:
 * match each variable to a key, then find the Hall sets (k variables with only k keys between
 * them) and take their keys from all others. A slot is a variable's place in the scope.
 */
export class AllDifferent extends Constraint {
  /** The key of a literal is `keys[offsets[slot] + literal]`. */
  private readonly keys: number[] = [];
  private readonly offsets: number[] = [];
  private readonly literalsWithKey: number[][] = [];
  /** Some variable has two values with one key, so its size overstates its choice. */
  private repeatsKeys = false;
  /** Each slot's literal in the latest matching, which is usually still good. */
  private readonly matched: number[];
  private readonly matchedKeys: number[];
  private readonly owners: number[];
  private readonly openSlots: number[];
  private readonly slotsOfSize: number[];
  private readonly visits: number[];
  private readonly path: number[];
  private pathLength = 0;
  private visitCount = 0;

  constructor(store: Store, scope: readonly number[], keyOf: KeyOf) {
    super(store, scope);
    const numbers = new Map<unknown, number>();
    for (let slot = 0; slot < scope.length; slot++) this.addKeys(slot, keyOf, numbers);
    this.matched = scope.map((variable) => store.first[variable]);
    this.matchedKeys = this.matched.map((literal, slot) => this.keyOf(slot, literal));
    this.owners = this.literalsWithKey.map(() => NONE);
    this.openSlots = scope.slice();
    this.slotsOfSize = [...scope, 0];
    this.visits = scope.slice();
    this.path = scope.slice();
  }

  private addKeys(slot: number, keyOf: KeyOf, numbers: Map<unknown, number>): void {
    const { first, values } = this.store;
    const start = first[this.scope[slot]];
    const end = first[this.scope[slot] + 1];
    this.offsets.push(this.keys.length - start);
    for (let literal = start; literal < end; literal++) {
      const name = keyOf(values[literal], slot);
      let key = numbers.get(name);
      if (key === undefined) {
        key = this.literalsWithKey.push([literal]) - 1;
        numbers.set(name, key);
      } else {
        const holders = this.literalsWithKey[key];
        const previous = holders[holders.length - 1];
        if (previous >= start && previous < end) this.repeatsKeys = true;
        holders.push(literal);
      }
      this.keys.push(key);
    }
  }

  checkForward(assigned: number): void {
    const { store, scope } = this;
    const chosen = store.only(assigned);
    let slot = 0;
    while (scope[slot] !== assigned) slot++;
    const rivals = this.literalsWithKey[this.keyOf(slot, chosen)];
    for (let index = 0; index < rivals.length; index++) {
      const rival = rivals[index];
      if (store.isLive[rival] && rival !== chosen) store.remove(rival);
    }
    store.budget.work += slot + rivals.length;
  }

  override anticipate(assigned: number): void {
    this.checkForward(assigned);
  }

  revise(): void {
    const { open, openSlots, visits, owners, matchedKeys } = this;
    if (open < 2 || !this.listOpenSlots()) return;
    if (this.matchAll()) {
      this.forgetVisits();
      for (let index = 0; index < open; index++) {
        if (visits[openSlots[index]] === UNVISITED) this.pruneFrom(openSlots[index]);
      }
    }
    for (let index = 0; index < open; index++) owners[matchedKeys[openSlots[index]]] = NONE;
  }

  violation(chosen: Int32Array): number {
    return this.conflicted(chosen).length;
  }

  override conflicted(chosen: Int32Array): number[] {
    const holders = this.countHolders(chosen);
    return this.scope.filter((variable, slot) => holders[this.keyOf(slot, chosen[variable])] > 1);
  }

  /** Each value costs the other variables that hold its key. */
  override addCosts(variable: number, chosen: Int32Array, costs: Float64Array): void {
    const { first, budget } = this.store;
    const slot = this.scope.indexOf(variable);
    const holders = this.countHolders(chosen);
    holders[this.keyOf(slot, chosen[variable])]--;
    for (let literal = first[variable]; literal < first[variable + 1]; literal++) {
      costs[literal] += holders[this.keyOf(slot, literal)];
    }
    budget.work += 2 * (first[variable + 1] - first[variable]);
  }

  private countHolders(chosen: Int32Array): number[] {
    const holders = this.owners.map(() => 0);
    for (const [slot, variable] of this.scope.entries())
      holders[this.keyOf(slot, chosen[variable])]++;
    this.store.budget.work += 10 + holders.length + 4 * this.scope.length;
    return holders;
  }

  private keyOf(slot: number, literal: number): number {
    return this.keys[this.offsets[slot] + literal];
  }

  /** Says whether the open variables might hold a Hall set: k of them with at most k values. */
  private listOpenSlots(): boolean {
    const { store, scope, open, openSlots, slotsOfSize } = this;
    const sizes = store.size;
    store.budget.work += 2 * scope.length;
    for (let size = 0; size <= open; size++) slotsOfSize[size] = 0;
    // Assigned variables have size 1. The next slot overwrites theirs, which saves a branch.
    for (let slot = 0, listed = 0; listed < open; slot++) {
      const size = sizes[scope[slot]];
      openSlots[listed] = slot;
      listed += (1 - size) >>> 31;
      slotsOfSize[Math.min(size, open)]++;
    }
    for (let size = 2, small = 0; size < open; size++) {
      small += slotsOfSize[size];
      if (small >= size) return true;
    }
    return this.repeatsKeys;
  }

  private forgetVisits(): void {
    const { open, openSlots, visits } = this;
    for (let index = 0; index < open; index++) visits[openSlots[index]] = UNVISITED;
    this.visitCount = REACHES_FREE_KEY;
    this.pathLength = 0;
  }

  /** Gives every open variable a key of its own, or empties the domain of one that gets none. */
  private matchAll(): boolean {
    const { store, open, openSlots, owners, matched, matchedKeys, path: unmatched } = this;
    let waiting = 0;
    for (let index = 0; index < open; index++) {
      const slot = openSlots[index];
      const key = matchedKeys[slot];
      if (store.isLive[matched[slot]] && owners[key] === NONE) owners[key] = slot;
      else unmatched[waiting++] = slot;
    }
    while (waiting > 0) {
      const slot = unmatched[--waiting];
      this.forgetVisits();
      if (this.augment(slot)) continue;
      store.keepOnly(this.scope[slot], NONE);
      return false;
    }
    return true;
  }

  /** Finds the slot a key: a free one, or else one whose owner can move to another. */
  private augment(slot: number): boolean {
    const { store, keys, owners } = this;
    const start = store.first[this.scope[slot]];
    const end = start + store.size[this.scope[slot]];
    const offset = this.offsets[slot];
    store.budget.work += 2 * (end - start);
    this.visits[slot] = ++this.visitCount;
    for (let index = start; index < end; index++) {
      const literal = store.members[index];
      if (owners[keys[offset + literal]] === NONE) return this.match(slot, literal);
    }
    for (let index = start; index < end; index++) {
      const literal = store.members[index];
      const owner = owners[keys[offset + literal]];
      if (this.visits[owner] === UNVISITED && this.augment(owner)) return this.match(slot, literal);
    }
    return false;
  }

  private match(slot: number, literal: number): true {
    this.matched[slot] = literal;
    this.matchedKeys[slot] = this.keyOf(slot, literal);
    this.owners[this.matchedKeys[slot]] = slot;
    return true;
  }

  /**
   * Tarjan's search, from each variable to the owners of its keys. A component that reaches no
   * free key is a Hall set. Returns the earliest visit that the slot reaches.
   */
  private pruneFrom(slot: number): number {
    const { store, visits, owners, keys } = this;
    const { members } = store;
    const start = store.first[this.scope[slot]];
    const size = store.size[this.scope[slot]];
    const offset = this.offsets[slot];
    const pathStart = this.pathLength++;
    let earliest = ++this.visitCount;
    visits[slot] = earliest;
    this.path[pathStart] = slot;
    store.budget.work += 4 + 2 * size;
    for (let index = start + size - 1; index >= start; index--) {
      const literal = members[index];
      const owner = owners[keys[offset + literal]];
      let reached = owner === NONE ? REACHES_FREE_KEY : visits[owner];
      if (reached === UNVISITED) reached = this.pruneFrom(owner);
      if (reached === IN_HALL_SET) store.remove(literal);
      else if (reached < earliest) earliest = reached;
    }
    if (earliest < visits[slot]) return earliest;
    while (this.pathLength > pathStart) visits[this.path[--this.pathLength]] = IN_HALL_SET;
    return IN_HALL_SET;
  }
}
