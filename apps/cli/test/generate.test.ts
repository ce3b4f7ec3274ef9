import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import {
  generate,
  generateBatch,
  makeBook,
  OFFERS,
  readBookPlan,
  writeReprintCode,
} from "@gridwright/generator";
import { expect, test } from "vitest";
import { folderWith, gridwright } from "./gridwright.ts";

test("gives the library's boards, a line each", () => {
  const { lines, status } = gridwright(
    "generate queens --count 3 --start 5 --seed x --format jsonl",
  );
  expect(lines).toEqual([5, 6, 7].map((index) => generate({ kind: "queens", seed: "x", index })));
  expect(status).toBe(0);
});

test("gives the same bytes with any number of jobs", () => {
  const [one, two] = [1, 2].map((jobs) =>
    gridwright(
      `generate queens --size 8 --count 60 --seed x --distinct --format jsonl --jobs ${jobs}`,
    ),
  );
  expect(one.lines).toHaveLength(60);
  expect(two.stdout).toBe(one.stdout);
});

test("reports the seed that it picks", () => {
  const first = gridwright("generate binary");
  const [, seed] = first.stderr.match(/^Seed: (\w+)$/m);
  expect(gridwright(`generate binary --seed ${seed}`).stdout).toBe(first.stdout);
});

test.each(Object.keys(OFFERS))("%s reads back from text, json and csv", (kind) => {
  const { defaultSize, practiceSizes } = OFFERS[kind];
  const size = process.env.LONG_TESTS ? defaultSize : practiceSizes[0];
  const input = ["text", "json", "csv"].map(
    (format) =>
      gridwright(`generate ${kind} -n ${size} -d easy -c 2 -s x -j 1 -f ${format}`).stdout,
  );
  const cwd = folderWith({ "a.txt": input[0], "b.json": input[1], "c.csv": input[2] });
  const request = { kind, size, difficulty: "easy", seed: "x" };
  const answers = [0, 1].map((index) => generate({ ...request, index }).solution);
  const { lines } = gridwright("solve . --format jsonl", { cwd });
  expect(lines.map(({ solution }) => solution)).toEqual([...answers, ...answers, ...answers]);
});

test.each([
  ["generate queens --size 3", /size 5 to 16/],
  ["generate sudoku --size 4 --difficulty hard", /can be easy, not hard/],
  ["generate queens --count 0", /from 1 to/],
  ["generate queens --size eight", /whole number/],
  ["generate queens --difficulty evil", /There is no "evil"/],
  ["generate queens --all-clues", /no "allClues" variation/],
  ["generate queens --format rush01", /for skyscrapers/],
  ["reprint gw-queens-8-medium-6-k3x9-zz", /wrong or missing/],
  ["generate queens --technique luck", /blocking/],
  ["generate queens --technique pair --size 7", /cannot be used with/],
  ["generate chess", /queens, binary/],
  ["generate queens --count 2 --format png", /--out FOLDER/],
  ["generate queens --count 5000 --format pdf", /at most 1000/],
  ["generate tango --format tatham", /Tango/],
])("refuses: %s", (args, cause) => {
  const { status, stdout, stderr } = gridwright(args);
  expect(stderr).toMatch(cause);
  expect([status, stdout]).toEqual([2, ""]);
});

test("says when a size has run out of distinct boards", () => {
  const { status, stderr, lines } = gridwright(
    "generate sudoku --size 4 --count 99999 --distinct --jobs 1 --seed x --format jsonl",
  );
  expect(stderr).toContain(`run out after ${lines.length} distinct boards`);
  expect(status).toBe(3);
});

test("--help has the table of sizes and grades", () => {
  expect(gridwright("generate --help").stdout).toMatch(
    /default +easy +medium +hard +expert\n +queens/,
  );
});

test("writes a picture for each board", () => {
  const cwd = folderWith();
  gridwright("generate tango --count 2 --format png --out boards", { cwd });
  expect(readdirSync(join(cwd, "boards"))).toEqual(["1.png", "2.png"]);
  expect(readFileSync(join(cwd, "boards", "2.png")).toString("latin1", 1, 4)).toBe("PNG");
});

test("prints a PDF, whose code makes the same boards again", () => {
  const { bytes } = gridwright("generate sudoku --count 4 --seed x --per-page 2 --format pdf");
  expect(bytes.toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(3);
  expect(gridwright("reprint g1-sudoku-9-medium-4-x").stdout).toBe(
    gridwright("generate sudoku --count 4 --seed x").stdout,
  );
});

test("a range of grades gives the library's pack", () => {
  const request = { kind: "tango", difficulty: "easy..expert", count: 9, seed: "x" };
  const { lines } = gridwright("generate tango -d easy..expert -c 9 -s x --no-symmetric -f jsonl");
  expect(lines).toEqual([...generateBatch({ ...request, symmetric: false })]);
});

test("--format rush01 gives arguments that rush01 and solve take", () => {
  const { stdout } = gridwright("generate skyscrapers --size 4 --count 3 --seed x --format rush01");
  const { solution } = generate({ kind: "skyscrapers", size: 4, seed: "x", allClues: true });
  expect(stdout).toMatch(/^(([1-4] ){15}[1-4]\n){3}$/);
  const rows = solution.map((row) => `${row.join(" ")}\n`).join("");
  expect(gridwright(["rush01", stdout.split("\n")[0]]).stdout).toBe(rows);
  expect(
    gridwright("solve -f jsonl", { input: stdout }).lines.map((line) => line.solutions),
  ).toEqual([1, 1, 1]);
});

test("a book is the library's, and its copied footer prints it again", () => {
  const sections = ["Start: 2 tango easy, 1 skyscrapers 4x4 easy", "2 binary 6x6 easy..medium"];
  const plan = readBookPlan(sections.join("\n"), "k3x9");
  const boards = makeBook(plan).flatMap((section) => section.boards);
  expect(gridwright(["book", ...sections, "-s", "k3x9", "-f", "jsonl"]).lines).toEqual(boards);
  const footer = `Reprint: ${writeReprintCode(plan).replaceAll("x", "×").toUpperCase()}.`;
  const pdf = gridwright(`reprint ${footer} --paper 6x9 --format pdf`).bytes.toString("latin1");
  expect(pdf.match(/MediaBox \[0 0 432 648\]/g)).toHaveLength(6);
});

test("a bad plan is refused with its file and line", () => {
  const cwd = folderWith({ "plan.txt": "2 tango\n3 chess\n" });
  const { status, stderr } = gridwright("book plan.txt --out book.pdf", { cwd });
  expect(stderr).toMatch(/plan\.txt: .*line 2.*"chess"/i);
  expect([status, readdirSync(cwd)]).toEqual([2, ["plan.txt"]]);
});

test("says when a flag has no effect on the format", () => {
  expect(gridwright("generate tango --paper a5").stderr).toContain("--paper has no effect on text");
});

test("--technique gives positions in which it is the next step", () => {
  const { lines } = gridwright("generate queens --technique blocking --count 2 --seed x -f jsonl");
  expect(lines.map(({ step }) => step.technique)).toEqual(["blocking", "blocking"]);
  expect(lines[0].regions).not.toEqual(lines[1].regions);
});

test.each(["tango --technique what-if", "zip --technique two-sides"])(
  "a practice position reads back: %s",
  (request) => {
    const made = (format) => gridwright(`generate ${request} --seed a -f ${format}`);
    const [record] = made("jsonl").lines;
    const [read] = gridwright("convert -f jsonl", { input: made("text").stdout }).lines;
    expect(record).toMatchObject(read);
    const file = join(folderWith({ "a.json": JSON.stringify(record) }), "a.json");
    const [{ steps }] = gridwright(`hint ${file} ${file} -f jsonl`).lines;
    expect(steps[0].text).toBe(record.step.text);
  },
);

test("an unwritable cache is one sentence", () => {
  const env = { GRIDWRIGHT_CACHE: join(folderWith({ file: "" }), "file", "cache") };
  const { status, stderr } = gridwright("generate tango", { env });
  expect(stderr).toMatch(/^gridwright: Cannot write to .*writable folder\.\n$/);
  expect(status).toBe(2);
});
