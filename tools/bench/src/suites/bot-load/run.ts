import { startStandIn } from "@gridwright/stand-in";
import { ensure } from "../../harness.ts";
import { type Cleanups, type Engine, temporaryFolder, withCleanups } from "./database.ts";
import { finishEverywhere } from "./edits.ts";
import { fill, makeAllDue, tapsStored } from "./history.ts";
import { timeLeaderboards } from "./leaderboards.ts";
import { type Paste, pasteUntil } from "./pastes.ts";
import { countPosts, untilPosted } from "./posts.ts";
import { SHARDS, startShards } from "./shards.ts";
import { seatPlayers, tapUntil } from "./taps.ts";

export const REQUESTS_A_SECOND = 50;

/** Taps alone, not measured: a bot meets its busy minute with its code already compiled. */
const WARM_UP_MS = 3000;
const POSTING_LIMIT_MS = 120_000;
const EDITING_LIMIT_MS = 300_000;
const ANSWER_LIMIT_MS = 120_000;

interface Load {
  readonly servers: number;
  readonly pastes: readonly Paste[];
}

export type Run = Awaited<ReturnType<typeof measure>>;

async function prepare(engine: Engine, servers: number, cleanups: Cleanups) {
  const folder = temporaryFolder(cleanups);
  // The tests hold bodies to the schema. Here that would take processor time from the bot.
  const discord = await startStandIn({
    shards: SHARDS,
    requestsPerSecond: REQUESTS_A_SECOND,
    schema: false,
    patienceMs: ANSWER_LIMIT_MS,
  });
  cleanups.push(() => discord.close());
  const guilds = Array.from({ length: servers }, () => discord.addGuild());
  const url = await engine(folder, cleanups);
  const history = await fill(url, guilds, cleanups);
  const shards = await startShards(discord, { folder, url }, cleanups);
  return { discord, guilds, history, shards, players: await seatPlayers(discord, guilds) };
}

async function measure(prepared: Awaited<ReturnType<typeof prepare>>, { servers, pastes }: Load) {
  const { discord, guilds, history, shards, players } = prepared;
  const dueAt = Date.now() + WARM_UP_MS;
  await makeAllDue(history, dueAt);
  await tapUntil(players, AbortSignal.timeout(WARM_UP_MS));
  const storedBefore = await tapsStored(history);

  const rush = new AbortController();
  const [taps, pasted] = await Promise.all([
    tapUntil(players, rush.signal),
    pasteUntil(discord, guilds, pastes, rush.signal),
    untilPosted(discord, servers, POSTING_LIMIT_MS).finally(() => rush.abort()),
  ]);

  const complaints = shards.flatMap((shard) => shard.complaints);
  ensure(
    shards.every(({ isRunning }) => isRunning),
    `a shard ended: ${complaints.join("\n")}`,
  );
  const leaderboards = await timeLeaderboards(discord, guilds[0], history);
  const posts = countPosts(discord, guilds, dueAt);
  const edits = await finishEverywhere(discord, guilds, history, EDITING_LIMIT_MS);
  return {
    history,
    posts,
    edits,
    taps,
    pasted,
    leaderboards,
    complaints,
    tapsStored: (await tapsStored(history)) - storedBefore,
    peaks: shards.map(({ peaks }) => peaks),
  };
}

/** One busy minute, then the leaderboards, then finishes in every server. */
export function runOn(engine: Engine, load: Load): Promise<Run> {
  return withCleanups(async (cleanups) =>
    measure(await prepare(engine, load.servers, cleanups), load),
  );
}
