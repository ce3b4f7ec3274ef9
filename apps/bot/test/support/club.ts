import { spawn } from "node:child_process";
import { once } from "node:events";
import { writePosition } from "@gridwright/core";
import { buttonsOf, startStandIn } from "@gridwright/stand-in";
import { workspacePath } from "@gridwright/testing";
import { afterAll, afterEach, beforeAll, expect, onTestFinished, vi } from "vitest";
import { readSettings, startBot } from "../../src/index.ts";
import { findBoard } from "../../src/storage/boards.ts";
import { freshDatabase, opened, temporaryFolder } from "./databases.ts";
import { workerEntry } from "./workers.ts";

/** A Monday, whose boards are small and easy. */
const MONDAY = Date.parse("2027-01-04T12:00Z");
const MONDAY_NUMBER = 1100;

const LEAST_SOLVING_MS = 20_000;

export const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 25 });
export const isPrivate = (message) => (message.flags & 64) !== 0;
export const labelsOf = (message) => buttonsOf(message).map(({ label }) => label);

/** A stand-in for Discord, a database and a clock, on which bots can be started and stopped. */
export class Club {
  logs = [];
  #bots = [];
  #offset = 0;
  /** How far the bot's clock is ahead of Discord's. */
  clockError = 0;
  now = () => Date.now() + this.#offset;

  /** `time: null` keeps the real time, which a bot in its own process goes by. */
  async open({ env = {}, time = MONDAY, engine, shards, atEnd = onTestFinished } = {}) {
    this.atEnd = atEnd;
    if (time !== null) this.setTime(time);
    this.discord = await startStandIn({ now: this.now, shards });
    atEnd(() => this.discord.close());
    this.env = {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      DATABASE_URL: await freshDatabase(engine, atEnd),
      DAILY_SEED: "tests",
      APPLICATION_EMOJI: "off",
      ...env,
    };
    this.db = await opened(this.env.DATABASE_URL, atEnd);
    return this;
  }

  setTime(time) {
    this.#offset = new Date(time).getTime() - Date.now();
  }

  pass(milliseconds) {
    this.#offset += milliseconds;
  }

  /** Lets the bots hear what Discord has sent, and runs all their periodic jobs once. */
  async tick() {
    await this.discord.delivered();
    for (const bot of this.#bots) await bot.tick();
  }

  async start(env = {}, options = {}) {
    const bot = await startBot(readSettings({ ...this.env, ...env }), {
      now: () => this.now() + this.clockError,
      log: { write: (line) => this.logs.push(JSON.parse(line)) },
      workerEntry,
      ...options,
    });
    this.atEnd(() => bot.stop());
    this.#bots.push(bot);
    this.bot = bot;
    return bot;
  }

  async restart({ downFor = 0, env } = {}) {
    await this.bot.stop();
    this.pass(downFor);
    await this.start(env);
  }

  /** `gridwright bot` in a process of its own, which sees no variable but ours. */
  spawn(env = {}, cwd = temporaryFolder(this.atEnd), ...words) {
    const child = spawn(process.execPath, [workspacePath("bin/gridwright.mjs"), "bot", ...words], {
      cwd,
      env: { ...this.env, ...env },
    });
    const run = { child, stdout: "", stderr: "", exited: once(child, "close") };
    for (const stream of ["stdout", "stderr"]) {
      child[stream].on("data", (text) => {
        run[stream] += text;
      });
    }
    this.atEnd(async () => {
      child.kill("SIGKILL");
      await run.exited;
    });
    return {
      run,
      online: () => eventually(() => expect(run.stdout + run.stderr).toContain("online")),
    };
  }

  /** A new server, with its admin. */
  server() {
    const guild = this.discord.addGuild();
    const { channelId } = guild;
    return {
      ...guild,
      guild,
      admin: this.discord.person("Ada", { channelId, admin: true }),
      member: (who = "Bo") => this.discord.person(who, { channelId }),
      posts: () => this.discord.messagesIn(channelId),
    };
  }

  board(kind, number = MONDAY_NUMBER) {
    return findBoard(this.db, { kind, number });
  }

  /** Opens today's private board. */
  async play(person, kind = "queens", options = {}) {
    const daily = await person.command(`daily ${kind}`, options);
    const number = Number(daily.text.match(/#(\d+)/)[1]);
    const { message } = await person.press(daily.message, "Play");
    return { message, ...(await this.board(kind, number)) };
  }

  /** Types the answer, after long enough for its time to be believed. */
  async finish(person, game) {
    const earliest = Date.parse(game.message.timestamp) + LEAST_SOLVING_MS;
    this.pass(Math.max(earliest - this.now(), 0));
    return this.type(person, game);
  }

  async type(person, { message, puzzle, solution }) {
    return person.submit(await person.press(message, "Type"), writePosition(puzzle, solution));
  }

  async solveDaily(person, { kind, taking = 0, ...options } = {}) {
    const game = await this.play(person, kind, options);
    this.pass(taking);
    return this.finish(person, game);
  }

  /** Nothing that the bot sent broke one of Discord's rules, and it logged no fault of its own. */
  expectCleanRecord() {
    const refused = this.discord.refusals.filter(({ code }) =>
      [50035, 50006, 10062].includes(code),
    );
    expect(refused).toEqual([]);
    expect(this.logs.filter(({ level }) => level === "error")).toEqual([]);
  }
}

/** For one test. */
export async function runningClub(options) {
  const club = await new Club().open(options);
  await club.start();
  return club;
}

/** For all the tests of a file, each of which brings its own people. */
export function sharedClub(options = {}, botOptions = {}) {
  const club = new Club();
  const undo = [];
  beforeAll(async () => {
    await club.open({ ...options, atEnd: (step) => undo.unshift(step) });
    await club.start({}, botOptions);
  });
  afterEach(() => club.expectCleanRecord());
  afterAll(async () => {
    for (const step of undo) await step();
  });
  return club;
}
