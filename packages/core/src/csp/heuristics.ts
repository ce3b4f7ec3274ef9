import { oneOf } from "../validation/options.ts";
import type { Heuristics, Inference } from "./types.ts";

const INFERENCES: readonly Inference[] = ["none", "forward-checking", "arc"];

export function heuristicsOf(options?: Heuristics): Required<Heuristics> {
  const { fewestValues = true, degree = true, leastConstraining = false } = options ?? {};
  const inference = oneOf(options?.inference ?? "arc", INFERENCES, "inference");
  return { fewestValues, degree, leastConstraining, inference };
}
