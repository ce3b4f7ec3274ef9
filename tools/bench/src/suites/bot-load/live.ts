import { connect, databaseLocation } from "@gridwright/bot/internal";
import { duration, ensure, printTable, type Suite } from "../../harness.ts";
import { percentile } from "../../statistics.ts";
import { type Cleanups, type Engine, engines, withCleanups } from "./database.ts";
import { startWithActivity } from "./installation.ts";
import { LivePlayer } from "./live-player.ts";
import { atPace } from "./pace.ts";
import { SHARDS } from "./shards.ts";

const USUAL_PLAYERS = 1000;
const MOVES_A_SECOND_EACH = 0.3;
const PLAYERS_IN_A_SERVER = 25;
const SIGNING_IN_AT_ONCE = 20;
const WARM_UP_MS = 5000;
const MEASURED_MS = 30_000;
const MOVE_MS = 150;
const MEMORY_MB = 400;

async function measure(engine: Engine, count: number, cleanups: Cleanups) {
  const servers = Math.ceil(count / PLAYERS_IN_A_SERVER);
  const { discord, guilds, url, origins, shards } = await startWithActivity(
    engine,
    servers,
    cleanups,
  );
  const players: LivePlayer[] = [];
  cleanups.push(() => Promise.all(players.map((player) => player.leave())));
  // As behind a load balancer, each server's members are spread over both processes.
  const seat = (index: number) => {
    const { channelId } = guilds[Math.floor(index / PLAYERS_IN_A_SERVER)];
    const person = discord.person(`Player ${index}`, { channelId });
    return LivePlayer.seat(discord, person, origins[index % SHARDS]);
  };
  while (players.length < count) {
    const length = Math.min(SIGNING_IN_AT_ONCE, count - players.length);
    players.push(
      ...(await Promise.all(Array.from({ length }, (_, at) => seat(players.length + at)))),
    );
  }

  const moveFor = (milliseconds: number) =>
    atPace(count * MOVES_A_SECOND_EACH, AbortSignal.timeout(milliseconds), (index, dueAt) =>
      players[index % count].move(dueAt),
    );
  await moveFor(WARM_UP_MS);
  const times = await moveFor(MEASURED_MS);

  const db = connect(databaseLocation(url));
  cleanups.push(() => db.destroy());
  const rows = await db.selectFrom("games").select(["id", "play"]).execute();
  const stored = new Map(rows.map(({ id, play }) => [id, JSON.parse(play).game]));
  ensure(
    players.every((player) => player.agreesWith(stored)),
    "the database does not hold the moves that the players made",
  );
  const complaints = shards.flatMap((shard) => shard.complaints);
  ensure(complaints.length === 0, `a shard complained: ${complaints[0]}`);
  return { times, peaks: shards.map(({ peaks }) => peaks?.own ?? Number.NaN) };
}

export const botLive: Suite = {
  name: "bot-live",
  about: "A thousand players in the Activity, over two shard processes",
  async run() {
    const count = Number(process.env.BOT_LIVE_PLAYERS || USUAL_PLAYERS);
    if (!Number.isInteger(count) || count < 10 || count > 5000) {
      throw new Error("BOT_LIVE_PLAYERS must be a whole number from 10 to 5000.");
    }
    const rows = [];
    for (const [name, engine] of engines()) {
      const { times, peaks } = await withCleanups((cleanups) => measure(engine, count, cleanups));
      const [p50, p99, most] = [0.5, 0.99, 1].map((share) => percentile(times, share));
      rows.push([
        name,
        count,
        `${times.length} in ${duration(MEASURED_MS)}`,
        [p50, p99, most].map(duration).join(" / ") + (p99 < MOVE_MS ? "" : ", missed"),
        `${peaks.join(" / ")} MB${Math.max(...peaks) >= MEMORY_MB ? ", missed" : ""}`,
      ]);
    }
    const latency = `Stored: p50 / p99 (under ${MOVE_MS} ms) / slowest`;
    const memory = `Peak memory of each process (under ${MEMORY_MB} MB)`;
    printTable(["Database", "Players", "Moves", latency, memory], rows);
  },
};
