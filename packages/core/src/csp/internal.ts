export type { BoardModel } from "./model.ts";
export {
  modelOf,
  STRATEGIES,
  type StrategyName,
  type StrategyResult,
  solveWithStrategy,
} from "./strategies.ts";
