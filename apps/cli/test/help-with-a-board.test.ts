import { describe, expect, test } from "vitest";
import { folderWith, gridwright, QUEENS, TWO_SOLUTIONS } from "./gridwright.ts";

describe("check", () => {
  test.each([
    ["2 4 1 3", 0, /Correct/],
    ["1 2 4 3", 1, /Wrong: .*r1c1 and r2c2/],
    ["r1c2", 1, /Not finished.*3 moves to go/],
  ])("judges %s", (answer, status, verdict) => {
    const cwd = folderWith({ "board.txt": QUEENS, "answer.txt": answer });
    const run = gridwright("check board.txt answer.txt", { cwd });
    expect(run.stdout).toMatch(verdict);
    expect(run.status).toBe(status);
  });

  test("gives a broken rule's cells as JSON", () => {
    const { violations } = JSON.parse(
      gridwright(["check", QUEENS, "r1c1 r1c4", "--format", "json"]).stdout,
    );
    expect(violations[0].cells).toEqual([
      [0, 0],
      [0, 3],
    ]);
  });

  test.each([
    [[QUEENS], /no answer to check/],
    [[QUEENS, "2 4 1 9"], /the answer: /],
    [[QUEENS, "missing.txt"], /no such file/],
    [[`${QUEENS}\n${TWO_SOLUTIONS}`, "2 4 1 3"], /several puzzles/],
  ])("refuses %j", (args, cause) => {
    const { status, stderr } = gridwright(["check", ...args]);
    expect(stderr).toMatch(cause);
    expect(status).toBe(2);
  });
});

describe("hint", () => {
  test("comes in stages, and can stop early", () => {
    expect(gridwright(["hint", QUEENS]).stdout).toMatch(/Where: .*\nWhy: .*\nMove: /);
    expect(gridwright(["hint", QUEENS, "--stage", "look"]).stdout).not.toMatch(/Why|Move/);
  });

  test("starts with a mistake, and names the moves to take back", () => {
    const args = ["hint", QUEENS, "r1c2 r2c1"];
    expect(gridwright(args).stdout).toMatch(/Mistake: .*r2c1.*\nTake back: r2c1\.\n$/);
    expect(gridwright([...args, "-f", "jsonl"]).lines[0].stages[0].takeBack).toEqual([[1, 0]]);
  });
});

describe("explain", () => {
  test("gives steps and a grade", () => {
    const [{ steps, difficulty, solution }] = gridwright("explain --format jsonl", {
      input: QUEENS,
    }).lines;
    expect(steps.flatMap(({ places }) => places.map(({ cell }) => cell)).toSorted()).toEqual([
      ...solution.entries(),
    ]);
    expect(steps[0]).toMatchObject({
      technique: expect.any(String),
      text: expect.stringMatching(/\.$/),
    });
    expect(difficulty).not.toBeNull();
  });

  test("tells the step that a picture shows", () => {
    const { steps } = gridwright("explain --format jsonl", { input: QUEENS }).lines[0];
    expect(gridwright("explain --step 2 --format svg", { input: QUEENS }).stderr).toContain(
      `Step 2 of ${steps.length}: ${steps[1].text}`,
    );
  });

  test("says so when reasoning does not finish, and still answers", () => {
    const [line] = gridwright("explain --format jsonl", { input: TWO_SOLUTIONS }).lines;
    expect(line).toMatchObject({ difficulty: null, solutions: 2 });
    expect(gridwright("explain", { input: TWO_SOLUTIONS }).stdout).toContain("reasoning stops");
  });
});

describe("convert", () => {
  test("writes another notation", () => {
    expect(gridwright("convert --format puzzlink", { input: QUEENS }).stdout).toBe(
      "https://puzz.link/p?starbattle/4/4/1/b70998\n",
    );
  });

  test("drops a board's colours only when told to", () => {
    const input = JSON.stringify({ regions: QUEENS.trim().split("\n"), colours: { A: "teal" } });
    expect(gridwright("convert -f puzzlink", { input }).stderr).toContain("--drop-colours");
    expect(gridwright("convert -f puzzlink --drop-colours", { input }).stdout).toContain("b70998");
  });

  test("keeps a palette out of the CSV column that counts a map's colours", () => {
    const input = JSON.stringify({ regions: QUEENS.trim().split("\n"), colours: { A: "teal" } });
    expect(gridwright("convert -f csv", { input }).stdout).toMatch(/A=teal,+\n$/);
  });

  test("warns of a printed board whose answer is not the only one", () => {
    const { stdout, stderr } = gridwright("convert --format pdf", { input: TWO_SOLUTIONS });
    expect(stdout).toMatch(/^%PDF/);
    expect(stderr).toContain("Several solutions");
  });

  test("refuses a notation that would lose something", () => {
    const { status, stdout } = gridwright("convert --format puzzlink", {
      input: "AABB\nCCBB\nCCDB\nADDD",
    });
    expect([status, stdout]).toEqual([2, ""]);
  });
});
