import { DIFFICULTIES, type Difficulty } from "@gridwright/core";
import { Reasoning } from "@gridwright/core/internal/queens";
import type { Random } from "../../random.ts";
import type { Collage, Figure } from "./collage.ts";
import { Eye } from "./eye.ts";
import { Scissors } from "./scissors.ts";
import { areaOf } from "./shapes.ts";
import type { Style } from "./style.ts";

/** The rungs of the ladder that each grade may use. No board of ours needs a what-if. */
const RUNGS: Record<Difficulty, number> = { easy: 2, medium: 3, hard: 4, expert: 5 };

/** What a step of each rung says of how near a board is to the upper grades, in points of look. */
const RESISTANCE = [0, 0, 20, 400];

/** The most that one cut may lose: while the grade is sought, and at the start of polishing. */
const SLACK = { seeking: 100, polishing: 30 };

/** A round is one cut for each cell of the board. */
const SEEKING_ROUNDS = 12;

/** A layout that has not resisted this much by this round seldom reaches the upper grades. */
const PROMISE = { resistance: 60, round: 4 };

/** Polished for as long as a large board, small ones would all come out alike. */
const polishingRounds = (size: number) => Math.min(3 * (size - 4), 14);

let sharedReasoning: Reasoning | undefined;

/**
 * Improves a collage cut by cut. A cut stays only if the reasoner still finishes the board, so the
 * board has one solution at every moment and never has to be repaired.
 */
export class Designer {
  private readonly collage: Collage;
  private readonly difficulty: Difficulty;
  private readonly random: Random;
  private readonly scissors: Scissors;
  private readonly eye: Eye;
  private readonly reasoning: Reasoning;

  constructor(collage: Collage, style: Style, difficulty: Difficulty, random: Random) {
    sharedReasoning ??= new Reasoning();
    this.reasoning = sharedReasoning;
    this.collage = collage;
    this.difficulty = difficulty;
    this.random = random;
    this.eye = new Eye(collage, style);
    this.scissors = new Scissors(collage, style, random);
  }

  /** Makes the collage a board of the grade, and gives its look; `null` if that fails. */
  run(): number | null {
    if (!this.seekGrade()) return null;
    this.polish();
    return this.hasFewDots() ? this.eye.look() : null;
  }

  /** Wanders among solvable boards, drawn to those that resist, until one has the grade. */
  private seekGrade(): boolean {
    const { collage, difficulty } = this;
    let grade = this.grade();
    if (grade === null) return false;
    let score = this.eye.look();
    let isPromising = RUNGS[difficulty] <= RUNGS.medium;
    const round = collage.size * collage.size;
    for (let cuts = 0; grade !== difficulty; cuts++) {
      if (cuts === round * (isPromising ? SEEKING_ROUNDS : PROMISE.round)) return false;
      if (!this.cut()) continue;
      const trialGrade = this.grade();
      if (trialGrade === null) {
        this.scissors.undo();
        continue;
      }
      const resistance = this.resistance();
      const trialScore = this.eye.look() + resistance;
      const isNearEnough = trialScore + this.random.below(SLACK.seeking) >= score;
      isPromising ||= resistance >= PROMISE.resistance;
      if (trialGrade === difficulty || isNearEnough) [grade, score] = [trialGrade, trialScore];
      else this.scissors.undo();
    }
    return true;
  }

  /** Keeps the cuts that hold the grade and look better, with a slack that dwindles to none. */
  private polish(): void {
    const { collage } = this;
    const cuts = polishingRounds(collage.size) * collage.size * collage.size;
    let look = this.eye.look();
    for (let cutsLeft = cuts; cutsLeft > 0; cutsLeft--) {
      if (!this.cut()) continue;
      const trialLook = this.eye.look();
      const slack = this.random.below((SLACK.polishing * cutsLeft) / cuts);
      if (trialLook + slack >= look && this.grade() === this.difficulty) look = trialLook;
      else this.scissors.undo();
    }
    // The backdrops may still show a cut that was undone.
    collage.settle();
  }

  /** A one-cell region gives a queen away, so only an easy board may have any. */
  private hasFewDots(): boolean {
    const { size, pieces } = this.collage;
    const dots = pieces.filter(({ cells }) => areaOf(cells) === 1).length;
    return dots <= (this.difficulty === "easy" ? 1 + (size >> 3) : 0);
  }

  /** The worse of two, so that the plain figures get the most tries. */
  private pickFigure(): Figure {
    const first = this.random.pick(this.collage.figures);
    const second = this.random.pick(this.collage.figures);
    return first.worth <= second.worth ? first : second;
  }

  /** Makes a cut that passes the quick tests, or else changes no figure. */
  private cut(): boolean {
    if (!this.scissors.recut(this.pickFigure())) return false;
    if (this.collage.settle() && !this.collage.backdropsAllowSwap()) return true;
    this.scissors.undo();
    return false;
  }

  /** `null` if the board is harder than was ordered, or has several solutions. */
  private grade(): Difficulty | null {
    const { collage, reasoning, difficulty } = this;
    collage.paint(reasoning.board.regionOf);
    reasoning.board.openAll(collage.size);
    const grade = reasoning.finish(RUNGS[difficulty]);
    return grade && DIFFICULTIES.indexOf(grade) <= DIFFICULTIES.indexOf(difficulty) ? grade : null;
  }

  private resistance(): number {
    const { uses } = this.reasoning;
    let resistance = 0;
    for (let rung = 0; rung < RESISTANCE.length; rung++)
      resistance += RESISTANCE[rung] * uses[rung];
    return resistance;
  }
}
