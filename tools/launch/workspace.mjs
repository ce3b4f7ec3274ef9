// Runs a command in the workspace, installing dependencies first when they are missing or stale.
// It imports only Node, because it is what a fresh clone runs.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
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

/** In this process, so that signals reach the program once and directly. */
async function runScript([script, ...args]) {
  process.argv = [process.execPath, join(root, script), ...args];
  await import(pathToFileURL(join(root, script)).href);
}

/** nx looks for pnpm on the PATH, which npx arranges. */
function runTool(command, args) {
  const options = { cwd: root, stdio: "inherit", shell };
  const { status } = spawnSync("npx", ["-y", packageManager, "exec", command, ...args], options);
  process.exitCode = status ?? 1;
}

installIfStale();
const [command, ...args] = process.argv.slice(2);
if (command === "node") await runScript(args);
else runTool(command, args);
