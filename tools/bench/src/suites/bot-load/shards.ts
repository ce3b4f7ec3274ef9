import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { emojiTiles } from "@gridwright/render";
import type { StandIn } from "@gridwright/stand-in";
import { workspacePath } from "@gridwright/testing";
import { ensure } from "../../harness.ts";
import type { Cleanups } from "./database.ts";

export const SHARDS = 2;

const START_LIMIT_MS = 60_000;
const STOP_LIMIT_MS = 10_000;
const WATCH_MS = 500;

/** In MB. A process that has just ended has none. */
function peakMemory(pid: number | string): number {
  try {
    const kibibytes = readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1];
    return Math.round((Number(kibibytes ?? 0) * 1024) / 1e6);
  } catch {
    return 0;
  }
}

/** `gridwright bot` for one shard, in a process that sees no variable but those given. */
class Shard {
  /** Whatever it has written that is not routine. */
  readonly complaints: string[] = [];
  readonly #child: ChildProcess;
  readonly #closed: Promise<unknown>;
  #hasEmoji = false;
  #pastePeak = 0;

  constructor(command: string, cwd: string, env: Record<string, string>) {
    const { BOT_PROFILE: folder } = process.env;
    const flags = folder ? ["--cpu-prof", `--cpu-prof-dir=${resolve(folder)}`] : [];
    const child = spawn(process.execPath, [...flags, command, "bot"], {
      cwd,
      env,
      stdio: ["ignore", "ignore", "pipe"],
    });
    this.#child = child;
    const watch = setInterval(() => this.#notePastePeak(), WATCH_MS);
    this.#closed = once(child, "close").finally(() => clearInterval(watch));
    createInterface(child.stderr).on("line", (line) => {
      this.#hasEmoji ||= line.includes("application emoji are ready");
      if (!line.includes('"level":"info"')) this.complaints.push(line);
    });
  }

  get pid(): number {
    return Number(this.#child.pid);
  }

  get isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** In MB: its own, and that of the largest process that it has started for pastes. */
  get peaks(): { own: number; pastes: number } | null {
    const own = peakMemory(this.pid);
    return own > 0 ? { own, pastes: this.#pastePeak } : null;
  }

  /** A paste process ends when it is idle, so its memory must be read while it runs. */
  #notePastePeak(): void {
    const children = `/proc/${this.pid}/task/${this.pid}/children`;
    const pids = (existsSync(children) && readFileSync(children, "utf8").match(/\d+/g)) || [];
    this.#pastePeak = Math.max(this.#pastePeak, ...pids.map(peakMemory));
  }

  async ready(): Promise<void> {
    const deadline = performance.now() + START_LIMIT_MS;
    while (!this.#hasEmoji && this.isRunning && performance.now() < deadline) await sleep(50);
    ensure(this.#hasEmoji, `a shard did not start: ${this.complaints.join("\n")}`);
  }

  async stop(): Promise<void> {
    this.#child.kill("SIGTERM");
    const impatience = setTimeout(() => this.#child.kill("SIGKILL"), STOP_LIMIT_MS);
    await this.#closed;
    clearTimeout(impatience);
  }
}

interface Installation {
  readonly folder: string;
  readonly url: string;
  /** Further settings for one shard. */
  settingsOf?(id: number): Record<string, string>;
}

/** As on any start but the first: the command is built, and the emoji are uploaded. */
export async function startShards(
  discord: StandIn,
  { folder, url, settingsOf }: Installation,
  cleanups: Cleanups,
): Promise<Shard[]> {
  const command = workspacePath("bin/gridwright.mjs");
  // Without a token, it builds itself and stops.
  spawnSync(process.execPath, [command, "bot"], { cwd: folder, env: {}, timeout: START_LIMIT_MS });
  const { world } = discord;
  for (const [name] of emojiTiles()) world.emojis.push({ id: world.newId(), name });
  const env = {
    DISCORD_TOKEN: discord.token,
    DISCORD_API_URL: discord.apiUrl,
    DATABASE_URL: url,
    DAILY_SEED: "load",
    SHARD_COUNT: String(SHARDS),
  };
  const shards = Array.from(
    { length: SHARDS },
    (_, id) => new Shard(command, folder, { ...env, SHARD_IDS: String(id), ...settingsOf?.(id) }),
  );
  cleanups.push(() => Promise.all(shards.map((shard) => shard.stop())));
  await Promise.all(shards.map((shard) => shard.ready()));
  return shards;
}
