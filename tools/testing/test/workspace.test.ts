import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { workspacePath } from "../src/index.ts";

const PURE = ["core", "generator", "render", "vision"];
const PACKAGES = [...PURE, "runtime"];

/** Who may import whom. `tools/` may import anything. */
const ARROWS = {
  "packages/core": [],
  "packages/generator": ["core"],
  "packages/render": ["core"],
  "packages/vision": ["core"],
  "packages/runtime": PURE,
  "packages/browser": PURE,
  "apps/bot": [...PACKAGES, "browser"],
  "apps/cli": [...PACKAGES, "bot"],
  "apps/web": [...PURE, "browser"],
  "apps/extension": [...PURE, "browser"],
};

const manifestOf = (folder) =>
  JSON.parse(readFileSync(workspacePath(folder, "package.json"), "utf8"));

function sourcesOf(folder) {
  const source = workspacePath(folder, "src");
  return readdirSync(source, { recursive: true })
    .filter((name) => /\.(tsx?|mjs)$/.test(name))
    .map((name) => ({ path: join(source, name), text: readFileSync(join(source, name), "utf8") }));
}

function importsOf({ text }) {
  return Array.from(text.matchAll(/(?:\bfrom|\bimport)\s*\(?\s*"([^"]+)"/g), ([, name]) => name);
}

test("every package and app has its arrows", () => {
  const folders = ["packages", "apps"].flatMap((group) =>
    readdirSync(workspacePath(group)).map((name) => `${group}/${name}`),
  );
  expect(folders.toSorted()).toEqual(Object.keys(ARROWS).toSorted());
});

describe.each(Object.entries(ARROWS))("%s", (folder, allowed) => {
  test("imports only along its arrows", () => {
    const strays = sourcesOf(folder).flatMap((file) =>
      importsOf(file)
        .filter((name) =>
          name.startsWith(".")
            ? relative(workspacePath(folder), resolve(dirname(file.path), name)).startsWith("..")
            : name.startsWith("@gridwright/") && !allowed.includes(name.split("/")[1]),
        )
        .map((name) => `${file.path} imports ${name}`),
    );
    expect(strays).toEqual([]);
  });

  // An installed copy has only the root's dependencies. The extension is not part of it.
  test.skipIf(folder === "apps/extension")("has its dependencies in the root manifest", () => {
    const own = Object.entries(manifestOf(folder).dependencies ?? {});
    const thirdParty = own.filter(([name]) => !name.startsWith("@gridwright/"));
    expect(manifestOf(".").dependencies).toMatchObject(Object.fromEntries(thirdParty));
  });
});

test.each(PURE)("%s uses no clock and no global randomness", (name) => {
  const impure = /\b(Math\.random|Date\.now|new Date|performance\.now|process\.\w)/;
  const offenders = sourcesOf(`packages/${name}`).filter(({ text }) => impure.test(text));
  expect(offenders.map(({ path }) => path)).toEqual([]);
});

test("the root has no script that would break an install from git", () => {
  const { scripts } = manifestOf(".");
  const breaking = ["build", "prepare", "prepack", "preinstall", "install", "postinstall"];
  expect(breaking.filter((name) => name in scripts)).toEqual([]);
});
