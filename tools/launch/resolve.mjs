// Finds modules in a checkout and in an installed copy alike. The latter has no workspace links.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./root.mjs";

export const WORKSPACE_IMPORT = /^@gridwright\//;

/** The source file behind an import such as `@gridwright/core/internal/queens`. */
export function workspaceFile(specifier) {
  const [, name, ...rest] = specifier.split("/");
  const subpath = [".", ...rest].join("/");
  for (const group of ["packages", "apps", "tools"]) {
    const manifest = join(root, group, name, "package.json");
    if (!existsSync(manifest)) continue;
    const { exports } = JSON.parse(readFileSync(manifest, "utf8"));
    const pattern = subpath.replace(/[^/]+$/, "*");
    const target = exports[subpath] ?? exports[pattern]?.replace("*", rest.at(-1));
    if (target) return join(dirname(manifest), target);
  }
  throw new Error(`No workspace package exports ${specifier}.`);
}

/** The real folder of the third-party package `name`, as seen from the folder `from`. */
export function dependencyFolder(name, from) {
  const candidate = join(from, "node_modules", name);
  if (existsSync(candidate)) return realpathSync(candidate);
  return dirname(from) === from ? undefined : dependencyFolder(name, dirname(from));
}
