import { Budget } from "../solving/budget.ts";
import { CDCL_WORK_PER_STEP } from "../solving/cdcl.ts";
import { LIMITS } from "../validation/limits.ts";
import { badOption, checkOptions, maxStepsOf } from "../validation/options.ts";
import { attempt } from "./attempt.ts";
import { CliqueFinder } from "./cliques.ts";
import { dsaturColouring } from "./dsatur.ts";
import { checkedGraph, type Graph, type Neighbours, neighboursOf } from "./graph.ts";

export interface ColouringOptions {
  /** Use at most this many colours. Without it, the search is for the fewest. */
  readonly colours?: number;
  readonly maxSteps?: number;
}

export interface Colouring {
  /** A colour for each node, from 0. `null` if the colours asked for are too few, or it gave up. */
  readonly solution: readonly number[] | null;
  /** How many colours the solution uses. */
  readonly colours: number | null;
  /** There is a solution, and it is proved that none has fewer colours. */
  readonly optimal: boolean;
  /** At least this many colours are needed. */
  readonly lowerBound: number;
  /** This many colours are enough. */
  readonly upperBound: number;
  /** The steps ran out before the question was settled. */
  readonly gaveUp: boolean;
  readonly steps: number;
}

/** Shares of the budget. What is left after these raises the lower bound. */
const CLIQUE_SHARE = 0.1;
const DESCENT_SHARE = 0.8;

/** The best colouring so far and the most colours shown to be needed, closing in on each other. */
class Bounds {
  best: readonly number[];
  lower: number;
  private readonly neighbours: Neighbours;
  private readonly budget: Budget;

  constructor(neighbours: Neighbours, budget: Budget, cliqueSteps: number) {
    this.neighbours = neighbours;
    this.budget = budget;
    this.best = renumbered(dsaturColouring(neighbours));
    const finder = new CliqueFinder(neighbours, budget);
    this.lower = budget.within(cliqueSteps, () => finder.largest(this.upper)).length;
  }

  get upper(): number {
    return new Set(this.best).size;
  }

  /** Settles whether so many colours will do, if that is open. Says whether a bound moved. */
  tighten(colours: number): boolean {
    if (colours < this.lower || colours >= this.upper) return false;
    const outcome = attempt(this.neighbours, colours, this.best, this.budget);
    if (outcome) this.best = renumbered(outcome);
    if (outcome === null) this.lower = colours + 1;
    return outcome !== undefined;
  }

  descend(): void {
    while (this.tighten(this.upper - 1));
  }

  ascend(): void {
    while (this.tighten(this.lower));
  }
}

/** Colours a map with the fewest colours, or with a given number, or proves that too few. */
export function colourGraph(graph: Graph, options: ColouringOptions = {}): Colouring {
  checkOptions(options, ["colours", "maxSteps"]);
  const maxSteps = maxStepsOf(options);
  const wanted = options?.colours === undefined ? undefined : checkedColours(options.colours);
  const budget = new Budget(maxSteps, CDCL_WORK_PER_STEP);
  const cliqueSteps = CLIQUE_SHARE * Math.min(maxSteps, LIMITS.searchSteps);
  const bounds = new Bounds(neighboursOf(checkedGraph(graph)), budget, cliqueSteps);
  if (wanted === undefined) {
    budget.within(DESCENT_SHARE * maxSteps, () => bounds.descend());
    bounds.ascend();
  } else bounds.tighten(wanted);

  const { best, lower, upper } = bounds;
  const isEnough = upper <= (wanted ?? upper);
  return {
    solution: isEnough ? best : null,
    colours: isEnough ? upper : null,
    optimal: isEnough && lower === upper,
    lowerBound: lower,
    upperBound: upper,
    gaveUp: wanted === undefined ? lower < upper : lower <= wanted && !isEnough,
    steps: budget.steps,
  };
}

export function checkedColours(colours: number): number {
  if (Number.isInteger(colours) && colours >= 1) return colours;
  throw badOption("colours", "a whole number of at least 1", colours);
}

/** Numbers the colours in the order in which they first appear. */
function renumbered(colouring: readonly number[]): number[] {
  const numbers = new Map([...new Set(colouring)].map((colour, number) => [colour, number]));
  return colouring.map((colour) => numbers.get(colour) as number);
}
