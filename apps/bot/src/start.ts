import { LRUCache } from "lru-cache";
import { Background } from "./background.ts";
import { startBackups } from "./backups.ts";
import type { Bot } from "./bot.ts";
import { sendReminders } from "./club/reminders.ts";
import { streakBackfill } from "./club/streaks.ts";
import { DailyBoards } from "./daily/boards.ts";
import { createClient, inviteLink, isLeader, logIn, onFatalClose } from "./discord/client.ts";
import { trackMembership } from "./discord/membership.ts";
import { registerCommands } from "./discord/registration.ts";
import { answerInteractions } from "./discord/router.ts";
import { Throttle } from "./discord/throttle.ts";
import { keepTilesLoaded } from "./discord/tiles.ts";
import type { OperatorError } from "./errors.ts";
import { createLog, type LogDestination } from "./log.ts";
import { ClockCheck } from "./monitoring/clock-check.ts";
import { healthAndMetrics } from "./monitoring/health.ts";
import { Monitor } from "./monitoring/monitor.ts";
import { followGames, newButtonBoards } from "./play/button-boards.ts";
import { Feed } from "./play/feed.ts";
import { PacedApi } from "./posting/paced-api.ts";
import { startPosting } from "./posting/scheduler.ts";
import { Queues } from "./queues.ts";
import { followRaces } from "./race/follow.ts";
import type { Settings } from "./settings.ts";
import { probeWrite, secret } from "./storage/meta.ts";
import { databaseFailure, openDatabase } from "./storage/open.ts";
import { type Clock, MINUTE, SECOND } from "./time.ts";
import { startUpkeep } from "./upkeep.ts";
import { Links } from "./web/links.ts";
import { listen } from "./web/listen.ts";
import { serveSite } from "./web/site.ts";
import { startWorkers } from "./workers.ts";

export interface BotOptions {
  readonly now?: Clock;
  /** Takes each line of the log. By default, standard error. */
  readonly log?: LogDestination;
  /** The folder of the built studio, asked for only when `PUBLIC_URL` is set. */
  readonly studioFiles?: () => Promise<string>;
  /** The workers' bundle, where the caller is not itself bundled beside one. */
  readonly workerEntry?: URL;
  /** How long to wait for SQLite's lock or for PostgreSQL's answer. By default, ten seconds. */
  readonly databaseTimeoutMs?: number;
}

export interface RunningBot {
  readonly inviteLink: string;
  /** The ports in use, which matters where a setting was 0. */
  readonly ports: { readonly web: number | null; readonly health: number | null };
  /** Resolves if Discord ends the session for good. The bot should then be stopped. */
  readonly failure: Promise<OperatorError>;
  /** Runs every periodic job once, without waiting for its time, and resolves when all is done. */
  tick(): Promise<void>;
  /** Finishes the work in hand, and lets go of everything. */
  stop(): Promise<void>;
}

const DATABASE_TIMEOUT = 10 * SECOND;
const RECENT_PLAYERS = 2000;
const SHUTDOWN_GRACE = 5 * SECOND;

/** What has been opened, to be closed in reverse. */
type Closers = (() => Promise<unknown>)[];

async function assemble(
  settings: Settings,
  options: BotOptions,
  monitor: Monitor,
  closers: Closers,
): Promise<Bot> {
  const { now = Date.now, databaseTimeoutMs: timeoutMs = DATABASE_TIMEOUT } = options;
  const onError = (error: unknown) => monitor.noteQueryFailure(error);
  const db = await openDatabase(settings.database, { timeoutMs, onError });
  closers.push(() => db.destroy());
  await probeWrite(db);
  const workers = startWorkers(settings.workerThreads, options.workerEntry);
  closers.push(() => Promise.all([workers.quick.close(), workers.slow.close()]));
  const client = createClient(settings);
  closers.push(() => client.destroy());
  const seed = settings.dailySeed ?? (await secret(db, "daily-secret"));
  const log = createLog(settings, options.log);
  const feed = new Feed(db, settings.database, log);
  closers.push(() => feed.close());
  return {
    settings,
    now,
    startedAt: now(),
    db,
    client,
    api: new PacedApi(settings, client),
    workers,
    log,
    monitor,
    clock: new ClockCheck(client.rest, now),
    background: new Background(log),
    boards: new DailyBoards(db, workers.quick, seed),
    throttle: new Throttle(now, settings.workerThreads),
    queues: new Queues(),
    feed,
    recentGames: new LRUCache({ max: RECENT_PLAYERS, ttl: MINUTE, ttlAutopurge: true }),
    recentPreferences: new LRUCache({ max: RECENT_PLAYERS, ttl: 10 * SECOND }),
    buttonBoards: newButtonBoards(),
    tiles: {},
    links: settings.web && new Links(settings.web.publicUrl, await secret(db, "link-secret"), now),
  };
}

async function serveHttp(bot: Bot, { studioFiles }: BotOptions, closers: Closers) {
  const { web, health } = bot.settings;
  const site = web && (await serveSite(bot, web, studioFiles));
  if (site) closers.push(site.close);
  const check = health && (await listen("HEALTH_PORT", health, healthAndMetrics(bot)));
  if (check) closers.push(check.close);
  return { web: site?.port ?? null, health: check?.port ?? null };
}

async function serveDiscord(bot: Bot, closers: Closers) {
  const { api, background } = bot;
  closers.push(() => background.stop(SHUTDOWN_GRACE));
  const closed = onFatalClose(bot.client);
  await bot.feed.start(background);
  followGames(bot);
  answerInteractions(bot);
  const storeMembership = trackMembership(bot);
  const client = await logIn(bot.client, bot.settings.token, closed, bot.log);
  await registerCommands(bot, client);
  await storeMembership();
  await startUpkeep(bot);
  startPosting(bot);
  background.repeat("following races", SECOND / 2, () => followRaces(bot));
  background.repeat("sending reminders", 20 * SECOND, () => sendReminders(bot));
  background.repeat("counting older streaks", SECOND / 4, streakBackfill(bot));
  if (bot.settings.applicationEmoji) keepTilesLoaded(bot, client);
  if (bot.settings.backups && isLeader(client)) startBackups(bot, bot.settings.backups);
  bot.log.info({ servers: client.guilds.cache.size, shards: client.options.shards }, "ready");
  return { inviteLink: inviteLink(client), failure: Promise.race([closed, api.tokenRefused]) };
}

/** Resolves when the bot is answering. What its operator must mend is an `OperatorError`. */
export async function startBot(settings: Settings, options: BotOptions = {}): Promise<RunningBot> {
  const closers: Closers = [];
  const closeAll = async () => {
    for (const close of closers.toReversed()) await close();
  };
  const monitor = new Monitor(options.now ?? Date.now);
  try {
    const bot = await assemble(settings, options, monitor, closers);
    const ports = await serveHttp(bot, options, closers);
    const session = await serveDiscord(bot, closers);
    let stopped: Promise<void> | undefined;
    return {
      ...session,
      ports,
      tick: () => bot.background.tick(),
      stop: () => (stopped ??= closeAll()),
    };
  } catch (error) {
    await closeAll();
    const isDatabase = error === monitor.recentQueryFailure;
    throw isDatabase ? databaseFailure(settings.database, "write to", error) : error;
  }
}
