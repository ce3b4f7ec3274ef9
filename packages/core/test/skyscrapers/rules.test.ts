import { describe, expect, test } from "vitest";
import { check, fingerprint } from "../../src/index.ts";
import { form } from "../../src/kinds/skyscrapers/puzzle.ts";
import { partOf } from "../support/reasoning.ts";
import { randomBoard, randomSquare, seededRandom, skyscrapers, solvedBoards } from "./boards.ts";

describe("the form", () => {
  test("takes text, nulls and missing sides, and drops unknown fields", () => {
    const loose = { top: "2..1", left: [null, "3", "-", 0], right: "0, 0, 2, 0", note: "x" };
    expect(form.fromJson({ ...loose, grid: ["....", ". 1 . .", null, [0, 0, 0, 0]] })).toEqual(
      skyscrapers(4, { top: [2, 0, 0, 1], left: [0, 3], right: [0, 0, 2], grid: [[], [0, 1]] }),
    );
  });

  test.each([
    [{ top: [1, 2, 5, 0] }, "top[2]: Expected a whole number from 0 to 4, found 5."],
    [{ top: [1, 2, 1.5, 0] }, "top[2]: Expected a whole number from 0 to 4, found 1.5."],
    [{ top: "123", left: "1234", right: "1234" }, "top: Expected 4 entries, found 3."],
    [
      { grid: ["...", ".x.", "..."] },
      'grid[1][1]: Expected a whole number from 0 to 3, found "x".',
    ],
    [{ top: "1234", size: 5 }, "size: The size is 5, but the board has 4 rows."],
    [{ top: 7 }, "top: Expected a list, found 7."],
    [{ top: ".".repeat(13) }, "A skyscrapers board has 3 to 12 cells a side; this one has 13."],
    [{ size: 4 }, "top: Expected clues in top, bottom, left and right, or a grid."],
  ])("refuses %j", (fields, message) => {
    expect(() => form.fromJson(fields)).toThrow(
      expect.toSatisfy((error) => error.describe() === message),
    );
  });
});

describe("the checker", () => {
  test.each([
    [2, "1342", "row 2 shows 3 towers from the left (1, 3 and 4); its clue is 2"],
    [2, "4...", "row 2 shows 1 tower from the left (4); its clue is 2"],
    [2, "12..", "row 2 shows at least 3 towers from the left (1 and 2 so far); its clue is 2"],
    [3, ".4..", "row 2 shows at most 2 towers from the left; its clue is 3"],
  ])("with the clue %i, faults %s", (clue, row, text) => {
    const position = [...`....${row}........`].map((digit) => Number(digit) || null);
    expect(check(skyscrapers(4, { left: [0, clue] }), position).violations).toEqual([
      { rule: "clue", text, cells: [4, 5, 6, 7], clues: [{ side: "left", index: 1 }] },
    ]);
  });

  test("names a repeated height", () => {
    const { violations } = check(skyscrapers(3), [2, null, null, null, null, null, 2, null, null]);
    expect(violations).toMatchObject([{ rule: "repeat-in-column", cells: [0, 6] }]);
  });

  test("accepts just the oracle's solutions, and every part of them", () => {
    const random = seededRandom("checker");
    for (const { puzzle, solutions } of solvedBoards("checker", 90)) {
      for (const solution of solutions.slice(0, 5)) {
        expect(check(puzzle, solution).status).toBe("solved");
        const part = partOf(puzzle, solution, () => random.below(2) === 0);
        expect(check(puzzle, part).violations).toEqual([]);
      }
      const other = randomSquare(puzzle.size, random).flat();
      expect(check(puzzle, other).status === "solved").toBe(
        solutions.map(String).includes(`${other}`),
      );
    }
  });
});

test("a fingerprint survives turning and mirroring, but not a changed clue", () => {
  const { puzzle } = randomBoard(6, seededRandom("fingerprint"), 0.6, 0.2);
  const { top, bottom, left, right, grid } = puzzle;
  const transposed = grid.map((_, column) => grid.map((row) => row[column]));
  const twins = [
    { top: left, bottom: right, left: top, right: bottom, grid: transposed },
    {
      top: bottom,
      bottom: top,
      left: left.toReversed(),
      right: right.toReversed(),
      grid: grid.toReversed(),
    },
  ];
  for (const twin of twins) expect(fingerprint(skyscrapers(6, twin))).toBe(fingerprint(puzzle));
  const changed = { ...puzzle, top: top.with(0, (top[0] % 6) + 1) };
  expect(fingerprint(changed)).not.toBe(fingerprint(puzzle));
});
