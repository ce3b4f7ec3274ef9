export { ConstraintProblem } from "./problem.ts";
export type {
  Consistency,
  ConstraintSearchOptions,
  FirstSolution,
  Heuristics,
  PathConsistency,
  SearchEvent,
  SearchStatistics,
  SequenceRule,
  SolutionCount,
} from "./types.ts";
