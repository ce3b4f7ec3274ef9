import { bitsOf, highestBit, lowestBit } from "../../grid/bits.ts";
import type { Cell, Move, Position } from "../../grid/board.ts";
import { cellList, cellName } from "../../grid/wording.ts";
import { ANY_VALUE, type Observer, type ReasoningState } from "../../reasoning/strategy.ts";
import { cellOfClue, clueName, type PatchesPuzzle, patchesOf } from "./puzzle.ts";
import {
  allFits,
  bottomOf,
  cellsIn,
  columnsOf,
  contains,
  intersection,
  overlaps,
  type Rectangle,
  rectangle,
  rectangleAt,
  topOf,
  union,
} from "./rectangles.ts";

/** More cells than this are told as a rectangle. */
const CELLS_LISTED = 2;

/** What is known of one clue. It is replaced, never changed, so that a checkpoint is cheap. */
interface Options {
  /** The rectangles that it could still be. */
  readonly fits: readonly Rectangle[];
  /** The cells that it is known to cover. */
  readonly patch: Rectangle;
  /** The cells that all its fits cover, and the smallest rectangle around them all. */
  readonly core: Rectangle;
  readonly hull: Rectangle;
  /** For each row of the hull, the columns that any fit covers. */
  readonly reach: readonly number[];
}

function optionsOf(fits: readonly Rectangle[], patch: Rectangle): Options {
  let core = fits.length > 0 ? fits[0] : patch;
  let hull = core;
  for (let index = 1; index < fits.length; index++) {
    core = intersection(core, fits[index]);
    hull = union(hull, fits[index]);
  }
  const reach = [];
  for (let row = topOf(hull); row <= bottomOf(hull); row++) reach.push(0);
  for (const fit of fits) {
    for (let row = topOf(fit); row <= bottomOf(fit); row++)
      reach[row - topOf(hull)] |= columnsOf(fit);
  }
  return { fits, patch, core, hull, reach };
}

const reachOf = ({ reach, hull }: Options, row: number) => reach[row - topOf(hull)];

/** A board with the fits that each clue has left. Its houses are the clues. */
export class PatchesState implements ReasoningState {
  readonly shape: PatchesPuzzle;
  readonly houseCount: number;
  observer: Observer | null = null;
  clues: Options[];
  /** A clue that has no fit left, or -1. */
  starved: number;
  /** Cells that a player has left empty between others of one clue. */
  gaps: readonly Move[] = [];
  private readonly first: readonly Options[];
  private readonly knownSurroundings = new Map<Rectangle, readonly Cell[]>();
  /** For each row, the cells that at least one clue can reach, and that at least two can. */
  private reach: { once: number[]; twice: number[] } | null = null;

  constructor(puzzle: PatchesPuzzle, position?: Position) {
    this.shape = puzzle;
    this.houseCount = puzzle.clues.length;
    this.first = allFits(puzzle).map((fits, clue) =>
      optionsOf(fits, rectangleAt(puzzle, cellOfClue(puzzle, clue))),
    );
    this.clues = this.first.slice();
    this.starved = this.clues.findIndex(({ fits }) => fits.length === 0);
    if (!position) return;
    const patches = patchesOf(puzzle, position);
    for (const [clue, patch] of patches.entries()) this.claim(clue, patch);
    this.gaps = patches
      .flatMap((patch, value) => cellsIn(puzzle, patch).map((cell) => ({ cell, value })))
      .filter(({ cell }) => position[cell] === null);
  }

  /** Gives a clue some cells and all those between, and drops every fit that disagrees. */
  claim(clue: number, cells: Rectangle): void {
    const { clues } = this;
    const own = clues[clue];
    const patch = union(own.patch, cells);
    if (patch === own.patch) return;
    if (contains(own.core, patch))
      clues[clue] = { fits: own.fits, patch, core: own.core, hull: own.hull, reach: own.reach };
    else
      this.keep(
        clue,
        own.fits.filter((fit) => contains(fit, patch)),
        patch,
      );
    for (let other = 0; other < clues.length; other++) {
      if (overlaps(clues[other].hull, patch) && other !== clue) this.exclude(other, patch);
    }
  }

  /** Claims the cells as a step of reasoning. */
  cover(clue: number, cells: Rectangle): true {
    const before = this.clues[clue].patch;
    this.claim(clue, cells);
    if (!this.observer) return true;
    for (const cell of cellsIn(this.shape, this.clues[clue].patch)) {
      if (!contains(before, rectangleAt(this.shape, cell))) this.observer.placed(cell, clue);
    }
    return true;
  }

  place(cell: Cell, clue: number): void {
    this.cover(clue, rectangleAt(this.shape, cell));
  }

  ruleOut(cell: Cell, clue: number): void {
    if (this.clues[clue]) this.exclude(clue, rectangleAt(this.shape, cell));
    this.observer?.ruledOut(cell, clue);
  }

  isBroken(): boolean {
    return this.starved >= 0;
  }

  isSolved(): boolean {
    const isWhole = this.clues.every(({ patch, hull }) => patch === hull);
    return isWhole && this.gaps.length === 0 && !this.isBroken() && this.strandedCell() < 0;
  }

  findContradiction(): boolean {
    const { starved, shape } = this;
    const cell = starved < 0 ? this.strandedCell() : cellOfClue(shape, starved);
    if (cell < 0) return false;
    this.observer?.because(this.surroundings(rectangleAt(shape, cell)), ANY_VALUE, () => ({
      focus: cellName(shape, cell),
      reason:
        starved < 0
          ? `no clue can reach ${cellName(shape, cell)}`
          : `${clueName(shape, starved)} has no room`,
      cells: [cell],
    }));
    return true;
  }

  checkpoint(): () => void {
    const { starved, gaps, reach } = this;
    const clues = this.clues.slice();
    return () => {
      this.clues = clues.slice();
      this.starved = starved;
      this.gaps = gaps;
      this.reach = reach;
    };
  }

  describe(places: readonly Move[], rulesOut: readonly Move[]): string {
    const { shape } = this;
    const moves = places.length > 0 ? places : rulesOut;
    const cells = moves.map(({ cell }) => cell);
    const name = clueName(shape, moves[0].value);
    if (places.length === 0) return `${name} cannot cover ${cellList(shape, cells, "or")}`;
    if (cells.length <= CELLS_LISTED) return `${name} covers ${cellList(shape, cells)}`;
    const corners = [cellOfClue(shape, moves[0].value), ...cells].map((cell) =>
      rectangleAt(shape, cell),
    );
    const span = cellsIn(shape, corners.reduce(union));
    return `${name} covers every cell from ${cellList(shape, [span[0], span[span.length - 1]], "to")}`;
  }

  /** Takes every easy step, without words, and says whether the board is still sound. */
  settle(): boolean {
    const { clues } = this;
    for (let countsReach = false; !this.isBroken(); ) {
      let isChanged = false;
      // Reach only shrinks, so one count serves a whole pass, and a pass of lone fits needs none.
      const reach = countsReach ? this.countReach() : undefined;
      for (let clue = 0; clue < clues.length; clue++) {
        const { fits, patch, hull } = clues[clue];
        if (patch === hull) continue;
        if (fits.length === 1) this.claim(clue, hull);
        else if (reach) this.claim(clue, this.reachedAlone(clue, reach));
        isChanged ||= clues[clue].patch !== patch;
      }
      if (countsReach && !isChanged) return true;
      countsReach = !isChanged;
    }
    return false;
  }

  /** A cell that no clue can reach, or -1. */
  strandedCell(): Cell {
    const { once } = this.countReach();
    const row = once.findIndex((reached) => reached !== (1 << this.shape.columns) - 1);
    return row < 0 ? -1 : row * this.shape.columns + lowestBit(~once[row]);
  }

  /** The clue's patch, grown over the cells that no other can reach. */
  reachedAlone(clue: number, { twice } = this.countReach()): Rectangle {
    const options = this.clues[clue];
    let { patch } = options;
    for (let row = topOf(options.hull); row <= bottomOf(options.hull); row++) {
      const alone = reachOf(options, row) & ~twice[row];
      if (alone !== 0)
        patch = union(patch, rectangle(row, lowestBit(alone), row, highestBit(alone)));
    }
    return patch;
  }

  /** The cells that a clue could cover and is not yet known to; with `alone`, that no other could. */
  openCells(clue: number, alone = false): Cell[] {
    const options = this.clues[clue];
    const { hull, patch } = options;
    const cells = [];
    for (let row = topOf(hull); row <= bottomOf(hull); row++) {
      const own = row >= topOf(patch) && row <= bottomOf(patch) ? columnsOf(patch) : 0;
      const shared = alone ? this.countReach().twice[row] : 0;
      for (const column of bitsOf(reachOf(options, row) & ~own & ~shared))
        cells.push(row * this.shape.columns + column);
    }
    return cells;
  }

  /** Every cell that bears on the fits of a clue which could ever reach into `patch`. */
  surroundings(patch: Rectangle): readonly Cell[] {
    const cells = this.knownSurroundings.get(patch) ?? [
      ...new Set(
        this.first.flatMap(({ hull }) => (overlaps(hull, patch) ? cellsIn(this.shape, hull) : [])),
      ),
    ];
    this.knownSurroundings.set(patch, cells);
    return cells;
  }

  private exclude(clue: number, cells: Rectangle): void {
    const { fits, patch } = this.clues[clue];
    const left = fits.filter((fit) => !overlaps(fit, cells));
    if (left.length < fits.length) this.keep(clue, left, patch);
  }

  private keep(clue: number, fits: readonly Rectangle[], patch: Rectangle): void {
    this.clues[clue] = optionsOf(fits, patch);
    this.reach = null;
    if (fits.length === 0 && this.starved < 0) this.starved = clue;
  }

  private countReach(): { once: number[]; twice: number[] } {
    if (this.reach) return this.reach;
    const once: number[] = [];
    for (let row = 0; row < this.shape.rows; row++) once.push(0);
    const twice = once.slice();
    for (const options of this.clues) {
      const { hull } = options;
      for (let row = topOf(hull); row <= bottomOf(hull); row++) {
        const reach = reachOf(options, row);
        twice[row] |= once[row] & reach;
        once[row] |= reach;
      }
    }
    this.reach = { once, twice };
    return this.reach;
  }
}
