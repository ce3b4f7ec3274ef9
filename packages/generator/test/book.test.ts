import { DIFFICULTIES, fingerprint } from "@gridwright/core";
import { expect, test } from "vitest";
import { makeBook, readBookPlan } from "../src/index.ts";

test("a plan reads the same however it was typed", () => {
  const text =
    "\uFEFF# Winter\r\nPart 1: Warm-up:  6 Queens 7 × 7 EASY, 4 tangos easy to hard,\r\n\r\nsudoku 2 no-symmetric diagonal.";
  expect(readBookPlan(text, "s").sections).toEqual([
    {
      title: "Part 1: Warm-up",
      parts: [
        { kind: "queens", count: 6, size: 7, difficulty: "easy" },
        { kind: "tango", count: 4, difficulty: "easy..hard" },
      ],
    },
    { parts: [{ kind: "sudoku", count: 2, symmetric: false, diagonal: true }] },
  ]);
});

test.each([
  ["6 chess", /"chess" is not/],
  ["queens easy", /needs a count/],
  ["6 queens 7", /count twice/],
  ["6 queens 3x3", /size 5 to 16/],
  ["6 queens diagonal", /no "diagonal"/],
  ["Only a title:", /list of parts/],
])("refuses the line %s, and gives its number", (line, message) => {
  const error = { message: expect.stringMatching(message), place: { line: 2 } };
  expect(() => readBookPlan(`1 tango\n${line}`, "s")).toThrow(expect.objectContaining(error));
});

test("refuses a plan that is empty, too large or misspelt", () => {
  expect(() => readBookPlan("", "s")).toThrow(/list of sections/);
  expect(() => readBookPlan("600 tango\n600 tango", "s")).toThrow(/at most 1000/);
  const parts = [{ kind: "tango", count: 1, grade: "hard" }];
  expect(() => makeBook({ seed: "s", sections: [{ parts }] })).toThrow(/no option "grade"/);
});

test("a book's sections rise, mix their kinds and repeat no board", () => {
  const plan =
    "One: 4 tango easy..medium, 4 skyscrapers 4x4 easy..medium\n6 sudoku 4x4\n6 sudoku 4x4";
  const book = makeBook(readBookPlan(plan, "s"));
  const [{ title, boards }] = book;
  const grades = boards.map(({ difficulty }) => DIFFICULTIES.indexOf(difficulty));
  expect([title, ...grades]).toEqual(["One", 0, 0, 0, 0, 1, 1, 1, 1]);
  expect(boards.map(({ kind }) => kind[0]).join("")).toBe("bsbsbsbs");
  expect(boards[0].rating).toBeLessThanOrEqual(boards[2].rating);
  expect(new Set(book.flatMap((section) => section.boards.map(fingerprint))).size).toBe(20);
});
