import { describePuzzle, PuzzleError } from "@gridwright/core";
import { expect, test } from "vitest";
import { BOARDS_PER_PAGE, PAPERS, printPages } from "../src/internal.ts";
import { EVERY_KIND, emptySudoku, patchwork, queens } from "./boards.ts";
import { strays, wordsOf } from "./figures.ts";

const mixed = [...EVERY_KIND.map(([, puzzle]) => puzzle), patchwork(26), emptySudoku(16)].map(
  (puzzle) => ({ puzzle, solution: describePuzzle(puzzle).givens, label: "medium" }),
);

test.each(["a4", "letter"] as const)("nothing comes near the edge of %s", (paper) => {
  for (const perPage of BOARDS_PER_PAGE) {
    const pages = printPages(mixed, {
      paper,
      perPage,
      title: "Wide ".repeat(60),
      code: "W".repeat(300),
    });
    for (const page of pages) {
      expect(page).toMatchObject(PAPERS[paper]);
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
  expect(() => printPages(mixed, { paper: "a3" as never })).toThrow("a4 or letter");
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
