import { DIFFICULTIES, type Difficulty, grade } from "@gridwright/core";
import { generate, OFFERS, type RecipeName } from "@gridwright/generator";
import { duration, ensure, printTable, type Suite, timed } from "../harness.ts";
import { median, percentile } from "../statistics.ts";

const BOT = { seeds: 1000, targetMs: 1000 };
const OTHERS = { seeds: 100, targetMs: 10_000 };
/** A slow size beyond the bot's stops early, with at least this many seeds. */
const FEWEST_SEEDS = 10;
const PATIENCE_MS = 3000;

function isOfferedByBot(kind: RecipeName, size: number): boolean {
  const { practiceSizes, daily } = OFFERS[kind];
  return practiceSizes.includes(size) || Object.values(daily).some((board) => board.size === size);
}

function cellFor(kind: RecipeName, size: number, difficulty: Difficulty): string {
  if (!OFFERS[kind].grades[size].includes(difficulty)) return "";
  const plan = isOfferedByBot(kind, size) ? BOT : OTHERS;
  const times: number[] = [];
  for (let spent = 0; times.length < plan.seeds; ) {
    if (plan === OTHERS && times.length >= FEWEST_SEEDS && spent > PATIENCE_MS) break;
    const { result, ms } = timed(() =>
      generate({ kind, size, difficulty, seed: `tail ${times.length}` }),
    );
    ensure(grade(result) === difficulty, `${kind} ${size} is not ${difficulty}`);
    times.push(ms);
    spent += ms;
  }
  const p99 = percentile(times, 0.99);
  const seeds = times.length < plan.seeds ? ` (${times.length} seeds)` : "";
  return `${duration(median(times))} / ${duration(p99)}${seeds}${p99 < plan.targetMs ? "" : ", missed"}`;
}

export const tails: Suite = {
  name: "tails",
  about: `median / p99 time to make a board; * is offered by the bot and has ${BOT.seeds} seeds, the others ${OTHERS.seeds}`,
  run() {
    for (const kind of Object.keys(OFFERS) as RecipeName[]) {
      const rows = Object.keys(OFFERS[kind].grades)
        .map(Number)
        .map((size) => [
          `${size}${isOfferedByBot(kind, size) ? "*" : ""}`,
          ...DIFFICULTIES.map((difficulty) => cellFor(kind, size, difficulty)),
        ]);
      printTable([OFFERS[kind].title, ...DIFFICULTIES], rows);
    }
  },
};
