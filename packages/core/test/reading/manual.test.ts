import { readdirSync, readFileSync } from "node:fs";
import { workspacePath } from "@gridwright/testing";
import { expect, it } from "vitest";
import { check, readPosition, readPuzzles, solve } from "../../src/index.ts";
import { QUEENS } from "./samples.ts";

const page = readFileSync(workspacePath("docs", "notations.md"), "utf8");
const examples = [...page.matchAll(/^```\w+ ([\w ]+)\n(.*?)^```/gms)].map(([, kinds, text]) => [
  text,
  kinds,
]);
const answers = [
  ...page
    .split("## Answers")[1]
    .split("##")[0]
    .matchAll(/\| `(.*)` +\|$/gm),
].map(([, text]) => text);

/** The kind of each puzzle, which must have exactly one solution unless it is a map. */
function kindsIn(text) {
  return readPuzzles(text).map(({ reading, error }) => {
    if (error) throw error;
    if (reading.puzzle.kind !== "colouring") expect(solve(reading.puzzle).count).toBe(1);
    return reading.puzzle.kind;
  });
}

it("finds every example on the page", () => {
  expect(examples).toHaveLength(page.match(/^```/gm).length / 2);
  expect(answers.length).toBeGreaterThan(5);
});

it.each(examples)("reads the example %j", (text, kinds) => {
  expect(kindsIn(text).join(" ")).toBe(kinds);
});

it.each(answers)("reads the answer %s", (text) => {
  expect(check(QUEENS, readPosition(QUEENS, text)).status).toBe("solved");
});

it.each(readdirSync(workspacePath("examples", "puzzles")))("reads the sample file %s", (name) => {
  expect(kindsIn(readFileSync(workspacePath("examples", "puzzles", name), "utf8"))).not.toEqual([]);
});
