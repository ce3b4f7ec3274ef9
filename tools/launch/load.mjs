import { pathToFileURL } from "node:url";
import { cachedBuild, packageSources } from "./cache.mjs";

/** Imports the TypeScript file `entry`, bundled anew whenever a package or a source has changed. */
export async function load(name, entry, sources) {
  const folder = await cachedBuild(name, [...packageSources(), ...sources], async (outdir) => {
    const { bundle } = await import("./bundle.mjs");
    await bundle(entry, outdir);
  });
  return import(pathToFileURL(`${folder}/main.mjs`).href);
}

/** What the launcher lends to an app, which cannot build the studio itself. */
export const host = {
  studioFiles: async () => (await import("./studio.mjs")).studioFiles(),
};
