// Installs Gridwright as users do, outside the checkout, and runs it there. It needs the npm
// registry and tests the last commit, so it stands apart from `npm test`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { workspacePath } from "./corpus.ts";
import { LIBRARIES, pack, run } from "./libraries.ts";

const QUIET_INSTALL = ["install", "--no-audit", "--no-fund", "--loglevel=error"];

function emptyProject(scratch: string, name: string): string {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

function tryCommand(cwd: string, command: string): void {
  const solved = run(cwd, command, "solve", "AABB ACBB CCDB CDDD", "--format", "jsonl");
  assert.deepEqual(JSON.parse(solved).solution, [1, 3, 0, 2]);

  // Long enough to start workers.
  const batch = run(cwd, command, ..."generate queens -n 9 -c 500 -j 2 -s x -f jsonl".split(" "));
  assert.equal(batch.trim().split("\n").length, 500);

  run(cwd, command, ..."generate queens --seed x --out board.png".split(" "));
  const drawn = JSON.parse(run(cwd, command, ..."solve board.png --format jsonl".split(" ")));
  assert.equal(drawn.solutions, 1);

  run(cwd, command, "studio", "--out", "site");
  assert.ok(existsSync(join(cwd, "site", "index.html")));

  const withoutToken = () =>
    execFileSync(command, ["bot"], {
      cwd,
      env: { ...process.env, DISCORD_TOKEN: "" },
      stdio: "pipe",
    });
  assert.throws(withoutToken, /DISCORD_TOKEN is not set/);
}

function fromTarball(scratch: string): void {
  const project = emptyProject(scratch, "tarball");
  const [{ filename }] = JSON.parse(
    run(workspacePath(), "npm", "pack", "--json", "--pack-destination", project),
  );
  run(project, "npm", ...QUIET_INSTALL, `./${filename}`);
  tryCommand(project, join(project, "node_modules", ".bin", "gridwright"));
}

function fromGit(scratch: string): void {
  const prefix = emptyProject(scratch, "git");
  run(
    prefix,
    "npm",
    ...QUIET_INSTALL,
    "--global",
    "--prefix",
    prefix,
    `git+${pathToFileURL(workspacePath())}`,
  );
  tryCommand(prefix, join(prefix, "bin", "gridwright"));
}

/** Type-checks and runs every TypeScript example of a page, against the packed libraries. */
function asLibraries(scratch: string): void {
  const project = emptyProject(scratch, "libraries");
  run(project, "npm", ...QUIET_INSTALL, ...LIBRARIES.map((name) => pack(name, project)));

  const pages = ["README.md", "docs/library.md"].map((page) =>
    readFileSync(workspacePath(page), "utf8"),
  );
  const examples = Array.from(
    pages.join("\n").matchAll(/^```ts\n([\s\S]*?)^```/gm),
    ([, code], index) => {
      writeFileSync(join(project, `example-${index}.ts`), code);
      return `example-${index}`;
    },
  );
  assert.ok(examples.length > 1);
  copyFileSync(workspacePath("examples", "game", "game.ts"), join(project, "game.ts"));
  const sources = examples.map((name) => `${name}.ts`);
  run(
    project,
    workspacePath("node_modules", ".bin", "tsc"),
    "--strict",
    "--module",
    "nodenext",
    "game.ts",
    ...sources,
  );
  for (const name of examples) assert.notEqual(run(project, process.execPath, `${name}.js`), "");
}

export function main(): void {
  const scratch = mkdtempSync(join(tmpdir(), "gridwright-install-"));
  try {
    for (const check of [fromTarball, fromGit, asLibraries]) {
      check(scratch);
      console.log(`Installed and ran ${check.name}.`);
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
