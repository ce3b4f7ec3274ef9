// `node tools/launch/build-studio.mjs FOLDER` writes the studio's files there.
import { join, resolve } from "node:path";
import { build } from "vite";
// Left to load this itself, vite would write beside it, and an installation may be read-only.
import config from "../../apps/web/vite.config.mjs";
import { root } from "./root.mjs";

await build({
  ...config,
  root: join(root, "apps/web"),
  configFile: false,
  logLevel: "error",
  build: { ...config.build, outDir: resolve(process.argv[2]), emptyOutDir: false },
});
