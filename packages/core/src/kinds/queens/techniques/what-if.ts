import { countBits, lowestBit } from "../../../grid/bits.ts";
import type { Deduction } from "../../../reasoning/reasoner.ts";
import { LIMITS } from "../../../validation/limits.ts";
import type { Candidates } from "../candidates.ts";
import { FAMILY_ROOM, familyOf, indexOf, NONE, nameHouse } from "../houses.ts";
import { blocking } from "./blocking.ts";
import { confinement } from "./confinement.ts";
import { Inference, type Link, type Rung } from "./inference.ts";
import { lastCell } from "./last-cell.ts";
import { crossedCells, crossing, nameCells } from "./words.ts";

const LINKS: readonly Link[] = [lastCell, confinement, blocking];

/** Some forced moves turn out not to matter, so more are followed than may be shown. */
const MOVES_FOLLOWED = 2 * LIMITS.chainMoves;

/** The slot of the board in which the position before a supposition is saved. */
const BEFORE = 0;

/** The forced moves that follow from one supposed queen. */
class Trial {
  readonly moves = Array.from({ length: MOVES_FOLLOWED }, () => ({
    link: lastCell,
    found: new Inference(),
    /** For each row, the columns that this move closed. */
    closed: new Int32Array(FAMILY_ROOM),
  }));
  /** The house that was left without room. */
  victim = NONE;
  /** The cells that have to be closed for the contradiction to follow. */
  private readonly relied = new Int32Array(FAMILY_ROOM);

  /** A mask of the moves that a contradiction needs; 0 if none comes. */
  run(board: Candidates, row: number, column: number): number {
    board.place(row, column);
    let made = 0;
    this.victim = NONE;
    while (this.victim === NONE && made < MOVES_FOLLOWED && this.force(board, made)) {
      made++;
      this.victim = board.emptyHouse();
    }
    board.restore(BEFORE);
    return this.victim === NONE ? 0 : this.prune(board, made);
  }

  private force(board: Candidates, turn: number): boolean {
    const move = this.moves[turn];
    for (const link of LINKS) {
      if (!link.find(board, move.found)) continue;
      move.link = link;
      for (let row = 0; row < board.size; row++) move.closed[row] = board.openIn(row);
      move.found.applyTo(board);
      for (let row = 0; row < board.size; row++) move.closed[row] &= ~board.openIn(row);
      return true;
    }
    return false;
  }

  /** Works back from the contradiction, dropping the moves and crosses that it can do without. */
  private prune(board: Candidates, made: number): number {
    const { relied } = this;
    let needed = 0;
    for (let row = 0; row < board.size; row++) relied[row] = board.partOf(this.victim, row);
    for (let turn = made - 1; turn >= 0; turn--) {
      const { found, closed } = this.moves[turn];
      let closedRelied = 0;
      for (let row = 0; row < board.size; row++) closedRelied |= closed[row] & relied[row];
      if (closedRelied === 0) continue;
      needed |= 1 << turn;
      for (let row = 0; row < board.size; row++) {
        found.setCrosses(row, found.crossesIn(row) & relied[row]);
        const room = board.partOfAll(found.outerFamily, found.outerMembers, row);
        relied[row] |= board.partOfAll(found.family, found.members, row) & ~room;
      }
    }
    return needed;
  }
}

let sharedTrial: Trial | undefined;

function trialOn(board: Candidates): Trial {
  board.save(BEFORE);
  sharedTrial ??= new Trial();
  return sharedTrial;
}

/** The supposition with the shortest chain. */
function find(board: Candidates, found: Inference): boolean {
  const trial = trialOn(board);
  let shortest = LIMITS.chainMoves + 1;
  for (let row = 0; row < board.size; row++) {
    for (let rest = board.openIn(row); rest !== 0 && shortest > 1; rest &= rest - 1) {
      const length = countBits(trial.run(board, row, lowestBit(rest)));
      if (length === 0 || length >= shortest) continue;
      shortest = length;
      found.beginAt(trial.victim);
      found.setCrosses(row, rest & -rest);
    }
  }
  return shortest <= LIMITS.chainMoves;
}

/** Plays the needed moves again, so that each is told on the board that it meets. */
function replay(board: Candidates, row: number, column: number) {
  const trial = trialOn(board);
  const needed = trial.run(board, row, column);
  const chain: Deduction[] = [];
  const clauses: string[] = [];
  board.place(row, column);
  for (const { link, found } of trial.moves.filter((_, turn) => (needed >> turn) & 1)) {
    chain.push({ technique: link.name, ...link.tell(board, found) });
    clauses.push(link.retell(board, found));
    found.applyTo(board);
  }
  board.restore(BEFORE);
  return { chain, clauses, victim: trial.victim };
}

export const whatIf: Rung = {
  name: "what-if",
  find,
  tell(board, found) {
    const [cell] = crossedCells(board, found);
    const { chain, clauses, victim } = replay(
      board,
      Math.floor(cell / board.size),
      cell % board.size,
    );
    const supposed = nameCells(board, [cell]);
    const emptied = board.cellsOf(familyOf(victim), 1 << indexOf(victim));
    return {
      cells: [...new Set([cell, ...chain.flatMap((link) => link.cells), ...emptied])],
      focus: `what a queen at ${supposed} would do`,
      reason: `a queen at ${supposed} would ${clauses.join(", then ")}, leaving no room for a queen in ${nameHouse(victim)}`,
      ...crossing(board, found),
      chain,
    };
  },
};
