// Loads this repository's TypeScript programs, bundled anew whenever a source has changed.
import { pathToFileURL } from "node:url";
import { cachedBuild, packageSources } from "./cache.mjs";
import { root } from "./root.mjs";
import { runScript } from "./script.mjs";

/** Imports the file `main`, with the worker pool's entry beside it. */
export async function loadProgram(name, main, sources) {
  const folder = await cachedBuild(name, [...packageSources(), ...sources], async (outdir) => {
    const { bundleModules, POOL_WORKER } = await import("./bundle.mjs");
    await bundleModules({ main, ...POOL_WORKER }, outdir);
  });
  return import(pathToFileURL(`${folder}/main.mjs`).href);
}

/** The command is started often and for short work, so it is kept as bytecode. */
export async function loadCommand() {
  const source = "apps/cli/src";
  const name = `cli-${process.version}`;
  const folder = await cachedBuild(name, [...packageSources(), source], async (outdir) => {
    const { bundleModules, bundleScript } = await import("./bundle.mjs");
    await bundleModules({ "batch-worker": `${root}${source}/work/batch-worker.ts` }, outdir);
    await bundleScript(`${root}${source}/main.ts`, outdir);
  });
  return runScript(`${folder}/main.cjs`);
}

/** What the launcher lends to a program: the other apps, each built only when it is wanted. */
export const host = {
  loadBot: () => loadProgram("bot", `${root}apps/bot/src/index.ts`, ["apps/bot/src"]),
  studioFiles: async () => (await import("./studio.mjs")).studioFiles(),
};
