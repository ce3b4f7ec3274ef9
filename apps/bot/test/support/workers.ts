import { pathToFileURL } from "node:url";
import { cachedBuild, packageSources } from "../../../../tools/launch/cache.mjs";

const folder = await cachedBuild("bot-tests", packageSources(), async (outdir) => {
  const { bundleModules, POOL_WORKER } = await import("../../../../tools/launch/bundle.mjs");
  await bundleModules(POOL_WORKER, outdir);
});

/** The workers' bundle, for a bot that runs from its sources. */
export const workerEntry = pathToFileURL(`${folder}/worker.mjs`);
