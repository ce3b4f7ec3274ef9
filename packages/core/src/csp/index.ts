export type { BoardModel, BoardProblem } from "./model.ts";
export { ConstraintProblem } from "./problem.ts";
export {
  modelOf,
  STRATEGIES,
  type StrategyName,
  type StrategyOptions,
  type StrategyResult,
  type StrategySolution,
  solveWithStrategy,
} from "./strategies.ts";
export type {
  Binding,
  Consistency,
  ConstraintConflict,
  ConstraintSearchOptions,
  Domains,
  FirstSolution,
  Heuristics,
  Inference,
  LocalSearchOptions,
  LocalSolution,
  Minimum,
  PathConsistency,
  Relation,
  SearchEvent,
  SearchStatistics,
  SelectEvent,
  SequenceRule,
  SolutionCount,
  Term,
  ValuesOf,
} from "./types.ts";
