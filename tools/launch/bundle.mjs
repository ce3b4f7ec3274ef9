// Bundles TypeScript entry points for Node.
import { existsSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { build, stop } from "esbuild";
import { dependencyFolder, WORKSPACE_IMPORT, workspaceFile } from "./resolve.mjs";
import { root } from "./root.mjs";
import { OWN_URL, saveBytecode } from "./script.mjs";

/** Small, plain JavaScript, and needed by nearly every command: quicker inside the bundle. */
const INLINED = new Set(["color-name", "commander", "d3-dsv", "lz-string", "seedrandom"]);

/** The entry point that the worker pool looks for beside a bundle. */
export const POOL_WORKER = { worker: join(root, "packages/runtime/src/worker-entry.ts") };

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
    const link = join(outdir, "node_modules", name);
    if (!folder || existsSync(link)) continue;
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folder, link, "junction");
  }
}

async function bundle(outdir, options) {
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const dependencies = new Map(Object.keys(manifest.dependencies).map((name) => [name, root]));
  await build({
    outdir,
    bundle: true,
    platform: "node",
    target: "node20",
    plugins: [resolver(dependencies)],
    logLevel: "silent",
    ...options,
  });
  // Its process would otherwise stay, and hold its memory, for as long as a bot runs.
  await stop();
  linkDependencies(dependencies, outdir);
}

/** Writes `NAME.mjs` to `outdir` for each named entry point. */
export function bundleModules(entryPoints, outdir) {
  return bundle(outdir, {
    entryPoints,
    format: "esm",
    splitting: true,
    outExtension: { ".js": ".mjs" },
    banner: { js: REQUIRE_FOR_COMMONJS },
  });
}

/** Writes `main.cjs` to `outdir`, for `runScript`. */
export async function bundleScript(entry, outdir) {
  await bundle(outdir, {
    entryPoints: { main: entry },
    format: "cjs",
    outExtension: { ".js": ".cjs" },
    banner: { js: '"use strict";' },
    define: { "import.meta.url": OWN_URL },
    // A script that is run from bytecode has no import().
    supported: { "dynamic-import": false },
  });
  saveBytecode(join(outdir, "main.cjs"));
}
