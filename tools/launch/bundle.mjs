// Bundles TypeScript entry points for Node, with the worker pool's entry beside them.
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { dependencyFolder, WORKSPACE_IMPORT, workspaceFile } from "./resolve.mjs";
import { root } from "./root.mjs";

/** Small, plain JavaScript, and needed by nearly every command: quicker inside the bundle. */
const INLINED = new Set(["commander", "d3-dsv", "seedrandom"]);

const REQUIRE_FOR_COMMONJS =
  'import { createRequire as makeRequire } from "node:module";' +
  "const require = makeRequire(import.meta.url);";

function resolver(dependencies) {
  return {
    name: "gridwright",
    setup(esbuild) {
      esbuild.onResolve({ filter: WORKSPACE_IMPORT }, ({ path }) => ({
        path: workspaceFile(path),
      }));
      esbuild.onResolve({ filter: /^[^./]/ }, ({ path, kind, resolveDir }) => {
        const name = path.match(/^(@[^/]+\/)?[^/]+/)[0];
        if (kind === "entry-point" || isBuiltin(path) || INLINED.has(name)) return undefined;
        dependencies.set(name, resolveDir);
        return { path, external: true };
      });
    },
  };
}

/** The bundle may live far from the installation, so it gets links to what it imports. */
function linkDependencies(dependencies, outdir) {
  for (const [name, importer] of dependencies) {
    const folder = dependencyFolder(name, importer);
    if (!folder) continue;
    const link = join(outdir, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, "junction");
  }
}

/** Writes `NAME.mjs` to `outdir` for each named entry point, and `worker.mjs`. */
export async function bundle(entries, outdir) {
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const dependencies = new Map(Object.keys(manifest.dependencies).map((name) => [name, root]));
  await build({
    entryPoints: { ...entries, worker: join(root, "packages/runtime/src/worker-entry.ts") },
    outdir,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20",
    banner: { js: REQUIRE_FOR_COMMONJS },
    plugins: [resolver(dependencies)],
    logLevel: "silent",
  });
  linkDependencies(dependencies, outdir);
}
