import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { workspacePath } from "@gridwright/testing";
import { ensure, printRaces, runNode, type Suite, scratchFolder } from "../harness.ts";

/** The wall time of one `solve` that takes its build from `cache`. */
function coldSolve(cache: string): number {
  const command = [workspacePath("bin", "gridwright.mjs"), "solve", "AABB ACBB CCDB CDDD"];
  const { stdout, ms } = runNode(command, { GRIDWRIGHT_CACHE: cache });
  ensure(stdout.includes("2 4 1 3"), "the cold solve");
  return ms;
}

export const bytecode: Suite = {
  name: "bytecode",
  about: "what the command's start gains from its saved bytecode, in wall time",
  run() {
    const folder = scratchFolder();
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
  },
};
