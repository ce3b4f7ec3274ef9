import { setImmediate as nextTurn } from "node:timers/promises";
import type { Destination } from "../io/destination.ts";
import { Progress } from "../io/progress.ts";

/** Beyond this a board wraps in a terminal, so its columns are listed. */
const WIDEST_BOARD = 40;
const FLUSH_MS = 50;

function boardText(columns: readonly number[]): string {
  const rowOf = (queen: number) =>
    columns.map((_, column) => (column === queen ? "Q" : ".")).join(" ");
  return `${columns.map(rowOf).join("\n")}\n`;
}

/** Columns count from 1 in text, as a person's answer does, and from 0 in JSON. */
export function solutionText(columns: readonly number[], format: string): string {
  if (format === "json" || format === "jsonl")
    return JSON.stringify({ size: columns.length, solution: columns });
  if (format === "text" && columns.length <= WIDEST_BOARD) return boardText(columns);
  return columns.map((column) => column + 1).join(format === "csv" ? "," : " ");
}

/** Writes solutions as they are found, and gives their number. */
export async function streamSolutions(
  solutions: Iterable<readonly number[]>,
  format: string,
  destination: Destination,
  showProgress: boolean,
): Promise<number> {
  const progress = new Progress("solutions");
  const [opening, separator, closing] =
    format === "json" ? ["[", ",\n", "]\n"] : ["", "\n", format === "text" ? "" : "\n"];
  let [count, pending, flushAt] = [0, opening, 0];
  const flush = async () => {
    await destination.write(pending);
    [pending, flushAt] = ["", performance.now() + FLUSH_MS];
    if (showProgress) progress.update(count);
    await nextTurn();
  };
  for (const solution of solutions) {
    pending += (count++ > 0 ? separator : "") + solutionText(solution, format);
    if (performance.now() >= flushAt) await flush();
  }
  if (count > 0 || opening) pending += closing;
  await flush();
  progress.clear();
  return count;
}
