import { expect, test } from "vitest";
import { diagnose } from "../../src/index.ts";
import { rules } from "../../src/kinds/queens/rules.ts";
import { bruteForce, drawn, queens, randomBoard, seeded } from "./boards.ts";

/** The cells of each house that a sentence names before its verb. */
function housesNamed({ size, regions }, text) {
  const cells = [...new Array(size * size).keys()];
  const labelOf = {
    row: (cell) => String(Math.floor(cell / size) + 1),
    column: (cell) => String((cell % size) + 1),
    region: (cell) => regions.join("")[cell],
  };
  const [subject] = text.split(/ cannot | lie /);
  return [...subject.matchAll(/(row|column|region)s? ((?:[A-Z\d]+(?:, | and )?)+)/g)].flatMap(
    ([, sort, labels]) =>
      labels
        .match(/[A-Z\d]+/g)
        .map((label) => cells.filter((cell) => labelOf[sort](cell) === label)),
  );
}

function canFill(puzzle, [house, ...rest], placed = []) {
  if (!house) return true;
  const isFree = (cell) =>
    !rules.rivals(puzzle, { cell, value: 1 }).some((rival) => placed.includes(rival));
  return house.some((cell) => isFree(cell) && canFill(puzzle, rest, [...placed, cell]));
}

const below = seeded(6);
const cases = Array.from({ length: 400 }, (_, trial) => randomBoard(4 + (trial % 3), below)).map(
  (puzzle) => ({ puzzle, diagnosis: diagnose(puzzle) }),
);

test("the houses of a conflict cannot all be filled, and none is needless", () => {
  const unsolvable = cases.filter(({ diagnosis }) => diagnosis.status === "none");
  expect(unsolvable.length).toBeGreaterThan(20);
  for (const { puzzle, diagnosis } of unsolvable) {
    const { text, cells } = diagnosis.conflict;
    const houses = housesNamed(puzzle, text);
    expect(new Set(cells)).toEqual(new Set(houses.flat()));
    expect(canFill(puzzle, houses), text).toBe(false);
    if (text.includes(" lie ")) continue;
    for (const index of houses.keys())
      expect(canFill(puzzle, houses.toSpliced(index, 1)), text).toBe(true);
  }
});

test("a repair moves one cell and leaves one solution", () => {
  const repaired = cases.filter(({ diagnosis }) => diagnosis.repair);
  expect(repaired.length).toBeGreaterThan(20);
  for (const { puzzle, diagnosis } of repaired) {
    const [before, after] = [puzzle, diagnosis.repair.puzzle].map(({ regions }) => [
      ...regions.join(""),
    ]);
    expect([...before.keys()].filter((cell) => before[cell] !== after[cell])).toEqual(
      diagnosis.repair.cells,
    );
    expect(bruteForce(diagnosis.repair.puzzle)).toHaveLength(1);
  }
});

test.each([
  [
    "AABCC/AABCC/DDDDD/DDEEE/DDEEE",
    "regions A, B and C lie within rows 1 and 2, where only 2 of their 3 queens can go",
  ],
  [
    "ACCCC/CBCCC/CCCCD/CCDDD/EEEEE",
    "regions A and B cannot both have a queen unless two queens touch or share a row, column or region",
  ],
])("says why %s has no solution", (board, text) => {
  expect(diagnose(queens(board)).conflict.text).toBe(text);
});

test("suggests nothing where no one cell would do", () => {
  expect(diagnose(drawn(8, (row) => row))).toMatchObject({ status: "several", repair: null });
});
