import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { workspacePath } from "@gridwright/testing";
import { ensure, printRaces, type Suite } from "../harness.ts";

/** The wall time of one `solve` that takes its build from `cache`. */
function coldSolve(cache: string): number {
  const startedAt = performance.now();
  const { stdout } = spawnSync(
    process.execPath,
    [workspacePath("bin", "gridwright.mjs"), "solve", "AABB ACBB CCDB CDDD"],
    { encoding: "utf8", env: { GRIDWRIGHT_CACHE: cache } },
  );
  ensure(stdout.includes("2 4 1 3"), "the cold solve");
  return performance.now() - startedAt;
}

export const bytecode: Suite = {
  name: "bytecode",
  about: "what the command's start gains from its saved bytecode, in wall time",
  run() {
    const folder = mkdtempSync(join(tmpdir(), "gridwright-bench-"));
    try {
      const [kept, emptied] = ["kept", "emptied"].map((name) => join(folder, name));
      coldSolve(emptied);
      writeFileSync(join(emptied, readdirSync(emptied)[0], "main.cjs.bytecode"), "");
      printRaces([
        {
          work: "Cold `gridwright solve`",
          peer: "the same without bytecode",
          target: 1.1,
          rounds: 21,
          ours: () => coldSolve(kept),
          theirs: () => coldSolve(emptied),
        },
      ]);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  },
};
