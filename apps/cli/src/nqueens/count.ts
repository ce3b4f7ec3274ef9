import type { NQueensMethod } from "@gridwright/core";
import { NQUEENS_METHODS, nQueensParts } from "@gridwright/core/internal";
import { Progress } from "../io/progress.ts";
import { runInOrder } from "../work/in-order.ts";

const SMALLEST_LONG_COUNT = 15;

export async function countOnAllCores(
  size: number,
  method: NQueensMethod,
  threads: number,
): Promise<number> {
  const parts = nQueensParts(size);
  const progress = new Progress("solutions");
  let [total, done] = [0, 0];
  await runInOrder({
    job: "countQueens",
    settings: method,
    threads,
    isLong: size >= SMALLEST_LONG_COUNT,
    groups: [parts],
    take(counts) {
      for (const count of counts) total += count;
      done += counts.length;
      progress.update(total, done / parts.length);
      return true;
    },
  });
  progress.clear();
  return total;
}

export { NQUEENS_METHODS };
