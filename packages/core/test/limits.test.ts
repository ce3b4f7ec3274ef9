import { readFileSync } from "node:fs";
import { workspacePath } from "@gridwright/testing";
import { expect, test } from "vitest";
import { LIMITS } from "../src/index.ts";

function written(limit) {
  if (typeof limit === "number") return limit.toLocaleString("en");
  if ("min" in limit) return `${limit.min} to ${limit.max}`;
  return Object.entries(limit)
    .map(([name, part]) => `${name} ${written(part)}`)
    .join("; ");
}

test("the limits page states every limit", () => {
  const page = readFileSync(workspacePath("docs", "limits.md"), "utf8");
  const rows = Array.from(page.matchAll(/^\| `(\w+)` +\| (.*?) +\|/gm), ([, name, text]) => [
    name,
    text,
  ]);
  expect(rows).toEqual(Object.entries(LIMITS).map(([name, limit]) => [name, written(limit)]));
});
