import type { Filled } from "../grid/board.ts";
import type { Budget, Tally } from "./budget.ts";
import { Vsids } from "./vsids.ts";

/** `2 * variable + value` says that a variable is 0 or 1. Flipping the lowest bit negates it. */
export type Literal = number;

/** Literals of which one must hold. */
export type Clause = Literal[];

export const TRUE = 1;
const FALSE = -1;

/** Turns of the solver's inner loops that make one step of a budget. */
export const CDCL_WORK_PER_STEP = 7;

const NO_REASON = 2 ** 30;
const CONFLICTS_PER_RESTART = 100;
const FIRST_LEARNT_LIMIT = 2_000;
const LEARNT_LIMIT_GROWTH = 200;

/** The fewer decision levels a learnt clause spans (its LBD), the more useful it tends to be. */
interface Learnt {
  readonly clause: Clause;
  readonly span: number;
}

/**
 * Conflict-driven clause learning, with watched literals, VSIDS, saved phases and restarts.
 * A subclass supplies the rules that would be slow as clauses: it implies literals in `infer`, and
 * gives the clause behind one only when a conflict needs it.
 */
export abstract class CdclSolver {
  /** For each literal: `TRUE`, `FALSE`, or 0 while it is open. */
  protected readonly truth: Int8Array;
  protected readonly budget: Budget;
  /** The true literals, oldest first, and where each decision stands among them. */
  private readonly trail: Int32Array;
  private trailLength = 0;
  private propagated = 0;
  private readonly decisions: number[] = [];
  /** For each variable, how many decisions were in force when it was assigned. */
  private readonly levels: Int32Array;
  /** For each variable: the index of the clause that implied it, or `~rule` for a subclass's rule. */
  private readonly reasons: Int32Array;
  /** For each variable: 1 more than the value that it last held, or 0. */
  private readonly phases: Uint8Array;
  private readonly isSeen: Uint8Array;
  private readonly order: Vsids;
  /** For each literal, pairs of a clause's index and a literal of it that is likely to be true. */
  private readonly watches: (number[] | undefined)[];
  private readonly given: Clause[] = [];
  private clauses: Clause[] = [];
  private learnts: Learnt[] = [];
  private learntLimit = FIRST_LEARNT_LIMIT;
  private conflicts = 0;
  /** The decisions up to this level have a side that is already counted, so no jump undoes them. */
  private floor = 0;
  private isAtSolution = false;
  private isExhausted = false;

  constructor(variables: number, budget: Budget) {
    this.budget = budget;
    this.truth = new Int8Array(2 * variables);
    this.trail = new Int32Array(variables);
    this.levels = new Int32Array(variables);
    this.reasons = new Int32Array(variables);
    this.phases = new Uint8Array(variables);
    this.isSeen = new Uint8Array(variables);
    this.order = new Vsids(variables);
    this.watches = new Array(2 * variables).fill(undefined);
    budget.work += 10 * variables;
  }

  /** Implies what follows from a literal that has become true. Returns a false clause, if any. */
  protected abstract infer(literal: Literal): Clause | undefined;

  /** The clause by which `rule` implied `literal`, just after that literal has been unassigned. */
  protected abstract explain(literal: Literal, rule: number): Clause;

  /** Like `explain`, for a subclass that can answer while later literals are still assigned. */
  protected explainAnyTime?(literal: Literal, rule: number): Clause;

  /** The value to try first for a variable that has not had one. */
  protected abstract firstValue(variable: number): number;

  protected onAssign?(literal: Literal): void;
  protected onUnassign?(literal: Literal): void;

  /** Adds a clause before the search starts. Its literals must be distinct. */
  protected require(clause: Clause): void {
    if (clause.length > 1) {
      this.given.push(clause);
      this.watch(clause);
      this.budget.work += 30;
    } else if (clause.length === 0 || this.truth[clause[0]] === FALSE) this.isExhausted = true;
    else if (this.truth[clause[0]] === 0) this.assign(clause[0], NO_REASON);
  }

  /** Makes an open literal true. `rule` is any number from 0 up, which `explain` is given back. */
  protected imply(literal: Literal, rule: number): void {
    this.assign(literal, ~rule);
  }

  /** Goes on to the next solution: false if there is none, and `undefined` if the steps run out. */
  findNext(): boolean | undefined {
    if (this.isAtSolution) this.flipLastDecision();
    this.isAtSolution = false;
    while (!this.isExhausted) {
      if (this.budget.isSpent) return undefined;
      const conflict = this.propagate();
      if (conflict) this.recoverFrom(conflict);
      else if (this.trailLength < this.trail.length) this.decide();
      else {
        this.isAtSolution = true;
        return true;
      }
    }
    return false;
  }

  /** Adds solutions to the tally until it has enough, and says whether they were all that exist. */
  countInto(tally: Tally, board: { read(): Filled }): boolean {
    let found = this.findNext();
    while (found && tally.addSolution(board)) found = this.findNext();
    return found === false;
  }

  private decide(): void {
    let variable: number;
    do {
      variable = this.order.takeTop();
      this.budget.work += 15;
    } while (this.truth[2 * variable] !== 0);
    const phase = this.phases[variable];
    this.decisions.push(this.trailLength);
    this.assign(2 * variable + (phase ? phase - 1 : this.firstValue(variable)), NO_REASON);
  }

  private assign(literal: Literal, reason: number): void {
    this.truth[literal] = TRUE;
    this.truth[literal ^ 1] = FALSE;
    this.levels[literal >> 1] = this.decisions.length;
    this.reasons[literal >> 1] = reason;
    this.trail[this.trailLength++] = literal;
    this.onAssign?.(literal);
  }

  private unassignLast(): Literal {
    const literal = this.trail[--this.trailLength];
    this.truth[literal] = 0;
    this.truth[literal ^ 1] = 0;
    this.phases[literal >> 1] = 1 + (literal & 1);
    this.order.add(literal >> 1);
    this.budget.work += 3;
    this.onUnassign?.(literal);
    return literal;
  }

  private backjump(level: number): void {
    if (this.decisions.length <= level) return;
    while (this.trailLength > this.decisions[level]) this.unassignLast();
    this.decisions.length = level;
    this.propagated = this.trailLength;
  }

  private flipLastDecision(): void {
    this.isExhausted = this.decisions.length === 0;
    if (this.isExhausted) return;
    this.floor = this.decisions.length - 1;
    const decision = this.trail[this.decisions[this.floor]];
    this.backjump(this.floor);
    this.assign(decision ^ 1, NO_REASON);
  }

  private propagate(): Clause | undefined {
    while (this.propagated < this.trailLength) {
      const literal = this.trail[this.propagated++];
      const conflict = this.infer(literal) ?? this.visitWatchers(literal ^ 1);
      if (conflict) return conflict;
    }
    return undefined;
  }

  private recoverFrom(conflict: Clause): void {
    const { levels } = this;
    // A subclass may notice a conflict some decisions after its last cause.
    let latest = this.floor;
    for (const literal of conflict) latest = Math.max(latest, levels[literal >> 1]);
    this.backjump(latest);
    if (latest === this.floor) {
      this.flipLastDecision();
      return;
    }
    const [asserted, ...causes] = this.analyse(conflict);
    const needed = causes.filter((literal) => !this.isRedundant(literal));
    for (const literal of causes) this.isSeen[literal >> 1] = 0;
    needed.sort((first, second) => levels[second >> 1] - levels[first >> 1]);
    this.budget.work += 200 + 30 * causes.length;
    this.backjump(Math.max(needed.length > 0 ? levels[needed[0] >> 1] : 0, this.floor));
    this.assign(asserted, needed.length > 0 ? this.learn([asserted, ...needed]) : NO_REASON);
    this.order.decay();
    if (++this.conflicts % CONFLICTS_PER_RESTART === 0) this.restart();
  }

  /** Resolves a conflict back to its first unique implication point, which comes first. */
  private analyse(conflict: Clause): Clause {
    const { isSeen, levels } = this;
    const learnt = [0];
    let pending = 0;
    for (let clause = conflict; ; ) {
      this.budget.work += 8 + 2 * clause.length;
      for (let index = 0; index < clause.length; index++) {
        const variable = clause[index] >> 1;
        if (isSeen[variable] || levels[variable] === 0 || !this.truth[clause[index]]) continue;
        isSeen[variable] = 1;
        this.order.bump(variable);
        if (levels[variable] === this.decisions.length) pending++;
        else learnt.push(clause[index]);
      }
      let literal: Literal;
      do literal = this.unassignLast();
      while (!isSeen[literal >> 1]);
      isSeen[literal >> 1] = 0;
      learnt[0] = literal ^ 1;
      if (--pending === 0) return learnt;
      const reason = this.reasons[literal >> 1];
      clause = reason >= 0 ? this.clauses[reason] : this.explain(literal, ~reason);
    }
  }

  /** Whether the other literals of the clause being learnt already make this one false. */
  private isRedundant(literal: Literal): boolean {
    const reason = this.reasons[literal >> 1];
    if (reason === NO_REASON) return false;
    const clause = reason >= 0 ? this.clauses[reason] : this.explainAnyTime?.(literal ^ 1, ~reason);
    return clause?.every((other) => this.isSeen[other >> 1] || !this.levels[other >> 1]) ?? false;
  }

  private learn(clause: Clause): number {
    const span = new Set(clause.map((literal) => this.levels[literal >> 1])).size;
    this.learnts.push({ clause, span });
    return this.watch(clause);
  }

  /** Starts afresh from what was learnt, and forgets the worse half of that if there is much. */
  private restart(): void {
    this.backjump(this.floor);
    if (this.learnts.length < this.learntLimit) return;
    this.learntLimit += LEARNT_LIMIT_GROWTH;
    const bestFirst = this.learnts.reverse().sort((first, second) => first.span - second.span);
    this.learnts = bestFirst.slice(0, bestFirst.length / 2).reverse();
    this.clauses = [];
    this.watches.fill(undefined);
    for (const clause of this.given) this.watch(clause);
    for (const { clause } of this.learnts) this.watch(clause);
    // The clauses have new indexes. Nothing at or below the floor needs its reason again.
    this.reasons.fill(NO_REASON);
    this.budget.work += 30 * this.clauses.length + this.watches.length;
  }

  private watch(clause: Clause): number {
    const index = this.clauses.push(clause) - 1;
    this.addWatch(clause[0], index, clause[1]);
    this.addWatch(clause[1], index, clause[0]);
    return index;
  }

  private addWatch(literal: Literal, clauseIndex: number, blocker: Literal): void {
    this.watches[literal] ??= [];
    this.watches[literal].push(clauseIndex, blocker);
  }

  /** Each clause that watches a false literal finds another to watch, or implies its last one. */
  private visitWatchers(falsified: Literal): Clause | undefined {
    const { truth } = this;
    const watches = this.watches[falsified];
    if (!watches) return undefined;
    this.budget.work += 6 + (watches.length >> 1);
    for (let index = watches.length - 2; index >= 0; index -= 2) {
      if (truth[watches[index + 1]] === TRUE) continue;
      const clause = this.clauses[watches[index]];
      const other = clause[0] === falsified ? clause[1] : clause[0];
      watches[index + 1] = other;
      if (truth[other] === TRUE) continue;
      let spare = 2;
      while (spare < clause.length && truth[clause[spare]] === FALSE) spare++;
      this.budget.work += 8 + (spare >> 1);
      clause[0] = other;
      if (spare === clause.length) {
        clause[1] = falsified;
        if (truth[other] === FALSE) return clause;
        this.assign(other, watches[index]);
        continue;
      }
      clause[1] = clause[spare];
      clause[spare] = falsified;
      this.addWatch(clause[1], watches[index], other);
      watches[index] = watches[watches.length - 2];
      watches[index + 1] = watches[watches.length - 1];
      watches.pop();
      watches.pop();
    }
    return undefined;
  }
}
