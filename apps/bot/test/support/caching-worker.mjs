// Stands beside the real worker's bundle. Dozens of bots make and draw the same few dailies, and
// loading the bundle costs each of them more than its test does, so those results are kept.
import { createHash, randomUUID } from "node:crypto";
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { deserialize, serialize } from "node:v8";

const run = async (request) => (await import("./worker.mjs")).default(request);

/** A daily's seed is a hash, and a practice board's never comes again. */
function recurs({ task, args: [first, view = {}] }) {
  if (task === "generate") return /^[\da-f]{64}$/.test(first.seed);
  return task === "scenePng" || (task === "renderPng" && Object.keys(view).length === 0);
}

export default async function serve(request) {
  if (!recurs(request)) return run(request);
  const name = createHash("sha256").update(JSON.stringify(request)).digest("hex");
  const file = new URL(name, import.meta.url);
  if (existsSync(file)) return deserialize(readFileSync(file));
  const [reply, draft] = [await run(request), new URL(randomUUID(), import.meta.url)];
  writeFileSync(draft, serialize(reply));
  renameSync(draft, file);
  return reply;
}
