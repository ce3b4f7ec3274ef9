import { ActivityHeap } from "./activity.ts";
import type { Budget } from "./budget.ts";
import type { Neighbours } from "./graph.ts";
import { type Clause, Propagator, refused, TRUE, taken } from "./propagator.ts";

const CONFLICTS_PER_RESTART = 100;
const FIRST_LESSON_LIMIT = 2_000;
const LESSON_LIMIT_GROWTH = 200;

/** A learnt clause. The fewer decisions it spans, the more useful it tends to be. */
interface Lesson {
  readonly clause: Clause;
  readonly span: number;
}

/** An exact search that learns a clause from each dead end, and so never meets it twice. */
export class LearningSearch {
  private readonly colours: number;
  private readonly budget: Budget;
  private readonly state: Propagator;
  private readonly rules: readonly Clause[];
  private readonly heap: ActivityHeap;
  private readonly isSeen: Uint8Array;
  private readonly wasTaken: Uint8Array;
  private lessons: Lesson[] = [];
  private lessonLimit = FIRST_LESSON_LIMIT;
  private conflicts = 0;

  /** Clauses of one literal must not contradict one another. */
  constructor(neighbours: Neighbours, colours: number, clauses: Clause[], budget: Budget) {
    const choices = neighbours.length * colours;
    this.colours = colours;
    this.budget = budget;
    this.heap = new ActivityHeap(choices);
    this.isSeen = new Uint8Array(choices);
    this.wasTaken = new Uint8Array(choices).fill(1);
    this.rules = clauses.filter(({ length }) => length > 1);
    this.state = new Propagator(neighbours, colours, budget);
    this.state.load(this.rules);
    for (const clause of clauses) {
      if (clause.length === 1 && !this.state.truth[clause[0]]) this.state.force(clause);
    }
  }

  /** Goes on to a colouring, to `null` if there is none, or to `undefined` when steps run out. */
  run(): number[] | null | undefined {
    const { state } = this;
    while (!this.budget.isSpent) {
      const conflict = state.propagate();
      if (conflict) {
        if (state.decisions.length === 0) return null;
        this.learnFrom(conflict);
        if (++this.conflicts % CONFLICTS_PER_RESTART === 0) this.restart();
      } else if (!this.decide()) return this.colouring();
    }
    return undefined;
  }

  private decide(): boolean {
    while (!this.heap.isEmpty) {
      const choice = this.heap.takeTop();
      this.budget.work += 15;
      if (this.state.truth[taken(choice)] !== 0) continue;
      this.state.decide(this.wasTaken[choice] ? taken(choice) : refused(choice));
      return true;
    }
    return false;
  }

  private colouring(): number[] {
    const choices = [...this.isSeen.keys()];
    const chosen = choices.filter((choice) => this.state.truth[taken(choice)] === TRUE);
    return chosen.map((choice) => choice % this.colours);
  }

  private learnFrom(conflict: Clause): void {
    const { levels } = this.state;
    const [turned, ...causes] = this.causesOf(conflict);
    const needed = causes.filter((literal) => !this.isImplied(literal >> 1));
    for (const literal of causes) this.isSeen[literal >> 1] = 0;
    needed.sort((first, second) => levels[second >> 1] - levels[first >> 1]);
    const clause = [turned, ...needed];
    const span = new Set(needed.map((literal) => levels[literal >> 1])).size;
    if (needed.length > 0) this.lessons.push({ clause, span });
    this.budget.work += 200 + 30 * causes.length;
    this.backjump(needed.length > 0 ? levels[needed[0] >> 1] : 0);
    this.state.force(clause);
    this.heap.decay();
  }

  /** Traces a conflict back until one literal of the latest decision is left, which comes first. */
  private causesOf(conflict: Clause): Clause {
    const { state, isSeen } = this;
    const causes = [0];
    let pending = 0;
    let place = state.trailLength;
    for (let clause = conflict, from = 0; ; from = 1) {
      this.budget.work += 8 + 2 * clause.length;
      for (let index = from; index < clause.length; index++) {
        const choice = clause[index] >> 1;
        if (isSeen[choice] || state.levels[choice] === 0) continue;
        isSeen[choice] = 1;
        this.heap.bump(choice);
        if (state.levels[choice] === state.decisions.length) pending++;
        else causes.push(clause[index]);
      }
      do place--;
      while (!isSeen[state.trail[place] >> 1]);
      isSeen[state.trail[place] >> 1] = 0;
      if (--pending === 0) break;
      clause = state.reasonFor(state.trail[place] >> 1);
    }
    causes[0] = state.trail[place] ^ 1;
    return causes;
  }

  /** Whether the other causes already force this one. */
  private isImplied(choice: number): boolean {
    const { state } = this;
    if (state.trail[state.decisions[state.levels[choice] - 1]] >> 1 === choice) return false;
    const isKnown = (literal: number) => this.isSeen[literal >> 1] || !state.levels[literal >> 1];
    return state.reasonFor(choice).every(isKnown);
  }

  private backjump(level: number): void {
    const { state } = this;
    if (state.decisions.length <= level) return;
    for (let place = state.decisions[level]; place < state.trailLength; place++) {
      const literal = state.trail[place];
      this.wasTaken[literal >> 1] = 1 - (literal & 1);
      this.heap.add(literal >> 1);
    }
    this.budget.work += 3 * (state.trailLength - state.decisions[level]);
    state.undoTo(level);
  }

  /** Starts afresh from what was learnt, and forgets the worse half of that if there is much. */
  private restart(): void {
    this.backjump(0);
    if (this.lessons.length < this.lessonLimit) return;
    this.lessonLimit += LESSON_LIMIT_GROWTH;
    const bestFirst = this.lessons.reverse().sort((first, second) => first.span - second.span);
    this.lessons = bestFirst.slice(0, bestFirst.length / 2).reverse();
    this.state.load([...this.rules, ...this.lessons.map(({ clause }) => clause)]);
  }
}
