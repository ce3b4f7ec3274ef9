import { checkedGraph } from "../colouring/graph.ts";
import { graphModel } from "../colouring/model.ts";
import type { Filled } from "../grid/board.ts";
import type { AnyPuzzle, Puzzle, Solution } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import type { SolveOptions } from "../solving/solve.ts";
import { checkOptions, oneOf } from "../validation/options.ts";
import { type BoardModel, filledBy } from "./model.ts";
import type { Heuristics, SolutionCount } from "./types.ts";

/** Each strategy adds one idea to the one before it. */
export const STRATEGIES = {
  plain: { fewestValues: false, degree: false, leastConstraining: false, inference: "none" },
  mrv: { fewestValues: true, degree: true, leastConstraining: false, inference: "none" },
  lcv: { fewestValues: true, degree: true, leastConstraining: true, inference: "none" },
  "forward-checking": {
    fewestValues: true,
    degree: true,
    leastConstraining: true,
    inference: "forward-checking",
  },
  arc: { fewestValues: true, degree: true, leastConstraining: true, inference: "arc" },
} as const satisfies Record<string, Required<Heuristics>>;

export type StrategyName = keyof typeof STRATEGIES;

export interface StrategyOptions extends SolveOptions {
  /** For a map: how many colours. By default, the fewest that `colourGraph` finds. */
  readonly colours?: number;
}

/** A map's solution is a colour for each node, from 0. */
export type StrategySolution<P> = P extends Puzzle ? Solution<P> : readonly number[];

/** A `SolveResult` with statistics. */
export type StrategyResult<P extends AnyPuzzle = AnyPuzzle> = SolutionCount<StrategySolution<P>>;

/** Any board or map for the general solver. A map's moves put a colour on a node. */
export function modelOf(puzzle: AnyPuzzle, colours?: number): BoardModel {
  return prepared(puzzle, colours).model;
}

export function solveWithStrategy<P extends AnyPuzzle>(
  puzzle: P,
  strategy: StrategyName,
  options: StrategyOptions = {},
): StrategyResult<P> {
  checkOptions(options, ["limit", "maxSteps", "colours"]);
  const { limit = 2, maxSteps, colours } = options;
  const names = Object.keys(STRATEGIES) as StrategyName[];
  const heuristics = STRATEGIES[oneOf(strategy, names, "strategy")];
  const { model, cells, toSolution } = prepared(puzzle, colours);
  const result = model.problem.count({ ...heuristics, limit, maxSteps });
  const solutions = result.solutions.map((found) => toSolution(filledBy(model, found, cells)));
  return { ...result, solutions: solutions as StrategySolution<P>[] };
}

function prepared(input: AnyPuzzle, colours: number | undefined) {
  if (input?.kind === "colouring") {
    const graph = checkedGraph(input);
    const toSolution = (filled: Filled) => filled;
    return { model: graphModel(graph, colours), cells: graph.nodes, toSolution };
  }
  const puzzle = validated(input);
  const { form, model } = kindOf(puzzle);
  const { rows, columns } = form.shape(puzzle);
  const toSolution = (filled: Filled) => form.toSolution(puzzle, filled);
  return { model: model(puzzle), cells: rows * columns, toSolution };
}
