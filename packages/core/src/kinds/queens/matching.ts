import { lowestBit } from "../../grid/bits.ts";
import type { Candidates } from "./candidates.ts";
import { FAMILY_ROOM, type Family, houseOf } from "./houses.ts";

/**
 * Gives each waiting house of the inner family an outer house of its own, through an open cell.
 * The queens of a solution would be such a matching, so where none exists there is no solution.
 */
export class Matching {
  readonly inner: Family;
  readonly outer: Family;
  /** For each matched outer house, its inner house. */
  readonly partnerOf = new Uint8Array(FAMILY_ROOM);
  /** For each outer house: where its partner could move, where their partners could, and so on. */
  readonly reachOf = new Int32Array(FAMILY_ROOM);
  /** After a failure: a Hall set of inner houses that lie within fewer outer ones, and those outer ones. */
  hallSet = 0;
  neighbours = 0;
  private taken = 0;

  constructor({ inner, outer }: { inner: Family; outer: Family }) {
    this.inner = inner;
    this.outer = outer;
  }

  /** Keeps the pairs of the last call that still hold, and finds the rest. */
  complete(board: Candidates): boolean {
    let unmatched = board.waiting(this.inner);
    for (let rest = this.taken; rest !== 0; rest &= rest - 1) {
      const partner = this.partnerOf[lowestBit(rest)];
      const holds = (unmatched >> partner) & 1 && this.spanOf(board, partner) & rest & -rest;
      if (holds) unmatched &= ~(1 << partner);
      else this.taken &= ~(rest & -rest);
    }
    for (; unmatched !== 0; unmatched &= unmatched - 1) {
      this.hallSet = 0;
      this.neighbours = 0;
      if (!this.augment(board, lowestBit(unmatched))) return false;
    }
    return true;
  }

  /** Fills in `reachOf`, once the matching is complete and every outer house is taken. */
  traceReach(board: Candidates): void {
    const { reachOf, taken } = this;
    for (let rest = taken; rest !== 0; rest &= rest - 1) {
      reachOf[lowestBit(rest)] = this.spanOf(board, this.partnerOf[lowestBit(rest)]);
    }
    for (let vias = taken; vias !== 0; vias &= vias - 1) {
      const via = lowestBit(vias);
      for (let rest = taken; rest !== 0; rest &= rest - 1) {
        const place = lowestBit(rest);
        reachOf[place] |= reachOf[via] & -((reachOf[place] >> via) & 1);
      }
    }
  }

  private spanOf(board: Candidates, member: number): number {
    return board.span(houseOf(this.inner, member), this.outer);
  }

  /** Finds `member` a place, moving others along if need be. */
  private augment(board: Candidates, member: number): boolean {
    const places = this.spanOf(board, member) & ~this.neighbours;
    const free = places & ~this.taken;
    this.hallSet |= 1 << member;
    this.neighbours |= places;
    for (let rest = free || places; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      if (free === 0 && !this.augment(board, this.partnerOf[place])) continue;
      this.partnerOf[place] = member;
      this.taken |= 1 << place;
      return true;
    }
    return false;
  }
}
