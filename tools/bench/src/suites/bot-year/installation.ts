import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { copyDatabase, type RunningBot, readSettings, startBot } from "@gridwright/bot";
import { type Database, databaseLocation, openDatabase } from "@gridwright/bot/internal";
import { type DatabaseProxy, type StandIn, startDatabaseProxy } from "@gridwright/stand-in";
import type { Cleanups, Engine } from "../bot-load/database.ts";

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Short, since a fault that lasts for hours of the fake clock makes the bot wait in real time. */
const DATABASE_TIMEOUT_MS = 500;
const SETTLING_ROUNDS = 8;

interface InstallationOptions {
  readonly engine: Engine;
  readonly folder: string;
  readonly cleanups: Cleanups;
  readonly discord: StandIn;
  /** The true time, which moves only when it is told to. */
  readonly clock: { time: number };
  readonly workerEntry?: URL;
}

/** A bot and its database, as its operator sees them. */
export class Installation {
  readonly discord: StandIn;
  /** How far the bot's clock is ahead of the true time. */
  clockError = 0;
  /** The newest lines of the log, to explain a failure. */
  readonly log: string[] = [];
  url!: string;
  /** A connection of the simulation's own. */
  db!: Database;
  /** Before PostgreSQL only. */
  proxy: DatabaseProxy | null = null;
  readonly #options: InstallationOptions;
  #bot: RunningBot | null = null;

  constructor(options: InstallationOptions) {
    this.#options = options;
    this.discord = options.discord;
  }

  get now(): number {
    return this.#options.clock.time;
  }

  pass(milliseconds: number): void {
    this.#options.clock.time += milliseconds;
  }

  newPath(): string {
    return join(this.#options.folder, randomUUID());
  }

  /** Moves to a new database, which is empty or restored from `backup`. The bot must be stopped. */
  async useNewDatabase(backup?: string): Promise<void> {
    const { engine, cleanups } = this.#options;
    const folder = this.newPath();
    mkdirSync(folder);
    this.url = await engine(folder, cleanups);
    if (backup) await copyDatabase({ DATABASE_URL: backup }, this.url);
    const location = databaseLocation(this.url);
    await this.db?.destroy();
    const db = await openDatabase(location);
    const proxy = location.engine === "postgres" ? await startDatabaseProxy(this.url) : null;
    cleanups.push(() => Promise.all([db.destroy(), proxy?.close()]));
    Object.assign(this, { db, proxy });
  }

  async start(): Promise<void> {
    const settings = readSettings({
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATABASE_URL: this.proxy?.url ?? this.url,
      DAILY_SEED: "a year",
      APPLICATION_EMOJI: "off",
      HEALTH_PORT: "0",
      LOG_LEVEL: "warn",
    });
    this.#bot = await startBot(settings, {
      now: () => this.now + this.clockError,
      log: { write: (line) => this.log.push(line) > 10 && this.log.shift() },
      workerEntry: this.#options.workerEntry,
      databaseTimeoutMs: DATABASE_TIMEOUT_MS,
    });
  }

  async stop(): Promise<void> {
    await this.#bot?.stop();
    this.#bot = null;
  }

  async tick(): Promise<void> {
    await this.discord.delivered();
    await this.#bot?.tick();
  }

  async health(): Promise<{ healthy: boolean; gateway: boolean }> {
    const response = await fetch(`http://127.0.0.1:${this.#bot?.ports.health}/health`);
    return (await response.json()) as { healthy: boolean; gateway: boolean };
  }

  /** Lets minutes pass until no post waits and the bot says that it is healthy. */
  async settle(): Promise<void> {
    const due = this.db.selectFrom("posts").select("serverId").where("state", "=", "due");
    for (let round = 0; round < SETTLING_ROUNDS; round++) {
      await this.tick();
      if (!(await due.executeTakeFirst()) && (await this.health()).healthy) return;
      this.pass(2 * MINUTE);
    }
    throw new Error(`The bot did not recover: ${JSON.stringify(await this.health())}`);
  }
}
