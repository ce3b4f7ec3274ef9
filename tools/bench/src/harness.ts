import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findProgram } from "@gridwright/testing";
import { median } from "./statistics.ts";

export interface Suite {
  /** What `npm run bench -- NAME` takes. */
  readonly name: string;
  readonly about: string;
  /** Prints its own tables, and throws if an answer that it timed is wrong. */
  run(): void | Promise<void>;
}

/** Processor time, compiler and collector threads included, so that it counts as one core. */
export function timed<T>(work: () => T): { result: T; ms: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, ms: (user + system) / 1000 };
}

export interface PeerRun {
  readonly stdout: string;
  readonly stderr: string;
  readonly status: number | null;
  /** The program's processor time, its start included. */
  readonly ms: number;
}

/** Runs an installed program. Check `isInstalled` first. */
export function runPeer(program: string, args: readonly string[], input = ""): PeerRun {
  const script = 'TIMEFORMAT="%3U %3S"; { time "$@" 2>&4; } 4>&2 2>&3';
  const run = spawnSync("bash", ["-c", script, "bash", findProgram(program) ?? program, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: 1 << 30,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
    env: { ...process.env, LC_ALL: "C" },
  });
  const [user, system] = String(run.output[3]).split(" ").map(Number);
  return { stdout: run.stdout, stderr: run.stderr, status: run.status, ms: (user + system) * 1000 };
}

/**
 * Wall time, since that is what someone waiting sees, and what a second core shortens. The
 * environment is only `env`, because some variables slow every start of Node, which flatters a ratio.
 */
export function runNode(
  args: readonly string[],
  env: NodeJS.ProcessEnv = {},
): { stdout: string; stderr: string; ms: number } {
  const startedAt = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    env,
    maxBuffer: 1 << 30,
  });
  ensure(status === 0, `${args.join(" ")} failed: ${stderr}`);
  return { stdout, stderr, ms: performance.now() - startedAt };
}

/** An empty folder that is removed when the run ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Says so when a peer is missing. */
export function isInstalled(program: string): boolean {
  const found = findProgram(program) !== undefined;
  if (!found) console.log(`Left out: ${program} is not installed.`);
  return found;
}

export function ensure(condition: unknown, failure: string): asserts condition {
  if (!condition) throw new Error(`Wrong answer in a benchmark: ${failure}`);
}

export function duration(ms: number): string {
  const [amount, unit] = ms < 1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${Number(amount.toPrecision(3))} ${unit}`;
}

/** A Markdown table, so that it can go into the docs as it is. */
export function printTable(
  header: readonly string[],
  rows: readonly (readonly (string | number)[])[],
): void {
  const lines = [header, header.map(() => "---"), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}\n`);
}

export interface Race {
  readonly work: string;
  readonly peer: string;
  /** The least ratio, theirs to ours, that meets the target. */
  readonly target: number;
  /** Each does one round, checks its answers, and gives milliseconds for one item. */
  ours(round: number): number;
  theirs(round: number): number;
  readonly rounds?: number;
}

function race({ work, peer, target, ours, theirs, rounds = 3 }: Race): string[] {
  // Round 0 warms the compiler. The sides then alternate, so that a slow spell hits both.
  ours(0);
  const times = Array.from({ length: rounds }, (_, i) => [ours(i + 1), theirs(i + 1)]);
  const ratios = times.map(([our, their]) => their / our);
  const ratio = (value: number) => `${Number(value.toPrecision(value < 100 ? 2 : 3))}`;
  return [
    work,
    duration(median(times.map(([our]) => our))),
    peer,
    duration(median(times.map(([, their]) => their))),
    `${ratio(median(ratios))}× (${ratio(Math.min(...ratios))}–${ratio(Math.max(...ratios))})`,
    `${ratio(target)}×${median(ratios) >= target ? "" : ", missed"}`,
  ];
}

/** Warm throughput side by side: the median ratio of the rounds, with the least and greatest. */
export function printRaces(races: readonly Race[]): void {
  if (races.length === 0) return;
  printTable(["Work", "Ours", "Peer", "Theirs", "Ratio (spread)", "Target"], races.map(race));
}
