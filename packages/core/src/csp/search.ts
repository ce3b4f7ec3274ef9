import { tieBreaker } from "../solving/random.ts";
import type { Network } from "./network.ts";
import { chooseVariable, leastConstrainingFirst, mostFailingVariable } from "./ordering.ts";
import { NONE } from "./store.ts";
import type { Heuristics, SearchStatistics } from "./types.ts";

const NODE_WORK = 8;
/** Backtracks before the first restart. Each run may take a little more than the one before. */
const FIRST_CUTOFF = 50;
const CUTOFF_GROWTH = 1.2;

type Move = "assign" | "backtrack" | "solution" | "end";

/** A variable that the search has branched on, and the state to which each of its values returns. */
interface Branch {
  readonly literals: readonly number[];
  readonly trailLength: number;
  readonly assignedCount: number;
  tried: number;
  isInForce: boolean;
}

/**
 * Depth-first search, one move at a time.
 *
 * With no inference it still checks forward, but only to know which values are legal: it tries the
 * illegal ones too, reports no pruning, and meets an emptied domain only when it gets there. That
 * is plain backtracking, node for node, and it lets the orderings count legal values.
 */
export class Search {
  readonly network: Network;
  /** The literal that the latest move tried or took back. */
  literal = NONE;
  /** The variable at which the latest assignment failed, or `NONE`. */
  conflict = NONE;
  /** The part of the trail that holds the latest move's prunings. */
  prunedFrom = 0;
  prunedTo = 0;
  /** Told of each variable that is chosen, with its literals in the order of trial. */
  onBranch?: (variable: number, literals: readonly number[]) => void;
  private readonly heuristics: Required<Heuristics>;
  private readonly branches: Branch[] = [];
  /** With no inference, each variable's literals after node consistency. */
  private unpruned: readonly (readonly number[])[] | undefined;
  private canDescend: boolean;
  private gaveUp = false;
  private nodes = 0;
  private rejected = 0;
  private backtracks = 0;
  private prunings: number;
  private cutoff = FIRST_CUTOFF;
  /** The count of backtracks at which to unwind the whole search. */
  private restartAt: number;
  private hasRestarted = false;
  /** This run has skipped a value, so its end proves nothing. */
  private isCutShort = false;
  private readonly randomBelow = tieBreaker();

  constructor(network: Network, heuristics: Required<Heuristics>, restarts: boolean) {
    this.restartAt = restarts ? FIRST_CUTOFF : Infinity;
    this.network = network;
    this.heuristics = heuristics;
    network.enforceNodeConsistency();
    this.prunedTo = network.store.trailLength;
    this.conflict = network.store.emptied;
    if (this.conflict === NONE) this.inferAtRoot();
    this.prunings = this.prunedTo;
    this.canDescend = this.conflict === NONE;
  }

  get depth(): number {
    return this.branches.length;
  }

  get statistics(): SearchStatistics {
    const { nodes, rejected, backtracks, prunings, gaveUp } = this;
    return {
      nodes,
      rejected,
      backtracks,
      prunings,
      steps: this.network.store.budget.steps,
      gaveUp,
    };
  }

  /** Goes on to the next solution, which the store then holds, and says whether there was one. */
  findNext(): boolean {
    for (;;) {
      const move = this.advance();
      if (move === "solution" || move === "end") return move === "solution";
    }
  }

  advance(): Move {
    const { branches } = this;
    const { store } = this.network;
    if (this.canDescend) {
      // Inference that ran out of steps may have left a constraint unchecked.
      if (store.budget.isSpent) return this.giveUp();
      this.canDescend = false;
      const variable = this.hasRestarted
        ? mostFailingVariable(this.network)
        : chooseVariable(this.network, this.heuristics);
      if (variable === NONE) {
        // A later run would meet this solution again.
        this.restartAt = Infinity;
        return "solution";
      }
      this.branchOn(variable);
    }
    for (; branches.length > 0; branches.pop()) {
      const branch = branches[branches.length - 1];
      if (branch.isInForce) return this.backtrack(branch);
      if (branch.tried === branch.literals.length) continue;
      if (this.backtracks >= this.restartAt) this.isCutShort = true;
      else return store.budget.isSpent ? this.giveUp() : this.tryNextValue(branch);
    }
    return this.isCutShort ? this.restart() : "end";
  }

  private restart(): Move {
    this.cutoff *= CUTOFF_GROWTH;
    this.restartAt = this.backtracks + this.cutoff;
    this.hasRestarted = true;
    this.isCutShort = false;
    this.canDescend = true;
    return this.advance();
  }

  /** Variables with one value are givens: they are assigned first, and are no nodes. */
  private inferAtRoot(): void {
    const { network } = this;
    const { store } = network;
    if (this.heuristics.inference === "arc") network.enforceArcConsistency();
    else {
      const domains = Array.from(store.size, (_, variable) => store.literalsOf(variable));
      if (this.heuristics.inference === "none") this.unpruned = domains;
      for (const [variable, literals] of domains.entries()) {
        if (literals.length > 1) continue;
        if (store.size[variable] === 0) this.conflict = variable;
        else network.checkForward(variable);
      }
    }
    this.noteInference();
  }

  private branchOn(variable: number): void {
    const { network } = this;
    let literals = this.unpruned?.[variable] ?? network.store.literalsOf(variable);
    if (this.hasRestarted) {
      const start = this.randomBelow(literals.length);
      literals = [...literals.slice(start), ...literals.slice(0, start)];
    }
    if (this.heuristics.leastConstraining && literals.length > 1) {
      literals = leastConstrainingFirst(network, literals);
    }
    this.onBranch?.(variable, literals);
    this.branches.push({
      literals,
      trailLength: network.store.trailLength,
      assignedCount: network.assigned.length,
      tried: 0,
      isInForce: false,
    });
  }

  private tryNextValue(branch: Branch): "assign" {
    const { network } = this;
    const { store } = network;
    this.literal = branch.literals[branch.tried++];
    const variable = store.variableOf[this.literal];
    branch.isInForce = true;
    this.nodes++;
    store.budget.work += NODE_WORK;
    this.conflict = store.isLive[this.literal] ? NONE : variable;
    if (this.conflict === NONE) store.keepOnly(variable, this.literal);
    else this.rejected++;
    this.prunedFrom = store.trailLength;
    this.prunedTo = store.trailLength;
    if (this.conflict !== NONE) return "assign";
    if (this.heuristics.inference === "arc") network.propagate(branch.trailLength);
    else network.checkForward(variable);
    this.noteInference();
    this.prunings += this.prunedTo - this.prunedFrom;
    this.canDescend = this.conflict === NONE;
    return "assign";
  }

  private noteInference(): void {
    if (this.unpruned) return;
    this.prunedTo = this.network.store.trailLength;
    this.conflict = this.network.store.emptied;
  }

  private backtrack(branch: Branch): "backtrack" {
    this.network.undoTo(branch.trailLength, branch.assignedCount);
    this.literal = branch.literals[branch.tried - 1];
    branch.isInForce = false;
    this.backtracks++;
    return "backtrack";
  }

  private giveUp(): "end" {
    this.gaveUp = true;
    return "end";
  }
}
