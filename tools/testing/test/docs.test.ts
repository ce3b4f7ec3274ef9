import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { expect, test } from "vitest";
import { workspacePath } from "../src/index.ts";

const docs = readdirSync(workspacePath("docs"), { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

const textOf = (path) => readFileSync(path, "utf8").replace(/^```[\s\S]*?^```/gm, "");

function linksOf(page) {
  const path = workspacePath(page);
  return Array.from(
    textOf(path).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g),
    ([, file, anchor]) => ({
      file: file ? resolve(dirname(path), file) : path,
      anchor,
    }),
  );
}

function anchorsOf(path) {
  return Array.from(textOf(path).matchAll(/^#+ (.*)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} -]/gu, "")
      .replaceAll(" ", "-"),
  );
}

test.each(["README.md", ...docs])("the links of %s lead somewhere", (page) => {
  const broken = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

test("the README lists every page", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(docs.filter((page) => !linked.includes(workspacePath(page)))).toEqual([]);
});
