import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { folderWith, gridwright } from "./gridwright.ts";

describe("nqueens", () => {
  test("draws the first solution, and says how it was found", () => {
    const { stdout, stderr } = gridwright("nqueens 4");
    expect(stdout).toBe(". Q . .\n. . . Q\nQ . . .\n. . Q .\n");
    expect(stderr).toContain("iterative search");
  });

  test("builds one for 1,000 queens", () => {
    const { stdout, stderr } = gridwright("nqueens 1000 --first");
    const columns = stdout.split(" ").map(Number);
    for (const slope of [-1, 0, 1])
      expect(new Set(columns.map((column, row) => column + slope * row)).size).toBe(1000);
    expect(stderr).toContain("construction");
  });

  test("streams all to a file and the terminal, alike by both methods", () => {
    const cwd = folderWith();
    const { stdout } = gridwright("nqueens 8 --all --format columns --out all.txt --tee", { cwd });
    expect(stdout.trim().split("\n")).toHaveLength(92);
    expect(readFileSync(join(cwd, "all.txt"), "utf8")).toBe(stdout);
    expect(gridwright("nqueens 8 --all --format columns --method recursive").stdout).toBe(stdout);
  });

  test("counts, also over workers", () => {
    expect(gridwright("nqueens 3 --count").stdout).toBe("0\n");
    expect(gridwright("nqueens 15 --count --jobs 2").stdout).toBe("2279184\n");
  });

  test("compares the methods", () => {
    expect(gridwright("nqueens 7 --compare").stdout).toMatch(/\n6 +4 .*%.*%\n7 +40 .*%.*%\n$/);
  });

  test("compares them as data too", () => {
    const race = { iterativeMs: expect.any(Number), percent: expect.any(Number) };
    expect(gridwright("nqueens 6 --compare --format jsonl").lines).toMatchObject([
      { size: 6, solutions: 4, first: race, all: race },
    ]);
    expect(gridwright("nqueens 6 --compare --format csv").stdout).toMatch(
      /^size,solutions(,[\w.]+){6}\n6,4(,[-\d.e]+){6}\n$/,
    );
  });

  test.each([
    ["nqueens 1,5", 2],
    ["nqueens 3", 1],
    ["nqueens 0", 2],
    ["nqueens 40 --count", 2],
    ["nqueens 8 --all --count", 2],
  ])("%s exits %i", (args, status) => {
    expect(gridwright(args)).toMatchObject({ status, stdout: "" });
  });
});

describe("rush01", () => {
  test("prints the rows", () => {
    const { stdout } = gridwright(["rush01", "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2"]);
    expect(stdout).toBe("1 2 3 4\n2 3 4 1\n3 4 1 2\n4 1 2 3\n");
  });

  test.each([
    [[]],
    [[""]],
    [["4", "3"]],
    [["-1 3 2 1"]],
    [["-V"]],
    [["1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"]],
  ])("prints only Error for %j", (args) => {
    const { stdout, stderr, status } = gridwright(["rush01", ...args]);
    expect(stdout).toBe("Error\n");
    expect(stderr).not.toBe("");
    expect(status).not.toBe(0);
  });
});
