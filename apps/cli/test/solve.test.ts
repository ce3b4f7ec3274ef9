import { describe, expect, test } from "vitest";
import { folderWith, gridwright, NO_SOLUTION, QUEENS, TWO_SOLUTIONS } from "./gridwright.ts";

const regions = QUEENS.trim().split("\n");

test("solves standard input, with the time on standard error", () => {
  const { lines, stderr, status } = gridwright("solve --format jsonl", { input: QUEENS });
  expect(lines).toEqual([
    { kind: "queens", size: 4, regions, solutions: 1, solution: [1, 3, 0, 2] },
  ]);
  expect(stderr).toMatch(/Solve time: [\d.]+ [mµ]s/);
  expect(status).toBe(0);
});

test("takes rows and answers that were typed without quotes", () => {
  expect(gridwright("solve AABB ACBB CCDB CDDD -f jsonl").lines).toMatchObject([{ regions }]);
  expect(gridwright("check AABB/ACBB/CCDB/CDDD 2 4 1 3").stdout).toContain("Correct");
});

test("its text is an answer that check accepts", () => {
  const { stdout } = gridwright(["solve", regions.join(" ")]);
  expect(stdout).toContain("Queens 4×4: exactly one solution");
  expect(gridwright(["check", QUEENS, "-"], { input: stdout }).status).toBe(0);
});

test("draws in colour for a terminal", () => {
  expect(gridwright("solve", { input: QUEENS, env: { FORCE_COLOR: "1" } }).stdout).toContain(
    "\x1b[",
  );
});

test("says why there is no solution, and exits 1", () => {
  const { stdout, status } = gridwright("solve", { input: NO_SOLUTION });
  expect(stdout).toMatch(/no solution[\s\S]*A and B/);
  expect(status).toBe(1);
});

test("says where two solutions differ", () => {
  const { stdout, status } = gridwright("solve", { input: TWO_SOLUTIONS });
  expect(stdout).toMatch(/several solutions[\s\S]*differ at r1c2[\s\S]*To make it unique/);
  expect(status).toBe(0);
});

test("gives up without claiming a count, and exits 3", () => {
  const input = JSON.stringify({ kind: "sudoku", grid: ".".repeat(256) });
  const { lines, status } = gridwright("solve --max-steps 1 --format jsonl", { input });
  expect(lines).toMatchObject([{ solutions: null, code: "gave-up" }]);
  expect(status).toBe(3);
});

test("a batch goes on past a bad line, and never reads a recorded answer", () => {
  const records = [
    { id: "a", regions, solutions: 0, solution: [0, 0, 0, 0] },
    { id: "b", regions: ["AB"] },
    { id: 3, regions },
  ];
  const input = records.map((record) => JSON.stringify(record)).join("\n");
  const { lines, status } = gridwright("solve --format jsonl", { input });
  expect(lines).toMatchObject([
    { id: "a", solution: [1, 3, 0, 2] },
    { id: "b", line: 2, error: expect.any(String) },
    { id: 3, solutions: 1 },
  ]);
  expect(status).toBe(2);
});

test("reads a folder in natural order, whatever the encoding", () => {
  const utf16 = Buffer.from(`\ufeff${TWO_SOLUTIONS.replaceAll("\n", "\r\n")}`, "utf16le");
  const cwd = folderWith({
    "10.txt": NO_SOLUTION,
    "2.txt": utf16,
    "1.txt": QUEENS,
    "notes.md": "# Notes",
  });
  const { lines, stderr } = gridwright("solve . --format jsonl", { cwd });
  expect(lines.map(({ solutions }) => solutions)).toEqual([1, 2, 0]);
  expect(stderr).toContain("Skipped notes.md");
});

test.each([
  ["solve missing.txt", "", /missing\.txt: .*no such file/],
  ["solve", "", /holds no puzzle/],
  ["solve", "AABB\nACB\nCCDB\nCDDD", /line 2/],
  ["solve", "1 0 0 0 2 0 0 0 0 0 2 0 0 3 0 0", /--clue-order rush01.*--clue-order clockwise/],
  ["solve --colours 3", QUEENS, /for maps/],
  ["solve --frobnicate", QUEENS, /unknown option/],
])("%s refuses %j", (args, input, cause) => {
  const { status, stdout, stderr } = gridwright(args, { input });
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([2, ""]);
});

test("refuses a binary file once, not line by line", () => {
  const input = Buffer.from(Array.from({ length: 5000 }, (_, index) => (index * 89) % 251));
  expect(gridwright("solve --format jsonl", { input }).lines).toMatchObject([
    { error: expect.stringContaining("neither text nor") },
  ]);
});

test("an id stays text in a terminal and in a spreadsheet", () => {
  const input = JSON.stringify({ id: "=1+1\x1b[2J", regions });
  expect(gridwright("solve", { input }).stdout).not.toContain("\x1b");
  expect(gridwright("solve --format csv", { input }).stdout).toContain("\n'=1+1");
});

describe("the general solver", () => {
  test("adds statistics to the same answer", () => {
    const { lines } = gridwright("solve --strategy forward-checking --stats --format jsonl", {
      input: QUEENS,
    });
    expect(lines[0].solution).toEqual([1, 3, 0, 2]);
    expect(Object.keys(lines[0].stats)).toEqual(["nodes", "backtracks", "prunings", "steps"]);
  });

  test("compares the strategies", () => {
    expect(gridwright("solve --compare", { input: QUEENS }).stdout).toMatch(
      /^plain .*\nmrv .*%\nlcv .*\nforward-checking .*\narc /m,
    );
  });
});

describe("maps", () => {
  const triangle = "p edge 3 3\ne 1 2\ne 2 3\ne 1 3\n";

  test("get the fewest colours", () => {
    const [line] = gridwright("solve --format jsonl", { input: triangle }).lines;
    expect(line).toMatchObject({ kind: "colouring", colours: 3, optimal: true });
    expect(line.solution.toSorted()).toEqual([0, 1, 2]);
  });

  test("keep a DIMACS file's node numbers, in words and in a picture", () => {
    expect(gridwright("solve", { input: triangle }).stdout).toMatch(/\n1: \d\n2: \d\n3: \d\n$/);
    expect(gridwright("convert --format svg", { input: triangle }).stdout).toContain(">3<");
  });

  test("give up as a board does, when no colouring was found", () => {
    const args = "solve --colours 3 --strategy plain --max-steps 1 --format jsonl";
    const { lines, status } = gridwright(args, { input: triangle });
    expect(lines).toMatchObject([{ solutions: null, code: "gave-up", lowerBound: 3 }]);
    expect(status).toBe(3);
  });

  test("are proved impossible with too few", () => {
    const { lines, status } = gridwright("solve --colours 2 --format jsonl", { input: triangle });
    expect([lines[0].solutions, lines[0].optimal, status]).toEqual([0, false, 1]);
  });

  test("take named colours, in words and in a picture", () => {
    const args = "solve --example australia --colours red,green,blue";
    expect(gridwright(args).stdout).toMatch(/^SA: (red|green|blue)$/m);
    expect(gridwright(`${args} --format svg`).stdout).toMatch(
      /^<svg[\s\S]*fill="#008000"[\s\S]*>NSW</,
    );
  });
});

test("a long numeric id comes back unchanged", () => {
  const id = '"id":12345678901234567890,';
  const input = `{${id}"regions":["AABB","ACBB","CCDB","CDDD"]}\n{${id}"regions":["AB"]}\n`;
  const [solved, refused] = gridwright("solve -f jsonl", { input }).stdout.split("\n");
  expect(solved).toContain(`{${id}"kind"`);
  expect(refused).toContain(`{${id}"error"`);
});

test("bare Sudoku lines get the same bytes by the short way as by the long one", () => {
  const unique =
    ".7...2....3..7695.....9...86..4....7185.6.2437....3..54...3.....1824..6....6...3.";
  const several = unique.replace(/^.{27}/, ".".repeat(27));
  const lines = [unique, several, unique.replaceAll(".", "0"), `77${unique.slice(2)}`, "?", unique];
  const input = lines.join("\n");
  const short = gridwright("solve -f jsonl", { input });
  expect(short.lines.map(({ solutions }) => solutions)).toEqual([1, 2, 1, 0, undefined, 1]);
  expect(short.stdout).toBe(gridwright("solve -f jsonl --max-steps 9999999", { input }).stdout);
});
