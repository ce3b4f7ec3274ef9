import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workspacePath } from "@gridwright/testing";
import { onTestFinished } from "vitest";

export const QUEENS = "AABB\nACBB\nCCDB\nCDDD\n";
export const NO_SOLUTION = "ABCC\nCCCC\nDDDD\nDDDD\n";
export const TWO_SOLUTIONS = "AAAA\nBBBB\nCCCC\nDDDD\n";

const LAUNCHER = workspacePath("bin", "gridwright.mjs");
/** Without the caller's colours, or extra certificates, which would double the cost of each start. */
const plainEnvironment = {
  ...process.env,
  FORCE_COLOR: undefined,
  NO_COLOR: undefined,
  NODE_EXTRA_CA_CERTS: undefined,
};

/** Runs the real command. `args` is split at spaces unless it is a list. */
export function gridwright(args, { input = "", stdin = "pipe", cwd = tmpdir(), env = {} } = {}) {
  const list = typeof args === "string" ? args.split(" ") : args;
  const run = spawnSync(process.execPath, [LAUNCHER, ...list], {
    input: stdin === "pipe" ? input : undefined,
    stdio: [stdin, "pipe", "pipe"],
    cwd,
    env: { ...plainEnvironment, ...env },
    maxBuffer: 1 << 28,
  });
  const stdout = String(run.stdout);
  return {
    status: run.status,
    bytes: run.stdout,
    stdout,
    stderr: String(run.stderr),
    get lines() {
      return stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
    },
  };
}

export function start(args, cwd) {
  const child = spawn(process.execPath, [LAUNCHER, ...args.split(" ")], {
    cwd,
    env: plainEnvironment,
  });
  onTestFinished(() => child.kill("SIGKILL"));
  return child;
}

/** A folder with these files, removed after the test. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "gridwright-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  return folder;
}
