import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { workspacePath } from "@gridwright/testing";
import { cachedBuild, packageSources } from "../../../../tools/launch/cache.mjs";

const CACHING = "apps/bot/test/support/caching-worker.mjs";

const folder = await cachedBuild("bot-tests", [...packageSources(), CACHING], async (outdir) => {
  const { bundleModules, POOL_WORKER } = await import("../../../../tools/launch/bundle.mjs");
  await bundleModules(POOL_WORKER, outdir);
  copyFileSync(workspacePath(CACHING), `${outdir}/caching-worker.mjs`);
});

/** The workers' bundle, for a bot that runs from its sources. */
export const workerEntry = pathToFileURL(`${folder}/caching-worker.mjs`);
