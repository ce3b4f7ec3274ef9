import type { Difficulty } from "@gridwright/core";
import { countBits, lowestBit } from "@gridwright/core/internal";
import {
  blockRegion,
  COLUMNS,
  houseOf,
  indexOf,
  loop,
  QueensState,
  REGIONS,
  ROWS,
} from "@gridwright/core/internal/queens";
import type { Shape } from "./shapes.ts";

/** How many techniques each grade may use. No board of ours needs a what-if. */
const TECHNIQUES: Record<Difficulty, number> = { easy: 2, medium: 3, hard: 4, expert: 5 };

/** What a step of each technique says of how near a board is to the upper grades. */
const HARDNESS = { blocking: 20, pair: 400 };
const [BLOCKING, PAIR] = ["blocking", "pair"].map((name) =>
  loop.strategies.findIndex((strategy) => strategy.name === name),
);

/** A longer search for a second solution would cost more than the techniques that it spares. */
const MOST_NODES = 300;
const SOLUTIONS_KEPT = 24;

/** One state serves every grader, so that grading allocates nothing. */
const state = new QueensState();
const { board } = state;
/** The search's regions in order, and the bit of its queen in each row, between two empty rows. */
const order = new Int32Array(32);
const queens = new Int32Array(34);

/** A second solution that an earlier state of the regions had. */
interface SecondSolution {
  /** The bit of the queen in each row, and a mask of the rows in which it is not the intended one. */
  readonly queens: readonly number[];
  readonly rows: number;
  readonly openCells: number;
}

/** Grades regions again and again as they change around the queens of one solution. */
export class Grader {
  /** The cells that the last grading left open, if it failed. */
  openCells = 0;
  /** How near the regions are to the upper grades, if the last grading succeeded. */
  hardness = 0;
  private readonly regions: readonly Shape[];
  private readonly columns: readonly number[];
  private readonly ceiling: Difficulty;
  /** The latest last. */
  private readonly seconds: SecondSolution[] = [];
  private nodesLeft = 0;

  /** A region is known by the row of its queen. */
  constructor(regions: readonly Shape[], columns: readonly number[], ceiling: Difficulty) {
    this.regions = regions;
    this.columns = columns;
    this.ceiling = ceiling;
  }

  /**
   * `null` if the regions are harder than the ceiling, or have several solutions. The latter is far
   * commoner, so a second solution is looked for before the slower techniques are tried.
   */
  grade(): Difficulty | null {
    const { ceiling } = this;
    if (this.hasKnownSecond()) return null;
    let blockings = 0;
    board.loadShapes(this.regions);
    while (board.takeEasySteps() && !board.isSolved() && ceiling !== "easy" && blockRegion(state))
      blockings++;
    if (board.isSolved()) {
      this.hardness = HARDNESS.blocking * blockings;
      return blockings > 0 ? "medium" : "easy";
    }
    this.openCells = 0;
    for (let row = 0; row < board.size; row++) this.openCells += countBits(board.openIn(row));
    if (this.findSecond() || !loop.run(state, TECHNIQUES[ceiling])) return null;
    const { uses } = loop;
    uses[BLOCKING] += blockings;
    this.hardness = HARDNESS.blocking * uses[BLOCKING] + HARDNESS.pair * uses[PAIR];
    return loop.lastGrade(ceiling);
  }

  private hasKnownSecond(): boolean {
    const { regions, seconds } = this;
    for (let index = seconds.length - 1; index >= 0; index--) {
      const { queens, rows, openCells } = seconds[index];
      // It is a solution if each region that loses its own queen holds one of those that moved.
      let lacking = rows;
      for (; lacking !== 0; lacking &= lacking - 1) {
        const region = regions[lowestBit(lacking)];
        let held = 0;
        for (let rest = rows; rest !== 0; rest &= rest - 1)
          held |= region[lowestBit(rest)] & queens[lowestBit(rest)];
        if (held === 0) break;
      }
      if (lacking !== 0) continue;
      this.openCells = openCells;
      return true;
    }
    return false;
  }

  private findSecond(): boolean {
    let count = 0;
    for (let rest = board.waiting(REGIONS); rest !== 0; rest &= rest - 1) {
      const house = houseOf(REGIONS, lowestBit(rest));
      let at = count++;
      for (; at > 0 && board.count(order[at - 1]) < board.count(house); at--)
        order[at] = order[at - 1];
      order[at] = house;
    }
    queens.fill(0);
    this.nodesLeft = MOST_NODES;
    return this.place(count, board.waiting(ROWS), board.waiting(COLUMNS), 0);
  }

  /** Gives the first `count` regions of `order` a queen each, the last and smallest first. */
  private place(count: number, rows: number, columns: number, movedRows: number): boolean {
    if (count === 0) return movedRows !== 0 && this.keepSecond(movedRows);
    if (this.nodesLeft-- <= 0) return false;
    const house = order[count - 1];
    for (let rest = board.span(house, ROWS) & rows; rest !== 0; rest &= rest - 1) {
      const row = lowestBit(rest);
      const beside = queens[row] | queens[row + 2];
      const free = board.openIn(row) & columns & ~((beside << 1) | (beside >> 1));
      for (let cells = free & this.regions[indexOf(house)][row]; cells !== 0; cells &= cells - 1) {
        const queen = cells & -cells;
        const moved = queen === 1 << this.columns[row] ? movedRows : movedRows | (1 << row);
        queens[row + 1] = queen;
        if (this.place(count - 1, rows ^ (1 << row), columns ^ queen, moved)) return true;
      }
      queens[row + 1] = 0;
    }
    return false;
  }

  private keepSecond(rows: number): true {
    const { columns, seconds, openCells } = this;
    seconds.push({ queens: columns.map((_, row) => queens[row + 1]), rows, openCells });
    if (seconds.length > SOLUTIONS_KEPT) seconds.shift();
    return true;
  }
}
