import { expect, test } from "vitest";
import { workerEntry } from "../../../apps/bot/test/support/workers.ts";
import { engines } from "../src/suites/bot-load/database.ts";
import { simulate } from "../src/suites/bot-year/simulation.ts";

const seed = process.env.BOT_YEAR_SEED || "tests";
const days = process.env.LONG_TESTS ? 12 : 4;

test.each(engines())(
  "a few days of every fault lose nothing, on %s",
  async (_, engine) => {
    const plan = { seed, engine, days, servers: 3, members: 6, faultRate: 1, workerEntry };
    const { failures, faults, posts, moves, results } = await simulate(plan);
    expect(failures).toEqual([]);
    expect(new Set(faults).size).toBeGreaterThan(12);
    expect(Math.min(posts, moves, results)).toBeGreaterThan(0);
  },
  300_000,
);
