import { expect, test } from "vitest";
import { diagnose } from "../../src/index.ts";
import { SIDES } from "../../src/kinds/skyscrapers/puzzle.ts";
import { randomBoard, seededRandom, skyscrapers, solvedBoards, withSlip } from "./boards.ts";
import { allSolutions } from "./oracle.ts";

/** The board with only the clues and cells of a spot. */
function reducedTo(puzzle, { cells, clues }) {
  const isKept = (side, index) => clues.some((one) => one.side === side && one.index === index);
  const sides = SIDES.map((side) => [
    side,
    puzzle[side].map((n, at) => (isKept(side, at) ? n : 0)),
  ]);
  const grid = puzzle.grid.map((heights, row) =>
    heights.map((height, column) => (cells.includes(row * puzzle.size + column) ? height : 0)),
  );
  return { ...puzzle, ...Object.fromEntries(sides), grid };
}

function numbersOf(puzzle) {
  return [...SIDES.map((side) => puzzle[side]), ...puzzle.grid].flat();
}

test.each([
  [
    { top: [1], left: [2] },
    "the clue 1 above column 1 and the clue 2 left of row 1 cannot both be right",
  ],
  [
    { left: [0, 4], right: [2, 3] },
    "the clue 4 left of row 2 and the clue 3 right of row 2 cannot both be right: facing clues add up to at least 3 and at most 6",
  ],
  [
    { top: [2, 2], bottom: [3], grid: [[], [], [], [], [4]] },
    "the clue 3 below column 1 and the 4 at r5c1 cannot both be right",
  ],
])("names the conflict of %j", (parts, text) => {
  expect(diagnose(skyscrapers(5, parts)).conflict.text).toBe(text);
});

test("a long conflict is cut short in words, but marked in full", () => {
  const grid = [0, 1, 2].map((row) => [0, 1, 2, 3].map((column) => 2 + ((row + column) % 5)));
  const { text, cells } = diagnose(skyscrapers(6, { grid })).conflict;
  expect(text).toMatch(/^the 2 at r1c1, .* and \d+ other numbers cannot all be right$/);
  expect(cells.length).toBeGreaterThan(10);
});

test("a conflict conflicts, and needs every part of itself", () => {
  const random = seededRandom("conflicts");
  const boards = Array.from({ length: 60 }, () => withSlip(randomBoard(4, random).puzzle, random));
  const broken = boards.filter((puzzle) => allSolutions(puzzle, 1).length === 0);
  expect(broken.length).toBeGreaterThan(20);
  for (const puzzle of broken) {
    const { cells, clues } = diagnose(puzzle).conflict;
    expect(allSolutions(reducedTo(puzzle, { cells, clues }), 1)).toEqual([]);
    const smaller = [
      ...cells.map((_, index) => ({ clues, cells: cells.toSpliced(index, 1) })),
      ...clues.map((_, index) => ({ cells, clues: clues.toSpliced(index, 1) })),
    ];
    for (const spot of smaller) expect(allSolutions(reducedTo(puzzle, spot), 1)).toHaveLength(1);
  }
});

test("a repair adds one number and leaves one solution, wherever one given could", () => {
  const loose = solvedBoards("repairs", 90).filter(({ solutions }) => solutions.length > 1);
  expect(loose.length).toBeGreaterThan(15);
  for (const { puzzle, solutions } of loose) {
    const { repair } = diagnose(puzzle);
    if (!repair) {
      const sharing = (cell, height) => solutions.filter((one) => one[cell] === height).length;
      expect(solutions.some((one) => one.some((h, cell) => sharing(cell, h) === 1))).toBe(false);
      continue;
    }
    const before = numbersOf(puzzle);
    expect(before.filter((n, at) => n !== numbersOf(repair.puzzle)[at])).toEqual([0]);
    expect(allSolutions(repair.puzzle)).toHaveLength(1);
    expect(repair.text).toMatch(/^add the (clue \d .* (row|column) \d|\d at r\dc\d)$/);
  }
});

test("a board that is far from unique has no repair", () => {
  expect(diagnose(skyscrapers(6, { top: [3] }))).toMatchObject({ status: "several", repair: null });
});
