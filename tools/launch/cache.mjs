// Builds things on first use, into folders named after the sources they came from.
import { createRequire } from "node:module";
import { root } from "./root.mjs";

// Importing node:fs as a module loads its stream classes too, which costs every start 10 ms.
const require = createRequire(import.meta.url);
const fs = require("node:fs");
const { dirname, join } = require("node:path");

const KEEP_UNUSED_MS = 30 * 24 * 3600 * 1000;

/** Two 32-bit FNV-1a lanes: enough to tell edits apart, without the cost of loading node:crypto. */
function digest(text) {
  let low = 0x811c9dc5;
  let high = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ (low >>> 13), 0x01000193);
  }
  return (low >>> 0).toString(36) + (high >>> 0).toString(36);
}

function describe(path) {
  const stats = fs.statSync(path, { throwIfNoEntry: false });
  if (!stats) return "";
  if (!stats.isDirectory()) return `${stats.size} ${Math.round(stats.ctimeMs)}`;
  return fs
    .readdirSync(path)
    .map((name) => name + describe(`${path}/${name}`))
    .join();
}

/** Beside the installation when that can be written to; a global one often cannot. */
function* cacheFolders() {
  if (process.env.GRIDWRIGHT_CACHE) {
    yield process.env.GRIDWRIGHT_CACHE;
    return;
  }
  yield join(root, "node_modules", ".cache", "gridwright");
  const home = process.env.XDG_CACHE_HOME || join(require("node:os").homedir(), ".cache");
  yield join(home, "gridwright");
}

function makeScratchFolder(name) {
  const refusals = [];
  for (const folder of cacheFolders()) {
    try {
      fs.mkdirSync(folder, { recursive: true });
      return fs.mkdtempSync(join(folder, `${name}-building-`));
    } catch (error) {
      refusals.push(`${folder} (${error.code})`);
    }
  }
  const message = `Cannot write to ${refusals.join(" or ")}. Set GRIDWRIGHT_CACHE to a writable folder.`;
  throw Object.assign(new Error(message), { code: "GRIDWRIGHT_CACHE" });
}

/** A running bot still loads files from its own build, so only long-superseded ones go. */
function removeOldBuilds(folder, name) {
  for (const entry of fs.readdirSync(folder)) {
    const path = join(folder, entry);
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (entry.startsWith(`${name}-`) && stats && Date.now() - stats.mtimeMs > KEEP_UNUSED_MS) {
      fs.rmSync(path, { recursive: true, force: true });
    }
  }
}

/**
 * The folder that `build` filled from today's `sources` (paths below the root). It appears in one
 * rename, so that processes that start together never see half of it.
 */
export async function cachedBuild(name, sources, build) {
  const inputs = ["package.json", "tools/launch", ...sources];
  // An image's sources never change, but unpacking it gives every file a new change time.
  const state = process.env.GRIDWRIGHT_PREBUILT
    ? ""
    : inputs.map((path) => path + describe(join(root, path)));
  const key = `${name}-${digest(root + state)}`;
  for (const folder of cacheFolders()) {
    if (fs.existsSync(join(folder, key))) return join(folder, key);
  }

  const scratch = makeScratchFolder(name);
  const finished = join(dirname(scratch), key);
  try {
    await build(scratch);
    fs.chmodSync(scratch, 0o755);
    fs.renameSync(scratch, finished);
  } catch (error) {
    fs.rmSync(scratch, { recursive: true, force: true });
    if (!fs.existsSync(finished)) throw error;
  }
  removeOldBuilds(dirname(scratch), name);
  return finished;
}

/** The sources and manifest of every package, which all builds draw on. */
export function packageSources() {
  return fs
    .readdirSync(join(root, "packages"))
    .flatMap((name) => [`packages/${name}/src`, `packages/${name}/package.json`]);
}
