import { unzipSync } from "fflate";
import sharp from "sharp";
import { beforeAll, expect, test } from "vitest";
import { zipFolder } from "../scripts/build.mjs";
import { builtExtension } from "./support/extension.ts";

let files;
let manifest;

beforeAll(async () => {
  files = unzipSync(zipFolder(await builtExtension()));
  manifest = JSON.parse(new TextDecoder().decode(files["manifest.json"]));
});

test("asks for the active tab and nothing else", () => {
  expect(manifest.manifest_version).toBe(3);
  expect(manifest.permissions).toEqual(["activeTab", "scripting"]);
  const reaching = /_permissions|content_scripts|background|accessible|connectable/;
  expect(Object.keys(manifest).filter((key) => reaching.test(key))).toEqual([]);
  expect(manifest.content_security_policy.extension_pages).toContain("connect-src 'none'");
});

test("holds one manifest, and the licences of what it bundles", () => {
  const names = Object.keys(files);
  expect(names.filter((name) => name.endsWith("manifest.json"))).toEqual(["manifest.json"]);
  expect(names).toContain("studio/licences/libraries.txt");
});

test("zips all that the manifest and the popup name", async () => {
  const needed = [manifest.action.default_popup, "survey.js", "worker.js", "studio/index.html"];
  expect(Object.keys(files)).toEqual(expect.arrayContaining(needed));
  for (const [size, path] of Object.entries(manifest.icons)) {
    expect(await sharp(files[path]).metadata()).toMatchObject({
      format: "png",
      width: Number(size),
    });
  }
});
