import { DIFFICULTIES, type Difficulty, gradeFromUses, type Ladder } from "./grade.ts";
import { StepRecorder } from "./recorder.ts";
import type { ReasoningState, Strategy } from "./strategy.ts";

interface LoopOptions<State> {
  readonly liftAt: Ladder["liftAt"];
  /** A quicker way to take every easy step, for grading. It returns false at a contradiction. */
  takeEasySteps?(state: State): boolean;
}

/** Takes the easiest step available, again and again, with words or without. */
export class TechniqueLoop<State extends ReasoningState = ReasoningState> {
  readonly ladder: Ladder;
  readonly strategies: readonly Strategy<State>[];
  /** How often the last `run` used each strategy. */
  readonly uses: Int32Array;
  private readonly options: LoopOptions<State>;
  /** For each grade, how many strategies are of that grade or an easier one. */
  private readonly counts: readonly number[];
  /** The house in which `use` last found a step. */
  private house = 0;

  /** At most 29 strategies, easiest first. */
  constructor(strategies: readonly Strategy<State>[], options: LoopOptions<State>) {
    const techniques = strategies.map(({ name, title, grade }) => ({ name, title, grade }));
    this.ladder = { techniques, liftAt: options.liftAt };
    this.strategies = strategies;
    this.uses = new Int32Array(strategies.length);
    this.options = options;
    this.counts = DIFFICULTIES.map(
      (_, level) => strategies.filter(({ grade }) => DIFFICULTIES.indexOf(grade) <= level).length,
    );
  }

  /** How many strategies are of this grade or an easier one. */
  countUpTo(ceiling: Difficulty): number {
    return this.counts[DIFFICULTIES.indexOf(ceiling)];
  }

  /** Goes as far as the first `count` strategies lead, and says whether that solves the board. */
  run(state: State, count = this.strategies.length): boolean {
    const { uses } = this;
    const easyCount = this.counts[0];
    const { takeEasySteps } = this.options;
    // Easy steps lead to the same state in any order, so they are taken many at a time.
    uses.fill(0);
    while (!takeEasySteps || takeEasySteps(state)) {
      if (state.isSolved()) return true;
      for (let index = takeEasySteps ? easyCount : 0, steps = 0; steps === 0; index++) {
        if (index >= count || (index === 1 && state.isBroken())) return false;
        steps = this.use(state, index, index < easyCount);
        uses[index] += steps;
      }
    }
    return false;
  }

  /** The board's grade, or `null` if the first `count` strategies do not solve it. */
  grade(state: State, count?: number): Difficulty | null {
    return this.run(state, count) ? gradeFromUses(this.ladder, this.uses) : null;
  }

  /** The grade of the steps in `uses`, or `null` if it is above `ceiling`. */
  lastGrade(ceiling: Difficulty): Difficulty | null {
    const grade = gradeFromUses(this.ladder, this.uses);
    return DIFFICULTIES.indexOf(grade) <= DIFFICULTIES.indexOf(ceiling) ? grade : null;
  }

  /** The grade of a solve whose steps used these techniques. */
  gradeOf(techniques: readonly string[]): Difficulty {
    const usesOf = ({ name }: Strategy<State>) => techniques.filter((used) => used === name).length;
    return gradeFromUses(this.ladder, this.strategies.map(usesOf));
  }

  /** Applies one strategy to one house, and returns the step in words if it makes one. */
  stepAt(state: State, technique: string, house: number): StepRecorder | null {
    const recorder = new StepRecorder();
    state.observer = recorder;
    const isUsed = this.strategies.find(({ name }) => name === technique)?.apply(state, house);
    state.observer = null;
    return isUsed ? Object.assign(recorder, { technique, house }) : null;
  }

  /** Takes the easiest step of the first `count` strategies. Returns its strategy's index, or -1. */
  takeEasiest(state: State, count = this.strategies.length): number {
    for (let index = 0; index < count; index++) if (this.use(state, index) > 0) return index;
    return -1;
  }

  /** The step of `takeEasiest`, in words. */
  step(state: State, count = this.strategies.length): StepRecorder | null {
    const recorder = new StepRecorder();
    state.observer = recorder;
    const used = this.strategies[this.takeEasiest(state, count)];
    state.observer = null;
    return used ? Object.assign(recorder, { technique: used.name, house: this.house }) : null;
  }

  /** The steps of `run`, one at a time. They stop at a contradiction. */
  *steps(state: State): Generator<StepRecorder> {
    while (!state.findContradiction() && !state.isSolved()) {
      const step = this.step(state);
      if (!step) return;
      yield step;
    }
  }

  /** Takes one step of a strategy, or with `sweep` all that one pass finds, and counts them. */
  use(state: State, index: number, sweep = false): number {
    const strategy = this.strategies[index];
    this.house = 0;
    if (strategy.scope === "board") return strategy.apply(state, 0) ? 1 : 0;
    if (strategy.isIdle?.(state)) return 0;
    const { unread, houseCount } = state;
    const bit = 1 << index;
    let house = state.firstHouse ?? 0;
    let steps = 0;
    for (let left = houseCount; left > 0; left--) {
      if (unread === undefined || unread[house] & bit) {
        while (strategy.apply(state, house)) {
          this.house = house;
          steps++;
          if (!sweep || state.isBroken()) return steps;
        }
        if (unread !== undefined) unread[house] &= ~bit;
      }
      house = house + 1 === houseCount ? 0 : house + 1;
    }
    return steps;
  }
}
