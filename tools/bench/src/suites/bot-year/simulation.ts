import { seededRandom } from "@gridwright/generator/internal";
import { startStandIn } from "@gridwright/stand-in";
import { type Engine, temporaryFolder, withCleanups } from "../bot-load/database.ts";
import { Community, postsIn } from "./community.ts";
import { faultsFor, quietStep, STEP } from "./faults.ts";
import { DAY, Installation } from "./installation.ts";

interface Plan {
  readonly seed: string;
  readonly engine: Engine;
  readonly days: number;
  readonly servers: number;
  /** In each server. */
  readonly members: number;
  /** The share of steps that have a fault. */
  readonly faultRate: number;
  readonly workerEntry?: URL;
}

interface Outcome {
  /** Empty if every promise was kept. */
  readonly failures: string[];
  /** In the order in which they were drawn. */
  readonly faults: string[];
  readonly posts: number;
  readonly moves: number;
  readonly results: number;
}

/** A few days before the clocks change in New York. */
const START = Date.parse("2027-03-11T10:07Z");

async function live(plan: Plan, bot: Installation): Promise<Outcome> {
  const community = new Community(bot);
  const founding = seededRandom(plan.seed);
  for (let count = 0; count < plan.servers; count++) {
    await community.addServer(founding, plan.members);
  }
  const catalogue = faultsFor(bot);
  const failures: string[] = [];
  const faults: string[] = [];
  // Drawn like cards from a pack, so that a short run meets every fault too.
  const pack: string[] = [];
  for (let index = 0; index < (plan.days * DAY) / STEP; index++) {
    // Each step has its own stream, so that timing in one cannot change what the next draws.
    const random = seededRandom(`${plan.seed}/${index}`);
    if (pack.length === 0) pack.push(...Object.keys(catalogue));
    const [name] =
      random.fraction() < plan.faultRate ? pack.splice(random.below(pack.length), 1) : [];
    const place = `step ${index} (${name ?? "no fault"})`;
    const expectUnhealthy = async () => {
      if ((await bot.health()).healthy) failures.push(`/health was true in ${place}`);
    };
    if (name) faults.push(name);
    try {
      await (name ? catalogue[name] : quietStep)({ bot, community, random, expectUnhealthy });
      await bot.settle();
      for (let count = 0; count < Math.ceil(plan.servers / 3); count++) {
        await community.play(random, await community.begin(random));
      }
      await bot.settle();
    } catch (cause) {
      throw new Error(`Seed ${plan.seed} stopped in ${place}: ${cause}\n${bot.log.join("")}`, {
        cause,
      });
    }
  }
  await bot.stop();
  failures.push(...community.wrongDays(), ...(await community.losses()));
  const { servers, attempts } = community;
  return {
    failures,
    faults,
    posts: servers.flatMap((server) => postsIn(bot, server)).length,
    moves: attempts.flatMap(({ placed }) => placed).length,
    results: attempts.filter(({ isSolved }) => isSolved).length,
  };
}

/** Runs a bot on a fake clock through faults that the seed draws, and checks that nothing is lost. */
export function simulate(plan: Plan): Promise<Outcome> {
  return withCleanups(async (cleanups) => {
    const folder = temporaryFolder(cleanups);
    const clock = { time: START };
    const now = () => clock.time;
    const discord = await startStandIn({ now, schema: false, patienceMs: 20_000 });
    cleanups.push(() => discord.close());
    const bot = new Installation({ ...plan, folder, cleanups, discord, clock });
    try {
      await bot.useNewDatabase();
      await bot.start();
      return await live(plan, bot);
    } finally {
      await bot.stop();
    }
  });
}
