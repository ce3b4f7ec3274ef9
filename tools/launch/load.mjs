import { pathToFileURL } from "node:url";
import { cachedBuild, packageSources } from "./cache.mjs";
import { root } from "./root.mjs";

/** Imports `entries.main`, bundled anew whenever a package or a source has changed. */
export async function load(name, entries, sources) {
  const folder = await cachedBuild(name, [...packageSources(), ...sources], async (outdir) => {
    const { bundle } = await import("./bundle.mjs");
    await bundle(entries, outdir);
  });
  return import(pathToFileURL(`${folder}/main.mjs`).href);
}

/** What the launcher lends to the command: the other apps, each built only when it is wanted. */
export const host = {
  loadBot: () => load("bot", { main: `${root}apps/bot/src/index.ts` }, ["apps/bot/src"]),
  studioFiles: async () => (await import("./studio.mjs")).studioFiles(),
};
