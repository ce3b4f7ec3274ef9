import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { WORKSPACE_IMPORT, workspaceFile } from "../../tools/launch/resolve.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

/**
 * Modules to leave out when nothing uses them. Our packages declare this, but that is not read
 * under node_modules. Discord's SDK does not, and would bring its libraries for prices and permissions.
 */
const NO_SIDE_EFFECTS = /packages.\w+.src.+\.tsx?$|embedded-app-sdk.output/;

/** An installed copy has no links between its packages. */
const workspace = {
  name: "workspace",
  enforce: "pre",
  resolveId: (specifier) => (WORKSPACE_IMPORT.test(specifier) ? workspaceFile(specifier) : null),
};

/** Vite would bundle the worker apart, with its own copy of the solvers. Here it shares the page's. */
const sharedWorker = {
  name: "shared-worker",
  resolveId: (specifier) => (specifier === "virtual:worker-address" ? `\0${specifier}` : null),
  load(id) {
    if (id !== "\0virtual:worker-address") return null;
    const chunk = this.emitFile({ type: "chunk", id: here("src/work/worker.ts") });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

/** Discord's SDK carries a library for browsers without BigInt, where the page cannot run anyway. */
const nativeBigInt = {
  name: "native-bigint",
  load: (id) =>
    /embedded-app-sdk.output._virtual.BigInteger\.mjs$/.test(id) ? "export default null;" : null,
};

/** Vite lists the licences of the scripts that it bundles, but not the font's, nor our own. */
const licences = {
  name: "licences",
  buildStart() {
    const files = {
      "gridwright.txt": here("../../LICENSE"),
      "inter.txt": createRequire(import.meta.url).resolve("@fontsource/inter/LICENSE"),
    };
    for (const [name, path] of Object.entries(files))
      this.emitFile({ type: "asset", fileName: `licences/${name}`, source: readFileSync(path) });
  },
};

/**
 * Chromium compiles a function when it is first called, which would slow the first board and the
 * first move. This comment has it compile the game screen's scripts while they download.
 */
const compileHints = {
  name: "compile-hints",
  generateBundle(_, bundle) {
    const holds = ({ moduleIds = [] }) => moduleIds.some((id) => id.endsWith("game-screen.tsx"));
    const screen = Object.values(bundle).find(holds);
    for (const name of [screen.fileName, ...screen.imports])
      bundle[name].code = `//# allFunctionsCalledOnLoad\n${bundle[name].code}`;
  },
};

/** Gives the service worker the files to keep, under a name that changes when any of them does. */
const offline = {
  name: "offline",
  enforce: "post",
  buildStart() {
    this.emitFile({
      type: "chunk",
      id: here("src/offline/service-worker.ts"),
      fileName: "service-worker.js",
    });
  },
  generateBundle(_, bundle) {
    const { "service-worker.js": worker, "index.html": page, ...assets } = bundle;
    const copied = readdirSync(here("public"));
    const hash = createHash("sha256").update(page.source).update(Object.keys(assets).join());
    for (const name of copied) hash.update(readFileSync(here(`public/${name}`)));
    const release = {
      name: hash.digest("hex").slice(0, 12),
      files: ["./", ...copied, ...Object.keys(assets)],
    };
    worker.code = `const RELEASE = ${JSON.stringify(release)};\n${worker.code}`;
  },
};

export default {
  base: "./",
  envDir: false,
  plugins: [workspace, sharedWorker, nativeBigInt, licences, compileHints, offline],
  // Stated here, since a tsconfig under node_modules is passed over.
  oxc: { jsx: { runtime: "automatic", importSource: "preact", development: false } },
  // Nothing is taken from the project that Gridwright happens to be installed in.
  css: { postcss: {} },
  build: {
    license: { fileName: "licences/libraries.txt" },
    // A page asks for all its scripts at once. A worker has no document to do that with.
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostId }) => (hostId.includes("worker") ? [] : files),
    },
    cssCodeSplit: false,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rolldownOptions: { treeshake: { moduleSideEffects: (file) => !NO_SIDE_EFFECTS.test(file) } },
  },
};
