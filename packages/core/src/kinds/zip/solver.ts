import { bitsOf, lowestBit } from "../../grid/bits.ts";
import type { Cell, Filled } from "../../grid/board.ts";
import { type Budget, Tally } from "../../solving/budget.ts";
import {
  CDCL_WORK_PER_STEP,
  CdclSolver,
  type Clause,
  type Literal,
  TRUE,
} from "../../solving/cdcl.ts";
import type { Solver } from "../../solving/solver.ts";
import { Links, SIDE_COUNT } from "./links.ts";
import type { ZipPuzzle } from "./puzzle.ts";
import { findFault } from "./routes.ts";

/** After so many dead ends in a row, learning from them is quicker than backtracking. */
const PATIENCE = 400;

/** The path changes colour at every step on a chessboard, which fixes the colours of its ends. */
export function endsSuitColours({ size, numbers }: ZipPuzzle): boolean {
  const [first, last] = [numbers[0], numbers[numbers.length - 1]].map(
    ([row, column]) => (row + column) % 2,
  );
  return size % 2 === 0 ? first !== last : first === 0 && last === 0;
}

/** The end of a piece with the fewest ways on, or -1 when the path is whole. */
function tightestEnd(links: Links): Cell {
  let best = -1;
  let fewest = Number.POSITIVE_INFINITY;
  for (let cell = 0; cell < links.open.length; cell++) {
    if (links.lacking(cell) !== 1) continue;
    const ways = 2 * SIDE_COUNT[links.undecided(cell)] + (links.nearest[cell] ? 0 : 1);
    if (ways < fewest) [best, fewest] = [cell, ways];
  }
  return best;
}

/** Returns whether it saw every branch. */
function backtrack(links: Links, tally: Tally): boolean {
  while (tally.spend(CDCL_WORK_PER_STEP * links.open.length)) {
    const cell = links.settle() ? tightestEnd(links) : undefined;
    if (cell === -1) return tally.addSolution({ read: () => links.linked.slice() });
    if (cell === undefined || findFault(links)) {
      tally.addDeadEnd();
      return true;
    }
    const direction = lowestBit(links.undecided(cell));
    const restore = links.checkpoint();
    links.join(cell, direction);
    if (!backtrack(links, tally)) return false;
    restore();
    links.closeAll(cell, 1 << direction);
  }
  return false;
}

/** Variable 0 is always 1. */
const ALWAYS = 1;

/**
 * The board as clauses. Each side has a variable for its link, and each cell without a number has
 * one for each number that it may come after. Only loops are left for `infer` to find.
 */
class LearningSearch extends CdclSolver {
  private readonly links: Links;

  constructor(links: Links, budget: Budget) {
    const { open, numbers } = links;
    super(1 + open.length * numbers.length, budget);
    this.links = links;
    this.require([ALWAYS]);
    for (const cell of open.keys()) {
      this.addLinkCounts(cell);
      if (numbers.includes(cell)) this.addNumber(cell, numbers.indexOf(cell) + 1);
      else this.addPlainCell(cell);
    }
  }

  read(): Filled {
    return this.links.open.map((_, cell) => this.sidesLinked(cell));
  }

  protected firstValue(): number {
    return 0;
  }

  /** Follows a new link, and forbids the loop if it comes back. */
  protected infer(literal: Literal): Clause | undefined {
    const { strides, numbers, open } = this.links;
    const index = (literal >> 1) - 1;
    const start = Math.floor(index / numbers.length);
    if (!(literal & 1) || index < 0 || index % numbers.length > 1) return undefined;
    const loop = [];
    for (let cell = start, way = 1 + (index % numbers.length); loop.length < open.length; ) {
      this.budget.work += 8;
      loop.push(this.link(cell, way) ^ 1);
      cell += strides[way];
      if (cell === start) return loop;
      const onward = this.sidesLinked(cell) & ~(1 << (way ^ 2));
      if (onward === 0) break;
      way = lowestBit(onward);
    }
    return undefined;
  }

  /** `infer` implies nothing, so there is no rule to explain. */
  protected explain(): Clause {
    return [];
  }

  /** A cell's variables are its links to the right and down, then those for 2, 3 and so on. */
  private literalAt(cell: Cell, index: number): Literal {
    return 2 * (1 + cell * this.links.numbers.length + index) + 1;
  }

  private link(cell: Cell, way: number): Literal {
    if (way === 1 || way === 2) return this.literalAt(cell, way - 1);
    return this.link(cell + this.links.strides[way], way ^ 2);
  }

  private isAfter(cell: Cell, number: number): Literal {
    if (number <= 1) return ALWAYS;
    return number < this.links.numbers.length ? this.literalAt(cell, number) : ALWAYS ^ 1;
  }

  private sidesLinked(cell: Cell): number {
    let sides = 0;
    for (let rest = this.links.open[cell]; rest !== 0; rest &= rest - 1) {
      if (this.truth[this.link(cell, lowestBit(rest))] === TRUE) sides |= rest & -rest;
    }
    return sides;
  }

  private add(...clause: Clause): void {
    if (!clause.includes(ALWAYS))
      this.require(clause.filter((literal) => literal !== (ALWAYS ^ 1)));
  }

  private addLinkCounts(cell: Cell): void {
    const { open, linked, needed } = this.links;
    for (const way of [1, 2]) {
      if (linked[cell] & (1 << way)) this.add(this.link(cell, way));
      if (!(open[cell] & (1 << way))) this.add(this.link(cell, way) ^ 1);
    }
    for (let sides = open[cell]; sides !== 0; sides = (sides - 1) & open[cell]) {
      const literals = bitsOf(sides).map((way) => this.link(cell, way));
      if (literals.length === needed[cell] + 1) this.add(...literals.map((literal) => literal ^ 1));
      if (literals.length === SIDE_COUNT[open[cell]] - needed[cell] + 1) this.add(...literals);
    }
  }

  /** Of a number's two neighbours on the path, one comes just before it and one just after. */
  private addNumber(cell: Cell, number: number): void {
    const { open, strides, numbers } = this.links;
    for (let other = 2; other < numbers.length; other++)
      this.add(this.isAfter(cell, other) ^ Number(other > number));
    const ways = bitsOf(open[cell]).map((way) => {
      const [unlinked, other] = [this.link(cell, way) ^ 1, cell + strides[way]];
      if (numbers.includes(other))
        return [unlinked, ALWAYS ^ Number(numbers.indexOf(other) < number)];
      this.add(unlinked, this.isAfter(other, number - 1));
      this.add(unlinked, this.isAfter(other, number + 1) ^ 1);
      return [unlinked, this.isAfter(other, number)];
    });
    if (this.links.needed[cell] === 1) return;
    for (const [index, [one, oneAfter]] of ways.entries()) {
      for (const [other, otherAfter] of ways.slice(0, index)) {
        for (const flip of [0, 1]) this.add(one, other, oneAfter ^ flip, otherAfter ^ flip);
      }
    }
  }

  /** Linked cells without numbers come after the same numbers. */
  private addPlainCell(cell: Cell): void {
    const { open, strides, numbers } = this.links;
    const ways = bitsOf(open[cell]).filter((way) => !numbers.includes(cell + strides[way]));
    for (let number = 2; number < numbers.length; number++) {
      const before = this.isAfter(cell, number) ^ 1;
      this.add(before, this.isAfter(cell, number - 1));
      for (const way of ways)
        this.add(before, this.link(cell, way) ^ 1, this.isAfter(cell + strides[way], number));
    }
  }
}

/** Returns whether it found every solution. The links must be settled. */
export function learn(links: Links, tally: Tally): boolean {
  const search = new LearningSearch(links, tally);
  for (let found = search.findNext(); found !== false; found = search.findNext()) {
    if (!found || !tally.addSolution(search)) return false;
  }
  return true;
}

export const solver: Solver<ZipPuzzle> = {
  search(puzzle, options) {
    const tally = new Tally(options, CDCL_WORK_PER_STEP);
    const links = new Links(puzzle).load(options.from);
    if (!endsSuitColours(puzzle) || !links.settle()) return tally.result(true);
    tally.startRun(PATIENCE);
    const isComplete = backtrack(links, tally);
    if (isComplete || tally.isOver) return tally.result(isComplete);
    const fresh = new Links(puzzle).load(options.from);
    tally.startRun(Number.POSITIVE_INFINITY);
    return tally.result(!fresh.settle() || learn(fresh, tally));
  },
};
