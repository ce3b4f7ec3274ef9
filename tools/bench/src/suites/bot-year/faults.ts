import { setTimeout as sleep } from "node:timers/promises";
import { backUpDatabase } from "@gridwright/bot";
import { type Database, isPostgres } from "@gridwright/bot/internal";
import type { Random } from "@gridwright/generator/internal";
import type { Fault as RestFault } from "@gridwright/stand-in";
import { sql } from "kysely";
import { type Community, postsIn } from "./community.ts";
import { DAY, HOUR, type Installation, MINUTE } from "./installation.ts";

/** Short enough that every server's day has several steps without a fault. */
export const STEP = 6 * HOUR;

export interface Step {
  readonly bot: Installation;
  readonly community: Community;
  readonly random: Random;
  /** Records a failure unless `/health` is false now. */
  expectUnhealthy(): Promise<void>;
}

/** Each lets about one step of time pass, and removes its fault before it returns. */
type Fault = (step: Step) => Promise<void>;

const POSTING = /^POST \/channels\/\d+\/messages$/;
const CALLBACK = /\/callback$/;
const SEND_MESSAGES = 1n << 11n;
const RECONNECT_LIMIT_MS = 30_000;

export async function quietStep({ bot }: Step): Promise<void> {
  bot.pass(STEP);
  await bot.tick();
}

/** Holds off every writer, as another program might. Gives the function that lets go. */
async function lock(db: Database): Promise<() => Promise<void>> {
  const held = await db.startTransaction().execute();
  if (isPostgres(db)) await sql`lock table games, posts, meta in exclusive mode`.execute(held);
  return () => held.rollback().execute();
}

/** Makes these writes, such as "insert on posts", fail. Gives the function that ends that. */
async function failWrites(db: Database, ...writes: string[]): Promise<() => Promise<void>> {
  const run = async (statements: string[]) => {
    for (const statement of statements) await sql.raw(statement).execute(db);
  };
  const triggers = (action: string) =>
    writes.map((write, n) => `create trigger fault_${n} before ${write} for each row ${action}`);
  if (isPostgres(db)) {
    await run([
      "create function fault() returns trigger as $$ begin raise disk_full; end $$ language plpgsql",
      ...triggers("execute function fault()"),
    ]);
    return () => run(["drop function fault cascade"]);
  }
  await run(triggers("begin select raise(rollback, 'database or disk is full'); end"));
  return () => run(writes.map((_, n) => `drop trigger fault_${n}`));
}

/** The database fails while somebody is in the middle of a game and posts fall due. */
function databaseFault(begin: (bot: Installation) => Promise<() => unknown>): Fault {
  return async ({ bot, community, random, expectUnhealthy }) => {
    const attempt = await community.begin(random);
    const end = await begin(bot);
    try {
      if (attempt && !(await community.move(attempt))) await expectUnhealthy();
      bot.pass(STEP);
      await bot.tick();
      if (community.wrongDays().length > 0) await expectUnhealthy();
    } finally {
      await end();
    }
    if (attempt?.placed.length) await community.move(attempt);
  };
}

/** Discord misbehaves while posts fall due and somebody plays. */
function discordFault(...faults: RestFault[]): Fault {
  return async (step) => {
    const { bot, community, random } = step;
    bot.discord.fail(random.pick(faults));
    await quietStep(step);
    bot.discord.forgetNonces();
    await bot.settle();
    await community.play(random, await community.begin(random));
    bot.discord.clearFaults();
  };
}

async function untilGatewayIs(bot: Installation, isUp: boolean): Promise<void> {
  const deadline = performance.now() + RECONNECT_LIMIT_MS;
  while ((await bot.health()).gateway !== isUp) {
    if (performance.now() > deadline) throw new Error("/health did not follow the gateway.");
    await sleep(25);
  }
}

function clockJump(direction: 1 | -1): Fault {
  return async (step) => {
    const { bot, community, random } = step;
    bot.clockError = direction * (5 + random.below(40)) * DAY;
    await bot.tick();
    await step.expectUnhealthy();
    const { admin } = random.pick(community.servers);
    if (direction > 0 && random.below(2) === 0) await admin.command("setup");
    if (random.below(2) === 0) await bot.stop().then(() => bot.start());
    await bot.tick();
    bot.clockError = 0;
    await quietStep(step);
  };
}

const COMMON_FAULTS: Record<string, Fault> = {
  "a locked database": databaseFault((bot) => lock(bot.db)),
  // Writes that need room fail, while small ones still succeed.
  "a full disk": databaseFault(({ db }) => failWrites(db, "insert on posts", "update on games")),
  "a clock that jumps ahead": clockJump(1),
  "a clock that falls behind": clockJump(-1),

  "a failed post": discordFault(
    ...[408, 500, 502, "close" as const].flatMap((outcome) =>
      [true, false].map((afterStoring) => ({ match: POSTING, outcome, afterStoring, times: 2 })),
    ),
    { match: POSTING, outcome: 429, retryAfterSeconds: 90, times: 2 },
  ),
  "a refused upload or thread": discordFault(
    { match: POSTING, outcome: 403, code: 400001 },
    { match: /\/threads$/, outcome: 400, code: 160006 },
    { match: /^PATCH \/webhooks/, outcome: 400, code: 50035 },
  ),
  "a failed reply": discordFault(
    { match: CALLBACK, outcome: "hang" },
    { match: CALLBACK, outcome: 502, afterStoring: true },
    { match: CALLBACK, outcome: 400, code: 50035 },
  ),

  async "a missing permission"(step) {
    const { guild, admin } = step.random.pick(step.community.servers);
    step.bot.discord.deny(guild.channelId, SEND_MESSAGES);
    await quietStep(step);
    step.bot.discord.deny(guild.channelId, 0n);
    await admin.command("schedule post-now");
  },

  async downtime({ bot }) {
    await bot.stop();
    bot.pass(STEP);
    await bot.start();
  },

  /** To the database, this is a kill: Discord has the post, and nothing records that. */
  async "a crash after sending"({ bot }) {
    const undo = await failWrites(bot.db, "update of sent_at on posts");
    bot.pass(STEP - 10 * MINUTE);
    await bot.tick();
    await bot.stop();
    await undo();
    bot.pass(10 * MINUTE);
    await bot.start();
  },

  async "a restored backup"(step) {
    const { bot, community } = step;
    const backup = bot.newPath();
    await backUpDatabase({ DATABASE_URL: bot.url }, backup);
    const posts = () => community.servers.flatMap((server) => postsIn(bot, server)).length;
    const before = posts();
    for (let passed = 0; passed < DAY && posts() === before; passed += STEP) await quietStep(step);
    await bot.stop();
    bot.pass(10 * MINUTE);
    await bot.useNewDatabase(backup);
    await bot.start();
  },

  async "a replayed tap"(step) {
    const { bot, community, random } = step;
    const attempt = await community.begin(random);
    const target = attempt && (await community.aim(attempt));
    bot.discord.cutGateway();
    await untilGatewayIs(bot, false);
    await step.expectUnhealthy();
    if (target) {
      const tap = attempt.member.press(attempt.message, target.label);
      bot.pass(random.below(2) * MINUTE);
      bot.discord.expireInteractions();
      await tap.catch(() => attempt.expired.push(target.cell));
    }
    bot.discord.restoreGateway();
    await untilGatewayIs(bot, true);
    await quietStep(step);
  },

  async "an invitation between two sessions"(step) {
    const { bot, community, random } = step;
    const { guild } = random.pick(community.servers);
    bot.discord.removeGuild(guild);
    await bot.tick();
    bot.discord.cutGateway();
    await untilGatewayIs(bot, false);
    bot.discord.announceGuild(guild);
    bot.discord.restoreGateway({ resumable: false });
    await untilGatewayIs(bot, true);
    await bot.tick();
    await quietStep(step);
  },
};

const POSTGRES_FAULTS: Record<string, Fault> = {
  "silent connections": databaseFault(async ({ proxy }) => {
    proxy?.silence();
    return () => {};
  }),
  "a database that is down": databaseFault(async ({ proxy }) => {
    proxy?.setDown(true);
    return () => proxy?.setDown(false);
  }),
};

export function faultsFor(bot: Installation): Record<string, Fault> {
  return { ...COMMON_FAULTS, ...(bot.proxy && POSTGRES_FAULTS) };
}
