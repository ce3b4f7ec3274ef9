import type { Budget } from "./budget.ts";
import type { Neighbours } from "./graph.ts";

/**
 * A choice, `node * colours + colour`, gives a node a colour. Literal `2 * choice` says that it is
 * taken and the next literal that it is not. A clause is literals of which one must hold.
 */
export type Clause = number[];

export const taken = (choice: number) => 2 * choice;
export const refused = (choice: number) => 2 * choice + 1;

export const TRUE = 1;
const FALSE = -1;

/** Works out what follows from some choices: by the edges, and by clauses with two watches each. */
export class Propagator {
  /** For each literal: `TRUE`, `FALSE`, or 0 while it is open. */
  readonly truth: Int8Array;
  /** The true literals, oldest first. */
  readonly trail: Int32Array;
  trailLength = 0;
  /** For each choice, how many decisions were in force when it was settled. */
  readonly levels: Int32Array;
  /** Where each decision stands on the trail. */
  readonly decisions: number[] = [];
  private readonly neighbours: Neighbours;
  private readonly colours: number;
  private readonly budget: Budget;
  private clauses: Clause[] = [];
  /** For each literal, pairs of a clause's index and a literal of it that is likely to be true. */
  private readonly watches: (number[] | undefined)[];
  /** For each choice: the index of the clause that forced it, or `~literal` of a rival choice. */
  private readonly reasons: Int32Array;
  private readonly rivalry: Clause = [0, 0];
  private propagated = 0;

  constructor(neighbours: Neighbours, colours: number, budget: Budget) {
    const choices = neighbours.length * colours;
    this.neighbours = neighbours;
    this.colours = colours;
    this.budget = budget;
    this.truth = new Int8Array(2 * choices);
    this.trail = new Int32Array(choices);
    this.levels = new Int32Array(choices);
    this.reasons = new Int32Array(choices);
    this.watches = new Array(2 * choices).fill(undefined);
    budget.work += 10 * choices;
  }

  /** Starts again with these clauses. No decision may be in force. */
  load(clauses: readonly Clause[]): void {
    this.clauses = [];
    this.watches.fill(undefined);
    for (const clause of clauses) this.watch(clause);
    this.propagated = 0;
    this.budget.work += 30 * clauses.length + this.watches.length;
  }

  /** Adds a clause whose literals are all false but the first, and makes that true. */
  force(clause: Clause): void {
    this.settle(clause[0], clause.length > 1 ? this.watch(clause) : 0);
  }

  decide(literal: number): void {
    this.decisions.push(this.trailLength);
    this.settle(literal, 0);
  }

  /** Why a choice was settled: a clause with its literal first. Good until the next call. */
  reasonFor(choice: number): Clause {
    const reason = this.reasons[choice];
    return reason >= 0 ? this.clauses[reason] : this.notBoth(taken(choice), ~reason);
  }

  undoTo(level: number): void {
    while (this.trailLength > this.decisions[level]) {
      const literal = this.trail[--this.trailLength];
      this.truth[literal] = 0;
      this.truth[literal ^ 1] = 0;
    }
    this.decisions.length = level;
    this.propagated = this.trailLength;
  }

  /** Returns a clause that has become false, if any does. */
  propagate(): Clause | undefined {
    while (this.propagated < this.trailLength) {
      const literal = this.trail[this.propagated++];
      const conflict =
        (literal & 1 ? undefined : this.refuseRivals(literal >> 1)) ?? this.visit(literal ^ 1);
      if (conflict) return conflict;
    }
    return undefined;
  }

  private notBoth(first: number, second: number): Clause {
    this.rivalry[0] = first ^ 1;
    this.rivalry[1] = second ^ 1;
    return this.rivalry;
  }

  private settle(literal: number, reason: number): void {
    this.truth[literal] = TRUE;
    this.truth[literal ^ 1] = FALSE;
    this.levels[literal >> 1] = this.decisions.length;
    this.reasons[literal >> 1] = reason;
    this.trail[this.trailLength++] = literal;
  }

  /** The node's other colours go, and so does this colour at its neighbours. */
  private refuseRivals(choice: number): Clause | undefined {
    const { colours } = this;
    const colour = choice % colours;
    const others = this.neighbours[(choice - colour) / colours];
    this.budget.work += colours + others.length;
    for (let rival = choice - colour; rival < choice - colour + colours; rival++) {
      if (rival !== choice && !this.refuse(rival, choice)) return this.rivalry;
    }
    for (let index = 0; index < others.length; index++) {
      if (!this.refuse(others[index] * colours + colour, choice)) return this.rivalry;
    }
    return undefined;
  }

  private refuse(rival: number, choice: number): boolean {
    const truth = this.truth[taken(rival)];
    if (truth === 0) this.settle(refused(rival), ~taken(choice));
    if (truth === TRUE) this.notBoth(taken(rival), taken(choice));
    return truth !== TRUE;
  }

  private watch(clause: Clause): number {
    const index = this.clauses.push(clause) - 1;
    this.addWatch(clause[0], index, clause[1]);
    this.addWatch(clause[1], index, clause[0]);
    return index;
  }

  private addWatch(literal: number, clauseIndex: number, blocker: number): void {
    this.watches[literal] ??= [];
    this.watches[literal].push(clauseIndex, blocker);
  }

  /** Each clause that watches a false literal finds another to watch, or forces its last one. */
  private visit(falsified: number): Clause | undefined {
    const { truth } = this;
    const watches = this.watches[falsified];
    if (!watches) return undefined;
    this.budget.work += 6 + watches.length / 2;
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
        this.settle(other, watches[index]);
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
