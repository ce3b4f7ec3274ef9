// `node tools/launch/run.mjs FILE.ts [ARGUMENTS]` runs a TypeScript program of this repository.
// If the file exports `main`, that is called with the arguments and the launcher's host.
import { basename, relative, resolve } from "node:path";
import { host, loadProgram } from "./load.mjs";
import { root } from "./root.mjs";

const entry = resolve(process.argv.splice(2, 1)[0]);
const sources = [
  "apps/bot/src",
  "tools/stand-in/src",
  "tools/playground/src",
  "tools/bench/src",
  "tools/testing/src",
  relative(root, entry),
];
const program = await loadProgram(basename(entry, ".ts"), entry, sources);
await program.main?.(process.argv.slice(2), host);
