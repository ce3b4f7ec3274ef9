import { once } from "node:events";
import { chmodSync, closeSync, openSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith, gridwright, QUEENS, start } from "./gridwright.ts";

const contents = (folder, name) => readFileSync(join(folder, name), "utf8");

test.each(["SIGINT", "SIGKILL"])("%s in a search leaves only the old file", async (signal) => {
  // The plain strategy would take years to learn that 30 neighbours need more than 29 colours.
  const edges = [...Array(30).keys()].flatMap((a) => [...Array(a).keys()].map((b) => [a, b]));
  const endless = JSON.stringify({ nodes: 30, edges });
  const cwd = folderWith({ "in.jsonl": `{}\n${endless}\n`, "out.jsonl": "old" });
  const search = `--colours 29 --strategy plain --max-steps ${1e15}`;
  const child = start(`solve in.jsonl ${search} --out out.jsonl`, cwd);
  await once(child.stderr, "data");
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
  expect(contents(cwd, "out.jsonl")).toBe("old");
  expect(readdirSync(cwd)).toEqual(["in.jsonl", "out.jsonl"]);
});

test("--out replaces a file with all of a long result, and keeps its permissions", () => {
  const cwd = folderWith({ "all.txt": "old" });
  chmodSync(join(cwd, "all.txt"), 0o640);
  gridwright("nqueens 12 --all --out all.txt", { cwd });
  expect(contents(cwd, "all.txt") === gridwright("nqueens 12 --all").stdout).toBe(true);
  expect(statSync(join(cwd, "all.txt")).mode & 0o777).toBe(0o640);
  expect(readdirSync(cwd)).toEqual(["all.txt"]);
});

test("--out spares a file that is an input, or when the input is unreadable", () => {
  const cwd = folderWith({ "board.txt": QUEENS });
  const stdin = openSync(join(cwd, "board.txt"), "r");
  onTestFinished(() => closeSync(stdin));
  const runs = [
    gridwright("solve board.txt --out board.txt", { cwd }),
    gridwright("hint board.txt --out board.txt", { cwd }),
    gridwright("solve --out board.txt", { cwd, stdin }),
    gridwright("solve --out board.txt", { cwd, input: "?!" }),
  ];
  expect(runs.map(({ status }) => status)).toEqual([2, 2, 2, 2]);
  expect(contents(cwd, "board.txt")).toBe(QUEENS);
});

test("stops quietly when its reader has had enough", async () => {
  const child = start("generate queens --count 10000000 --seed x");
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("--tee finishes the file when its reader has had enough", async () => {
  const cwd = folderWith();
  const child = start("nqueens 13 --all --format columns --out all.txt --tee", cwd);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(contents(cwd, "all.txt").trim().split("\n")).toHaveLength(73712);
});

test.each([
  ["solve --out a.NDJSON", "a.NDJSON", /^\{"kind"/],
  ["solve --out a.answer", "a.answer", /^# Queens/],
  ["nqueens 4 --out a.SVG", "a.SVG", /^<svg/],
])("%s goes by the ending", (args, name, beginning) => {
  const cwd = folderWith();
  gridwright(args, { cwd, input: QUEENS });
  expect(contents(cwd, name)).toMatch(beginning);
});

test.each(["solve --out a.jpg", "check - 2413 --out a.csv", "nqueens 8 --out a.pdf"])(
  "%s is refused, as the ending would be untrue",
  (args) => {
    const cwd = folderWith();
    const { status, stderr } = gridwright(args, { cwd, input: QUEENS });
    expect(stderr).toContain(`cannot write ${args.slice(-3)}`);
    expect([status, readdirSync(cwd)]).toEqual([2, []]);
  },
);

test("pictures keep their puzzles' numbers past one that fails", () => {
  const cwd = folderWith();
  gridwright(["solve", "{}", QUEENS, "{}", QUEENS, "--format", "svg", "--out", "."], { cwd });
  expect(readdirSync(cwd)).toEqual(["2.svg", "4.svg"]);
});

test("a numbered picture does not replace an input", () => {
  const cwd = folderWith({ "1.svg": QUEENS, "2.svg": QUEENS });
  const { status, stderr } = gridwright("solve 1.svg 2.svg -f svg -o ./", { cwd });
  expect(stderr).toContain("1.svg is also an input");
  expect([status, contents(cwd, "1.svg"), contents(cwd, "2.svg")]).toEqual([2, QUEENS, QUEENS]);
});

test("--out leaves a read-only file alone", () => {
  const cwd = folderWith({ "kept.txt": "old" });
  chmodSync(join(cwd, "kept.txt"), 0o444);
  const { status, stderr } = gridwright("generate tango --out kept.txt", { cwd });
  expect(stderr).toContain("kept.txt is read-only");
  expect([status, readFileSync(join(cwd, "kept.txt"), "utf8")]).toEqual([2, "old"]);
});
