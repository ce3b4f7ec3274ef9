import { countBits, lowestBit } from "../../../grid/bits.ts";
import type { Filled } from "../../../grid/board.ts";
import type { Tally } from "../../../solving/budget.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { Candidates } from "../candidates.ts";
import { HOUSE_ROOM, type House, houseOf, NONE, PAIRINGS, REGIONS, ROWS } from "../houses.ts";
import { Matching } from "../matching.ts";
import { filledFrom } from "../puzzle.ts";
import { breaksParity } from "./parity.ts";
import { SinkhornScaling } from "./sinkhorn.ts";

const MAX_SIZE = LIMITS.boardSize.queens.max;
/** Each level of the search saves the board in a slot; the start has the one after them. */
const START = MAX_SIZE + 1;

/** Near the top of the search, a closed cell spares enough work to pay for finding it. */
const PRUNING_DEPTH = 4;

/** Dead ends allowed in the first run. Each further run has twice as many. */
const FIRST_CUTOFF = 1000;
/** The parity argument costs about as much as this many dead ends, so it waits for them. */
const CUTOFF_AT_PARITY = 4 * FIRST_CUTOFF;

/**
 * The thorough search, for the boards that forward checking gives up on. It checks matchings at every node, turns first to
 * the houses that have failed most, tries their likeliest cells first, and restarts.
 */
export class Backtracker {
  readonly board = new Candidates(START + 1);
  private tally!: Tally;
  /** The column of the queen in each row. */
  private readonly columns = new Uint8Array(MAX_SIZE);
  private readonly failures = new Float64Array(HOUSE_ROOM);
  private matchings: readonly Matching[] = [];
  /** Whether every house needs a queen. */
  private isWhole = true;
  private scaling: SinkhornScaling | undefined;

  read(): Filled {
    return filledFrom(this.columns, this.board.size);
  }

  /** Whether the search of `board` was complete. */
  run(tally: Tally): boolean {
    const { board } = this;
    this.tally = tally;
    this.isWhole = PAIRINGS.every(({ inner }) => countBits(board.waiting(inner)) === board.size);
    // With every house waiting, a matching one way is also one the other way.
    const pairings = PAIRINGS.filter(({ inner, outer }) => !this.isWhole || inner > outer);
    this.matchings = pairings.map((pairing) => new Matching(pairing));
    this.scaling = undefined;
    this.failures.fill(1);
    board.save(START);
    for (let cutoff = FIRST_CUTOFF; !tally.isOver; cutoff *= 2) {
      tally.startRun(cutoff);
      if (this.descend(0)) return true;
      board.restore(START);
      if (this.isWhole && !tally.isOver && this.isRefutedWhole(cutoff)) return true;
    }
    return false;
  }

  /** Tries the arguments about the whole board, for about as long as the last run took. */
  private isRefutedWhole(cutoff: number): boolean {
    const { board, tally } = this;
    this.scaling ??= new SinkhornScaling(board);
    const { stepsPerSweep } = this.scaling;
    const sweeps = Math.min(cutoff >> 2, Math.floor(tally.workLeft / stepsPerSweep));
    tally.spend(sweeps * stepsPerSweep);
    return !this.scaling.refine(sweeps) || (cutoff === CUTOFF_AT_PARITY && breaksParity(board));
  }

  /** Whether the subtree was searched to its end. */
  private descend(depth: number): boolean {
    const { board, tally } = this;
    while (tally.spend(board.size)) {
      const house = this.tightestHouse();
      if (house === NONE) return tally.addSolution(this);
      const choices = board.count(house);
      if (choices === 0) this.failures[house]++;
      if (choices === 0 || (choices > 1 && !this.canMatch())) {
        tally.addDeadEnd();
        return true;
      }

      if (choices > 1 && depth < PRUNING_DEPTH && this.isWhole && this.prune()) continue;

      const cell = this.likeliestCell(house);
      const row = cell >> 5;
      const column = cell & 31;
      if (choices > 1) board.save(depth);
      board.place(row, column);
      this.columns[row] = column;
      if (choices === 1) continue;
      if (!this.descend(depth + 1)) return false;
      board.restore(depth);
      board.crossAll(row, 1 << column);
    }
    return false;
  }

  /** A house with at most one open cell, or else the one with the fewest for each failure. */
  private tightestHouse(): House {
    const { board, failures } = this;
    let best = NONE;
    let bestCount = 1;
    let bestFailures = 0;
    for (let family = REGIONS; family >= ROWS; family--) {
      for (let rest = board.waiting(family); rest !== 0; rest &= rest - 1) {
        const house = houseOf(family, lowestBit(rest));
        const count = board.count(house);
        if (count <= 1) return house;
        if (count * bestFailures >= bestCount * failures[house]) continue;
        best = house;
        bestCount = count;
        bestFailures = failures[house];
      }
    }
    return best;
  }

  /** As `row * 32 + column`. */
  private likeliestCell(house: House): number {
    const { board, scaling } = this;
    let best = 0;
    let bestShare = -1;
    for (let rows = board.rowsOf(house); rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      for (let rest = board.partOf(house, row) & board.openIn(row); rest !== 0; rest &= rest - 1) {
        const column = lowestBit(rest);
        if (!scaling) return (row << 5) | column;
        const share = scaling.shares[row * board.size + column];
        if (share <= bestShare) continue;
        best = (row << 5) | column;
        bestShare = share;
      }
    }
    return best;
  }

  /** Closes the cells that no matching can use; whether there were any. */
  private prune(): boolean {
    const { board } = this;
    for (const matching of this.matchings) {
      const { inner, outer, partnerOf, reachOf } = matching;
      let hasClosed = false;
      this.tally.spend(board.size);
      matching.traceReach(board);
      for (let places = board.waiting(outer); places !== 0; places &= places - 1) {
        const member = houseOf(inner, partnerOf[lowestBit(places)]);
        for (let rest = board.span(member, outer); rest !== 0; rest &= rest - 1) {
          // A member can move only where the moves that it sets off come round to free its place.
          if (reachOf[lowestBit(rest)] & places & -places) continue;
          this.closeShared(member, houseOf(outer, lowestBit(rest)));
          hasClosed = true;
        }
      }
      if (hasClosed) return true;
    }
    return false;
  }

  private closeShared(first: House, second: House): void {
    const { board } = this;
    for (let rows = board.rowsOf(first) & board.rowsOf(second); rows !== 0; rows &= rows - 1) {
      const row = lowestBit(rows);
      board.crossAll(row, board.partOf(first, row) & board.partOf(second, row));
    }
  }

  private canMatch(): boolean {
    for (const matching of this.matchings) {
      if (matching.complete(this.board)) continue;
      for (let rest = matching.hallSet; rest !== 0; rest &= rest - 1) {
        this.failures[houseOf(matching.inner, lowestBit(rest))]++;
      }
      return false;
    }
    return true;
  }
}
