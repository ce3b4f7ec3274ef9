// Runs a command in the workspace, installing dependencies first when they are missing or stale.
// It imports only Node, because it is what a fresh clone runs.
import { spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "./root.mjs";

const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
// On Windows npx is a batch file, which only a shell can start.
const shell = process.platform === "win32";

function installIfStale() {
  const stamp = join(root, "node_modules", ".installed-lockfile");
  const lockfile = createHash("sha256")
    .update(readFileSync(join(root, "pnpm-lock.yaml")))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfile) return;

  // Standard input and output belong to the command, which may be part of a pipe.
  const { status } = spawnSync("npx", ["-y", packageManager, "install", "--frozen-lockfile"], {
    cwd: root,
    stdio: ["ignore", 2, 2],
    shell,
  });
  if (status !== 0) {
    console.error("Could not install the dependencies; the cause is above.");
    process.exit(status ?? 1);
  }
  writeFileSync(stamp, lockfile);
}

function start([command, ...args]) {
  if (command === "node") return spawn(process.execPath, args, { stdio: "inherit" });
  // nx looks for pnpm on the PATH, which npx arranges.
  const PATH = `${join(root, "node_modules", ".bin")}${delimiter}${process.env.PATH}`;
  return spawn("npx", ["-y", packageManager, "exec", command, ...args], {
    cwd: root,
    env: { ...process.env, PATH },
    stdio: "inherit",
    shell,
  });
}

installIfStale();
const child = start(process.argv.slice(2));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 1));
