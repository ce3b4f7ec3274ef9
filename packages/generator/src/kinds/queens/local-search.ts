import type { Difficulty } from "@gridwright/core";
import type { Random } from "../../random.ts";
import { appearanceOf } from "./appearance.ts";
import { Grader } from "./grading.ts";
import type { Figure, Layout } from "./layout.ts";
import { Mutator } from "./mutator.ts";
import { areaOf } from "./shapes.ts";
import type { Style } from "./style.ts";

/** The most that one mutation may lose: while the grade is sought, and at the start of polishing. */
const SLACK = { seeking: 100, polishing: 30 };

/** A round is one mutation for each cell of the board. */
const SEEKING_ROUNDS = 12;

/** A layout that has not hardness this much by this round seldom reaches the upper grades. */
const PROMISE = { hardness: 60, round: 4 };

/** Polished for as long as a large board, small ones would all come out alike. */
const polishingRounds = (size: number) => Math.min(3 * (size - 4), 14);

/**
 * Improves a layout by local search. A mutation stays only if the reasoner still finishes the board, so the
 * board has one solution at every moment and never has to be repaired.
 */
export class LocalSearch {
  private readonly layout: Layout;
  private readonly difficulty: Difficulty;
  private readonly random: Random;
  private readonly mutator: Mutator;
  private readonly grader: Grader;
  private readonly appearance: () => number;

  constructor(layout: Layout, style: Style, difficulty: Difficulty, random: Random) {
    this.layout = layout;
    this.difficulty = difficulty;
    this.random = random;
    this.appearance = appearanceOf(layout, style);
    this.grader = new Grader(layout.regions, layout.columns, difficulty);
    this.mutator = new Mutator(layout, style, random);
  }

  /** Makes the layout a board of the grade, and gives its look; `null` if that fails. */
  run(): number | null {
    if (!this.seekGrade()) return null;
    this.polish();
    return this.hasFewDots() ? this.appearance() : null;
  }

  /** Moves among solvable boards, preferring the harder ones, until one has the grade. */
  private seekGrade(): boolean {
    const { layout, difficulty } = this;
    let grade = this.grader.grade();
    if (grade === null) return false;
    let score = this.appearance();
    let isPromising = difficulty === "easy" || difficulty === "medium";
    const round = layout.size * layout.size;
    for (let tries = 0; grade !== difficulty; tries++) {
      if (tries === round * (isPromising ? SEEKING_ROUNDS : PROMISE.round)) return false;
      if (!this.mutate()) continue;
      const trialGrade = this.grader.grade();
      if (trialGrade === null) {
        this.mutator.undo();
        continue;
      }
      const hardness = this.grader.hardness;
      const trialScore = this.appearance() + hardness;
      const isNearEnough = trialScore + this.random.below(SLACK.seeking) >= score;
      isPromising ||= hardness >= PROMISE.hardness;
      if (trialGrade === difficulty || isNearEnough) [grade, score] = [trialGrade, trialScore];
      else this.mutator.undo();
    }
    return true;
  }

  /** Keeps the mutations that hold the grade and look better, with a slack that falls to zero. */
  private polish(): void {
    const { layout } = this;
    const tries = polishingRounds(layout.size) * layout.size * layout.size;
    let look = this.appearance();
    for (let triesLeft = tries; triesLeft > 0; triesLeft--) {
      if (!this.mutate()) continue;
      const trialLook = this.appearance();
      const slack = this.random.below((SLACK.polishing * triesLeft) / tries);
      if (trialLook + slack >= look && this.grader.grade() === this.difficulty) look = trialLook;
      else this.mutator.undo();
    }
    // The backdrops may still show a mutation that was undone.
    layout.settle();
  }

  /** A one-cell region gives a queen away, so only an easy board may have any. */
  private hasFewDots(): boolean {
    const { size, regions } = this.layout;
    const dots = regions.filter((region) => areaOf(region) === 1).length;
    return dots <= (this.difficulty === "easy" ? 1 + (size >> 3) : 0);
  }

  /** The worse of two, so that the plain figures get the most tries. */
  private pickFigure(): Figure {
    const { figures } = this.layout;
    const first = figures[this.random.below(figures.length)];
    const second = figures[this.random.below(figures.length)];
    return first.worth <= second.worth ? first : second;
  }

  /** Makes a mutation that passes the quick tests, or else changes no figure. */
  private mutate(): boolean {
    if (!this.mutator.mutate(this.pickFigure())) return false;
    if (this.layout.settle() && !this.layout.backdropsAllowSwap()) return true;
    this.mutator.undo();
    return false;
  }
}
