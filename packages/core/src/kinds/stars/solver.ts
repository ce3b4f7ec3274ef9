import type { Cell, Filled } from "../../grid/board.ts";
import { Tally } from "../../solving/budget.ts";
import {
  CDCL_WORK_PER_STEP,
  CdclSolver,
  type Clause,
  type Literal,
  TRUE,
} from "../../solving/cdcl.ts";
import type { Search, SearchOptions, Solver } from "../../solving/solver.ts";
import { CROSS, type House, housesOf, STAR, type StarsPuzzle, touchingCells } from "./puzzle.ts";

/** Clause learning over the cells. A rule is a house's number, or after those, a star's cell. */
class CdclSearch extends CdclSolver {
  private readonly houses: readonly House[];
  private readonly touching: readonly (readonly Cell[])[];
  private readonly housesAt: number[][];
  /** At `2 * house + value`: how many more of its cells may take that value. */
  private readonly room: Int32Array;

  constructor(
    { size, stars }: StarsPuzzle,
    houses: readonly House[],
    tally: Tally,
    from: SearchOptions["from"] = [],
  ) {
    super(size * size, tally);
    this.houses = houses;
    this.touching = touchingCells(size);
    this.housesAt = this.touching.map(() => []);
    this.room = new Int32Array(2 * houses.length);
    for (const [index, { cells }] of houses.entries()) {
      for (const cell of cells) this.housesAt[cell].push(index);
      this.room[2 * index + STAR] = stars;
      this.room[2 * index + CROSS] = cells.length - stars;
      if (cells.length < stars) this.require([]);
    }
    for (const [cell, value] of from.entries())
      if (value !== null) this.require([2 * cell + value]);
  }

  read(): Filled {
    return this.touching.map((_, cell) => (this.truth[2 * cell + STAR] === TRUE ? STAR : CROSS));
  }

  protected override onAssign(literal: Literal): void {
    const houses = this.housesAt[literal >> 1];
    for (let at = 0; at < houses.length; at++) this.room[2 * houses[at] + (literal & 1)]--;
  }

  protected override onUnassign(literal: Literal): void {
    const houses = this.housesAt[literal >> 1];
    for (let at = 0; at < houses.length; at++) this.room[2 * houses[at] + (literal & 1)]++;
  }

  protected infer(literal: Literal): Clause | undefined {
    const { truth } = this;
    const [cell, value] = [literal >> 1, literal & 1];
    this.budget.work += 8;
    if (value === STAR) {
      for (const other of this.touching[cell]) {
        if (truth[2 * other + STAR] === TRUE) return [literal ^ 1, 2 * other + CROSS];
        if (truth[2 * other] === 0) this.imply(2 * other + CROSS, this.houses.length + cell);
      }
    }
    for (const house of this.housesAt[cell]) {
      const room = this.room[2 * house + value];
      if (room > 0) continue;
      if (room < 0) return this.oneMustChange(house, value);
      const { cells } = this.houses[house];
      this.budget.work += cells.length;
      for (const other of cells)
        if (truth[2 * other] === 0) this.imply(2 * other + 1 - value, house);
    }
    return undefined;
  }

  protected explain(literal: Literal, rule: number): Clause {
    const star = rule - this.houses.length;
    return star >= 0 ? [literal, 2 * star + CROSS] : this.oneMustChange(rule, 1 - (literal & 1));
  }

  protected firstValue(): number {
    return STAR;
  }

  private oneMustChange(house: number, value: number): Clause {
    const clause = [];
    for (const cell of this.houses[house].cells) {
      if (this.truth[2 * cell + value] === TRUE) clause.push(2 * cell + 1 - value);
    }
    return clause;
  }
}

/** Counts the ways to give just these houses their stars. */
export function searchHouses(
  puzzle: StarsPuzzle,
  houses: readonly House[],
  options: SearchOptions,
): Search {
  const tally = new Tally(options, CDCL_WORK_PER_STEP);
  const search = new CdclSearch(puzzle, houses, tally, options.from);
  let found = search.findNext();
  while (found && tally.addSolution(search)) found = search.findNext();
  return tally.result(found === false);
}

export const solver: Solver<StarsPuzzle> = {
  search: (puzzle, options) => searchHouses(puzzle, housesOf(puzzle), options),
};
