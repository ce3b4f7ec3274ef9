import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { workspacePath } from "@gridwright/testing";
import { expect, test } from "vitest";
import { AUSTRALIA } from "../src/colouring/index.ts";
import { solve } from "../src/solving/solve.ts";

const sourceOf = (name) => readFileSync(workspacePath("examples", `${name}.ts`), "utf8");

const outputOf = (name) =>
  execFileSync(process.execPath, ["tools/launch/run.mjs", `examples/${name}.ts`], {
    cwd: workspacePath(),
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });

function expectAustraliaIn(output) {
  const colours = AUSTRALIA.names.map(
    (name) => new RegExp(`\\b${name}\\W+(red|green|blue)`).exec(output)[1],
  );
  expect(AUSTRALIA.edges.filter(([a, b]) => colours[a] === colours[b])).toEqual([]);
}

test("Australia, in ten lines that the manual repeats", () => {
  const output = outputOf("australia");
  expectAustraliaIn(output);
  expect(output).toContain("18 colourings in all");
  expect(sourceOf("australia").trimEnd().split("\n").length).toBeLessThanOrEqual(10);
  const page = readFileSync(workspacePath("docs", "constraint-solver.md"), "utf8");
  expect(page).toContain(sourceOf("australia"));
});

test("SEND + MORE", () => {
  expect(outputOf("send-more-money")).toBe(
    "Before any search: S is 9, M is 1 and O is 0\n9567 + 1085 = 10652\n",
  );
});

test("the timetable keeps every rule, and names the two wishes that clash", () => {
  const output = outputOf("timetable");
  const days = Array.from(output.matchAll(/^ {2}\w{3} +(.*)/gm), ([, day]) => day.split(/ +/));
  const taught = (subjects) => subjects.filter((subject) => subject !== "-");
  const weeks = [0, 5, 10, 15].map((first) => days.slice(first, first + 5).flat());
  for (const day of days) expect(new Set(taught(day)).size).toBe(taught(day).length);
  for (const week of weeks) expect(taught(week)).toHaveLength(15);
  for (let slot = 0; slot < 20; slot++) {
    expect(new Set(taught(weeks.map((week) => week[slot]))).size).toBe(3);
  }
  expect(output).toContain("Art lessons in the morning: 0");
  expect(output).toContain("hold: maths is at most once a day; the maths teacher is away");
});

test("the zebra puzzle", () => {
  expect(outputOf("zebra").match(/^The .*/gm)).toEqual([
    "The Norwegian drinks water and the Japanese owns the zebra.",
  ]);
});

test("each stage of the Sudoku knows more, and the last has its solution", () => {
  const output = outputOf("sudoku-stages");
  const [grid] = /[\d.]{81}/.exec(sourceOf("sudoku-stages"));
  expect(output.match(/\d+(?= cells known)/g)).toEqual(["24", "31", "81"]);
  expect(solve({ kind: "sudoku", size: 9, grid }).solutions).toEqual([
    output.replace(/\D/g, "").slice(-81),
  ]);
});

test("colouring", () => {
  const output = outputOf("colouring");
  expectAustraliaIn(output);
  expect(output).toContain("Australia takes 3 colours, and no fewer");
  expect(output).toMatch(/in 3 colours: impossible\n.*in 4 colours: 0( [123]){5}/);
});

test("N-Queens", () => {
  const output = outputOf("nqueens");
  expect(output).toContain(". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
  expect(output).toContain("8 queens: 92 solutions");
  expect(output).toMatch(/20 queens, by search.*\n1000 queens, by construction/);
});
