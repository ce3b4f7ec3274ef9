import { execFileSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { workspacePath } from "../src/index.ts";

// The real launcher, in a copy whose command prints one word from a package.
let copy;

function write(path, text) {
  const file = join(copy, path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  // Some tools keep a file's modification time, so the launcher must not rely on it.
  utimesSync(file, 0, 0);
}

const exportOnly = (file) => JSON.stringify({ exports: { ".": `./src/${file}` } });
const builds = () => readdirSync(join(copy, "cache"));
const run = () =>
  execFileSync(process.execPath, [join(copy, "bin/gridwright.mjs")], {
    encoding: "utf8",
    env: { GRIDWRIGHT_CACHE: join(copy, "cache") },
  }).trim();

beforeEach(() => {
  copy = mkdtempSync(join(tmpdir(), "gridwright-launcher-"));
  for (const path of ["bin", "tools/launch", "package.json"]) {
    cpSync(workspacePath(path), join(copy, path), { recursive: true });
  }
  symlinkSync(workspacePath("node_modules"), join(copy, "node_modules"), "junction");
  write("packages/words/package.json", exportOnly("one.ts"));
  write("packages/words/src/one.ts", 'export const word = "one";');
  write("packages/words/src/six.ts", 'export const word = "six";');
  write("apps/cli/src/work/batch-worker.ts", "");
  write(
    "apps/cli/src/main.ts",
    'import { word } from "@gridwright/words"; export const main = () => console.log(word);',
  );
});
afterEach(() => rmSync(copy, { recursive: true }));

test("a second run uses the first one's build", () => {
  expect([run(), run()]).toEqual(["one", "one"]);
  expect(builds()).toHaveLength(1);
});

// V8 itself checks only the source's length before it accepts bytecode.
test.each([
  ["a source", "packages/words/src/one.ts", 'export const word = "two";', "two"],
  ["a package's exports", "packages/words/package.json", exportOnly("six.ts"), "six"],
])("an edit to %s takes effect, though the size and time are the same", (_, path, text, word) => {
  expect(run()).toBe("one");
  write(path, text);
  expect(run()).toBe(word);
});

test("bytecode that does not suit this Node is passed over", () => {
  run();
  write(`cache/${builds()[0]}/main.cjs.bytecode`, "not bytecode");
  expect(run()).toBe("one");
});
