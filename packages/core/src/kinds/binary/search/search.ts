import type { Cell, Filled } from "../../../grid/board.ts";
import type { Search, SearchOptions } from "../../../solving/solver.ts";
import type { Grid } from "../grid.ts";
import type { Choice, Nogood } from "./nogoods.ts";
import { Trail } from "./trail.ts";

const DEAD_ENDS_BETWEEN_RESTARTS = 100;
/** Each dead end counts this much more than the one before, so that recent trouble leads. */
const BLAME_GROWTH = 1.05;
const BLAME_CEILING = 1e100;

/**
 * A search that learns. Each dead end is traced back to a few moves that cannot stand together,
 * which are never tried again, and the next guess is made where dead ends have been thickest.
 */
class Searcher {
  private readonly trail: Trail;
  private readonly openCells: Cell[] = [];
  private readonly blame: Float64Array;
  /** For each cell: 1 more than the value that it last held, or 0. */
  private readonly lastHeld: Uint8Array;
  private readonly traced: Uint8Array;
  private blameUnit = 1;
  private deadEnds = 0;
  /** The guesses up to here have a side that is already counted, so no jump may undo them. */
  private floor = 0;
  private otherSteps = 0;

  constructor(grid: Grid) {
    const cellCount = grid.rows * grid.columns;
    this.trail = new Trail(grid);
    this.blame = new Float64Array(cellCount);
    this.lastHeld = new Uint8Array(cellCount);
    this.traced = new Uint8Array(cellCount);
    for (let cell = 0; cell < cellCount; cell++) {
      if (grid.valueAt(cell) === null) this.openCells.push(cell);
    }
  }

  run({ limit, maxSteps }: SearchOptions): Search {
    const { trail } = this;
    const solutions: Filled[] = [];
    let count = 0;
    let searching = true;
    while (searching && this.steps() < maxSteps) {
      const clash = trail.propagate();
      if (clash) searching = this.recover(clash);
      else if (!trail.grid.isFull()) trail.guess(this.nextGuess());
      else {
        if (++count <= 2) solutions.push(trail.grid.filled());
        searching = count < limit && this.flipLastGuess();
      }
    }
    return { count, solutions, gaveUp: searching, steps: this.steps() };
  }

  private steps(): number {
    return 2 * this.trail.revisions + this.trail.nogoods.visits + this.otherSteps;
  }

  private nextGuess(): Choice {
    const { trail, blame, openCells } = this;
    let best = -1;
    for (const cell of openCells) {
      if (trail.isEmpty(cell) && (best < 0 || blame[cell] > blame[best])) best = cell;
    }
    this.otherSteps += 1 + (openCells.length >> 4);
    return 2 * best + (this.lastHeld[best] ? this.lastHeld[best] - 1 : this.scarcerValue(best));
  }

  /** The symbol that a cell's lines lack more of, or on a tie a scattered one, so that lines differ. */
  private scarcerValue(cell: Cell): number {
    const { grid } = this.trail;
    const row = Math.floor(cell / grid.columns);
    const column = grid.rows + (cell % grid.columns);
    const lean =
      grid.lacking(row, 1) +
      grid.lacking(column, 1) -
      grid.lacking(row, 0) -
      grid.lacking(column, 0);
    return lean === 0 ? Math.imul(cell * cell, 0x9e3779b1) >>> 31 : Number(lean > 0);
  }

  /** Moves on to the other side of the latest guess. False when there is none left. */
  private flipLastGuess(): boolean {
    const { trail } = this;
    if (trail.guesses.length === 0) return false;
    this.floor = trail.guesses.length - 1;
    const guess = trail.choices[trail.guesses[this.floor]];
    trail.backtrack(this.floor);
    trail.force(guess ^ 1, null);
    return true;
  }

  private recover(clash: readonly Choice[]): boolean {
    const { trail } = this;
    if (trail.guesses.length === this.floor) return this.flipLastGuess();
    for (const choice of trail.choices) this.lastHeld[choice >> 1] = 1 + (choice & 1);
    this.otherSteps += 10 + (trail.choices.length >> 4);
    const nogood = this.trace(clash);
    const [culprit, latestOther] = nogood.choices;
    const level = latestOther === undefined ? 0 : trail.levels[latestOther >> 1];
    const restart = ++this.deadEnds % DEAD_ENDS_BETWEEN_RESTARTS === 0 && level > this.floor;
    trail.backtrack(restart ? this.floor : Math.max(level, this.floor));
    trail.nogoods.add(nogood);
    if (!restart) trail.force(culprit ^ 1, nogood);
    this.fadeBlame();
    return true;
  }

  /** Replaces the clash's moves by their causes, latest first, until one since the last guess is left. */
  private trace(clash: readonly Choice[]): Nogood {
    const { trail, traced } = this;
    const earlier: Choice[] = [];
    let recent = this.note(clash, earlier);
    for (;;) {
      const choice = trail.undo();
      if (!traced[choice >> 1]) continue;
      if (recent > 1) recent += this.note(trail.explain(choice), earlier);
      traced[choice >> 1] = 0;
      if (--recent === 0) return this.toNogood(choice, earlier);
    }
  }

  /** Marks new moves: those from before the last guess join `earlier`, and the rest are counted. */
  private note(choices: readonly Choice[], earlier: Choice[]): number {
    const { levels, guesses } = this.trail;
    let recent = 0;
    for (const choice of choices) {
      const cell = choice >> 1;
      if (this.traced[cell] || levels[cell] === 0) continue;
      this.traced[cell] = 1;
      this.blame[cell] += this.blameUnit;
      if (levels[cell] === guesses.length) recent++;
      else earlier.push(choice);
    }
    this.otherSteps += choices.length >> 2;
    return recent;
  }

  private toNogood(culprit: Choice, earlier: Choice[]): Nogood {
    const { levels } = this.trail;
    for (const choice of earlier) this.traced[choice >> 1] = 0;
    earlier.sort((a, b) => levels[b >> 1] - levels[a >> 1]);
    this.otherSteps += 2 * earlier.length;
    const spanned = new Set(earlier.map((choice) => levels[choice >> 1]));
    return { choices: [culprit, ...earlier], levels: spanned.size };
  }

  private fadeBlame(): void {
    this.blameUnit *= BLAME_GROWTH;
    if (this.blameUnit < BLAME_CEILING) return;
    for (const cell of this.openCells) this.blame[cell] /= BLAME_CEILING;
    this.blameUnit /= BLAME_CEILING;
  }
}

/** Counts the ways to finish `grid`, which it changes. */
export function searchGrid(grid: Grid, options: SearchOptions): Search {
  return new Searcher(grid).run(options);
}
