import { describePuzzle, PuzzleError } from "@gridwright/core";
import { expect, test } from "vitest";
import { BOARDS_PER_PAGE, PAPERS, printPages } from "../src/index.ts";
import { EVERY_KIND, emptySudoku, patchwork, queens } from "./boards.ts";
import { strays, wordsOf } from "./figures.ts";

const mixed = [...EVERY_KIND.map(([, puzzle]) => puzzle), patchwork(26), emptySudoku(16)].map(
  (puzzle) => ({ puzzle, solution: describePuzzle(puzzle).givens, label: "medium" }),
);

test.each(Object.keys(PAPERS))("nothing comes near the edge of %s", (paper) => {
  for (const perPage of BOARDS_PER_PAGE) {
    const pages = printPages(mixed, {
      paper,
      perPage,
      title: "Wide ".repeat(60),
      code: "W".repeat(300),
    });
    for (const page of pages) {
      expect(page).toMatchObject({ width: PAPERS[paper].width, height: PAPERS[paper].height });
      expect(strays(page, 36)).toEqual([]);
    }
  }
});

test("answers have their own pages, numbered as the puzzles are", () => {
  const solution = Array(16).fill(4);
  const boards = [undefined, solution, solution].map((each) => ({
    puzzle: emptySudoku(4),
    solution: each,
  }));
  const pages = printPages(boards, { perPage: 2 }).map(wordsOf);
  const numbers = pages.map((words) => words.flatMap((each) => each.match(/^\d+(?=\. )/) ?? []));
  expect(numbers).toEqual([["1", "2"], ["3"], ["2", "3"]]);
  expect(pages.map((words) => words.includes("4"))).toEqual([false, false, true]);
  expect(pages[2]).toEqual(expect.arrayContaining(["Answers: Sudoku", "Page 3 of 3"]));
});

test("a sheet has its title, name and date lines, rules, code and permission", () => {
  const [page] = printPages([{ puzzle: queens }], { title: "Class 7", code: "queens 4 abc" });
  const words = wordsOf(page).join(" ");
  const parts = [
    "Class 7",
    "Name",
    "Date",
    "Reprint: queens 4 abc",
    "may copy",
    ...describePuzzle(queens).rules,
  ];
  for (const part of parts) expect(words).toContain(part);
});

test("a long code is printed whole", () => {
  const code = "0123456789".repeat(40);
  expect(wordsOf(printPages([{ puzzle: queens }], { code })[0]).join("")).toContain(code);
});

test("a sheet that cannot be made is refused", () => {
  expect(() => printPages([])).toThrow(PuzzleError);
  expect(() => printPages(mixed, { perPage: 3 })).toThrow("1, 2, 4 or 6");
  expect(() => printPages(mixed, { paper: "a3" as never })).toThrow("a5 or 6x9");
});

test("a worked first step stands on each page of puzzles, and still leaves the margins clear", () => {
  const boards = Array(3).fill({ puzzle: queens, solution: describePuzzle(queens).givens });
  const pages = printPages(boards, { perPage: 2, example: true });
  const worked = pages.map(
    (page) =>
      wordsOf(page)
        .join(" ")
        .match(/A first step on board (\d)/)?.[1],
  );
  expect(worked).toEqual(["1", "3", undefined]);
  for (const page of printPages(mixed, { perPage: 6, example: true }))
    expect(strays(page, 36)).toEqual([]);
});

test("a book has contents that point at its sections, its rules once, and no worksheet lines", () => {
  const board = { puzzle: queens, solution: describePuzzle(queens).givens, label: "easy" };
  const boards = [
    { ...board, section: "Start" },
    board,
    board,
    { ...board, section: "End", title: "Last one" },
  ];
  const options = { book: true, paper: "a5", title: "Winter", firstNumber: 101, code: "gw-x" };
  const pages = printPages(boards, options).map((page) => wordsOf(page).join("|"));
  expect(pages).toHaveLength(6);
  expect(pages[0]).toBe("Winter|4 puzzles");
  expect(pages[1]).toMatch(/Contents\|Start\|3\|End\|5\|Answers\|6\|How to play.*Reprint: gw-x/);
  expect(pages[2]).toMatch(/Start\|101\. Queens/);
  expect(pages[4]).toMatch(/End\|104\. Last one\|Queens \d×\d · easy/);
  expect(pages.join()).not.toMatch(/Name|Date|may copy/);
});

test.each(["a5", "6x9"])("a book of many sections stays inside %s", (paper) => {
  const section = "Long title ".repeat(20);
  const boards = Array.from({ length: 60 }, (_, at) => ({ ...mixed[at % 5], section }));
  const options = { book: true, paper, title: section, code: "gw-".repeat(600) };
  for (const page of printPages(boards, options)) expect(strays(page, 30)).toEqual([]);
});

test("a worksheet can be in colour, and without its name line and permission", () => {
  const [plain, bare] = [{}, { theme: "light", nameLine: false, permission: false }].map(
    (options) => printPages([{ puzzle: queens }], options)[0],
  );
  const colours = (page) => new Set(JSON.stringify(page).match(/#(?!(..)\1\1)\w{6}/g)).size;
  expect(colours(bare)).toBeGreaterThan(colours(plain) + 3);
  expect(wordsOf(bare).join(" ")).not.toMatch(/Name|may copy/);
});
