// Runs a CommonJS bundle from bytecode, since compiling it takes longer than solving a board.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";

const require = createRequire(import.meta.url);
const { readFileSync, writeFileSync } = require("node:fs");
const { Script } = require("node:vm");

/** What the bundle has in place of `import.meta.url`. */
export const OWN_URL = "bundleUrl";

function compile(filename, cachedData) {
  const source = `(function (module, require, ${OWN_URL}) {${readFileSync(filename, "utf8")}\n})`;
  return new Script(source, { filename, cachedData });
}

export function saveBytecode(filename) {
  const { setFlagsFromString } = require("node:v8");
  // V8 would leave each function uncompiled until its first call.
  setFlagsFromString("--no-lazy");
  const script = compile(filename);
  setFlagsFromString("--lazy");
  writeFileSync(`${filename}.bytecode`, script.createCachedData());
}

/** The bundle's exports. V8 compiles the source instead if the bytecode does not suit it. */
export function runScript(filename) {
  const module = { exports: {} };
  const start = compile(filename, readFileSync(`${filename}.bytecode`)).runInThisContext();
  start(module, createRequire(filename), pathToFileURL(filename).href);
  return module.exports;
}
