import { bitsOf, lowestBit } from "../../grid/bits.ts";
import type { Cell, Filled } from "../../grid/board.ts";
import type { Budget, Tally } from "../../solving/budget.ts";
import { CdclSolver, type Clause, type Literal, TRUE } from "../../solving/cdcl.ts";
import { type Links, SIDE_COUNT } from "./links.ts";

/** Variable 0 is always 1. */
const ALWAYS = 1;

/**
 * The board as clauses. Each side has a variable for its link, and each cell without a number has
 * one for each number that it may come after. Only loops are left for `infer` to find.
 */
class CdclSearch extends CdclSolver {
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
  const search = new CdclSearch(links, tally);
  return search.countInto(tally, search);
}
