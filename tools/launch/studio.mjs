import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { cachedBuild, packageSources } from "./cache.mjs";
import { root } from "./root.mjs";

const SOURCES = ["index.html", "public", "src", "vite.config.mjs"].map(
  (name) => `apps/web/${name}`,
);

/** The folder of the built site. */
export function studioFiles() {
  // In a process of its own, vite takes none of a running bot's memory, settings or output.
  return cachedBuild("studio", [...packageSources(), ...SOURCES], (outDir) =>
    promisify(execFile)(process.execPath, [join(root, "tools/launch/build-studio.mjs"), outDir], {
      env: { ...process.env, NODE_ENV: "production" },
    }),
  );
}
