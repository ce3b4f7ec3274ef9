import { DIFFICULTIES, type Difficulty, grade, solve } from "@gridwright/core";
import {
  type Generated,
  type GenerateRequest,
  generate,
  OFFERS,
  type RecipeName,
} from "@gridwright/generator";
import { duration, ensure, printTable, type Suite, timed } from "../harness.ts";
import { median, percentile } from "../statistics.ts";

export const SEEDS = Number(process.env.BENCH_SEEDS ?? 100);
export const KINDS = (process.env.BENCH_KINDS?.split(",") ?? Object.keys(OFFERS)) as RecipeName[];
const SIZES = process.env.BENCH_SIZES?.split(",").map(Number);

/** Where one board of the first `SEEDS` takes this share of the target, there are more seeds. */
const CLOSE = { share: 0.4, seeds: 3 * SEEDS };

/** Makes boards of one request, and tells their median and p99 time against a target for the p99. */
export function sample(request: Omit<GenerateRequest, "seed">, targetMs: number) {
  const boards: Generated[] = [];
  const times: number[] = [];
  const isClose = () => Math.max(...times) > CLOSE.share * targetMs;
  for (let index = 0; index < (isClose() ? CLOSE.seeds : SEEDS); index++) {
    const { result, ms } = timed(() => generate({ ...request, seed: "tails", index }));
    ensure(
      grade(result) === result.difficulty && solve(result).count === 1,
      JSON.stringify(request),
    );
    boards.push(result);
    times.push(ms);
  }
  const p99 = percentile(times, 0.99);
  const seeds = times.length > SEEDS ? ` (${times.length} seeds)` : "";
  const time = `${duration(median(times))} / ${duration(p99)}${seeds}${p99 < targetMs ? "" : ", missed"}`;
  return { boards, time };
}

/** A table with a cell for each grade that a kind has in these sizes. */
export function printBySize(
  kind: RecipeName,
  sizes: readonly number[],
  cellFor: (size: number, difficulty: Difficulty) => string,
): void {
  const { title, grades } = OFFERS[kind];
  const rows = sizes
    .filter((size) => SIZES?.includes(size) ?? true)
    .map((size) => [
      size,
      ...DIFFICULTIES.map((each) => (grades[size].includes(each) ? cellFor(size, each) : "")),
    ]);
  printTable([title, ...DIFFICULTIES], rows);
}

export const tails: Suite = {
  name: "tails",
  about: `median / p99 time to make a plain board of each size and grade; ${SEEDS} seeds each`,
  run() {
    for (const kind of KINDS) {
      const sizes = Object.keys(OFFERS[kind].grades).map(Number);
      printBySize(
        kind,
        sizes,
        (size, difficulty) => sample({ kind, size, difficulty }, 10_000).time,
      );
    }
  },
};
