import { DIFFICULTIES, type Difficulty } from "@gridwright/core";
import { Reasoning } from "@gridwright/core/internal/queens";
import type { Random } from "../../random.ts";
import type { Collage, Figure } from "./collage.ts";
import { Scissors } from "./scissors.ts";
import { areaOf } from "./shapes.ts";
import type { Style } from "./style.ts";

/** On the scale of a figure's worth. */
const LOOK = { twin: 14, strayStroke: -2, backdropCell: 3 };

/**
 * What a step of each technique adds to a board's score, up to `enough`. It leads the search
 * towards the grade, and past boards that only just scrape into it.
 */
const EFFORT: Record<Difficulty, { perStep: readonly number[]; enough: number }> = {
  easy: { perStep: [0, 4, 0, 0, 0, 0], enough: 12 },
  medium: { perStep: [0, 0, 6, 0, 0, 0], enough: 18 },
  hard: { perStep: [0, 0, 1, 14, 14, 0], enough: 30 },
  expert: { perStep: [0, 0, 1, 14, 18, 40], enough: 64 },
};

/** Cuts tried for each cell of the board: always, and at most. */
const CUTS = { least: 8, most: 24 };

const UNSOLVED = -1;

let reasoning: Reasoning | undefined;

/**
 * Improves a collage cut by cut. A cut stays only if the reasoner still finishes the board within
 * the grade, so the board has one solution at every moment, and never has to be repaired.
 */
export class Designer {
  private readonly collage: Collage;
  private readonly difficulty: Difficulty;
  private readonly random: Random;
  private readonly scissors: Scissors;
  private look = 0;
  private effort = 0;
  private grade: Difficulty | null = null;
  private gradeOfTrial: Difficulty | null = null;

  constructor(collage: Collage, style: Style, difficulty: Difficulty, random: Random) {
    this.collage = collage;
    this.difficulty = difficulty;
    this.random = random;
    this.scissors = new Scissors(collage, style, random);
  }

  /** Whether the collage could be made into a board of the grade. */
  run(): boolean {
    const { size } = this.collage;
    this.look = this.measureLook();
    this.effort = this.measureEffort();
    this.grade = this.gradeOfTrial;
    if (this.effort === UNSOLVED) return false;
    for (let round = 1; round <= CUTS.most; round++) {
      for (let cut = 0; cut < size * size; cut++) this.tryCut();
      if (round >= CUTS.least && this.isFinished()) return true;
    }
    return false;
  }

  private isFinished(): boolean {
    const { size, figures, backdrops } = this.collage;
    // The backdrops may still show a cut that was undone.
    this.collage.settle();
    const dots = [...figures, ...backdrops].filter(({ cells }) => areaOf(cells) === 1).length;
    const dotsAllowed = this.difficulty === "easy" ? 1 + (size >> 3) : 0;
    return this.grade === this.difficulty && dots <= dotsAllowed;
  }

  /** The worse of two, so that the plain figures get the most tries. */
  private pickFigure(): Figure {
    const first = this.random.pick(this.collage.figures);
    const second = this.random.pick(this.collage.figures);
    return first.worth <= second.worth ? first : second;
  }

  private tryCut(): void {
    if (!this.scissors.recut(this.pickFigure())) return;
    if (!(this.collage.settle() && this.keepIfBetter())) this.scissors.undo();
  }

  private keepIfBetter(): boolean {
    const score = this.look + this.effort;
    const look = this.measureLook();
    // The reasoner is the costly part, so it is asked only when its answer could matter.
    if (look + EFFORT[this.difficulty].enough <= score) return false;
    const effort = this.measureEffort();
    if (effort === UNSOLVED || look + effort < score) return false;
    this.look = look;
    this.effort = effort;
    this.grade = this.gradeOfTrial;
    return true;
  }

  private measureLook(): number {
    const { collage } = this;
    let look = LOOK.strayStroke * collage.strayStrokes();
    for (const figure of collage.figures) {
      look += figure.worth + (figure.twin?.twin === figure ? LOOK.twin : 0);
    }
    for (const { cells } of collage.backdrops) {
      look += LOOK.backdropCell * Math.min(areaOf(cells), collage.size);
    }
    return look;
  }

  private measureEffort(): number {
    reasoning ??= new Reasoning();
    const { board, uses } = reasoning;
    this.collage.paint(board.regionOf);
    board.openAll(this.collage.size);
    uses.fill(0);
    const grade = reasoning.finish(this.difficulty);
    this.gradeOfTrial = grade;
    if (!grade || DIFFICULTIES.indexOf(grade) > DIFFICULTIES.indexOf(this.difficulty))
      return UNSOLVED;
    const { perStep, enough } = EFFORT[this.difficulty];
    let effort = 0;
    for (let rung = 0; rung < uses.length; rung++) effort += perStep[rung] * uses[rung];
    return Math.min(effort, enough);
  }
}
