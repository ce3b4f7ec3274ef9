import { PuzzleError } from "../validation/errors.ts";
import { LIMITS } from "../validation/limits.ts";
import type { Network } from "./network.ts";

/**
 * Strong path consistency: two values may stand together only while every third variable has a
 * value that suits both, and a value stays only while it has a partner in every other variable.
 */
export class PairTable {
  private readonly network: Network;
  private readonly width: number;
  private readonly isForbidden: Uint8Array;

  constructor(network: Network) {
    this.network = network;
    this.width = network.store.values.length;
    if (this.width > LIMITS.pathValues) {
      const limit = `Path consistency takes at most ${LIMITS.pathValues} values in all`;
      throw new PuzzleError("too-large", `${limit}; this problem has ${this.width}.`);
    }
    this.isForbidden = new Uint8Array(this.width ** 2);
  }

  allows(first: number, second: number): boolean {
    return !this.isForbidden[first * this.width + second];
  }

  enforce(): void {
    const { network } = this;
    const { store } = network;
    network.enforceArcConsistency();
    for (const literal of this.openLiterals()) this.forbidRivals(literal);
    for (let isChanged = true; isChanged && network.store.isConsistent && !store.budget.isSpent; ) {
      const { trailLength } = store;
      isChanged = false;
      for (const literal of this.openLiterals()) isChanged = this.revise(literal) || isChanged;
      network.propagate(trailLength);
    }
  }

  /** Assigned variables suit every live value, so they can be left out. */
  private *openLiterals(): Generator<number> {
    const { store } = this.network;
    for (let literal = 0; literal < this.width; literal++) {
      if (!this.network.store.isConsistent || store.budget.isSpent) return;
      if (store.isLive[literal] && !store.isAssigned[store.variableOf[literal]]) yield literal;
    }
  }

  private forbid(first: number, second: number): void {
    this.isForbidden[first * this.width + second] = 1;
    this.isForbidden[second * this.width + first] = 1;
  }

  /** Reads the constraints as pairs, by seeing what forward checking makes of one value. */
  private forbidRivals(literal: number): void {
    const { network } = this;
    const { store } = network;
    const { trailLength } = store;
    store.keepOnly(store.variableOf[literal], literal);
    network.checkForward(store.variableOf[literal]);
    for (const rival of store.trail.subarray(trailLength, store.trailLength)) {
      this.forbid(literal, rival);
    }
    network.undoTo(trailLength, network.assigned.length - 1);
  }

  /** Drops a literal that lacks a partner, or else its pairs that lack a third value. */
  private revise(literal: number): boolean {
    const { store } = this.network;
    if (!this.extendsEverywhere(literal, literal)) {
      store.remove(literal);
      return true;
    }
    let isChanged = false;
    for (let partner = literal + 1; partner < this.width; partner++) {
      if (!store.isLive[partner] || store.isAssigned[store.variableOf[partner]]) continue;
      if (!this.allows(literal, partner) || this.extendsEverywhere(literal, partner)) continue;
      this.forbid(literal, partner);
      isChanged = true;
    }
    return isChanged;
  }

  private extendsEverywhere(first: number, second: number): boolean {
    const { store } = this.network;
    for (let variable = 0; variable < store.size.length; variable++) {
      const end = store.first[variable] + store.size[variable];
      let index = store.first[variable];
      for (; index < end; index++) {
        const third = store.members[index];
        store.budget.work++;
        if (this.allows(first, third) && this.allows(second, third)) break;
      }
      if (index === end) return false;
    }
    return true;
  }
}
