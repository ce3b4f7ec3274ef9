import { DIFFICULTIES, explain, fingerprint } from "@gridwright/core";
import { countPieces, regionAreas } from "@gridwright/core/internal/queens";
import { expect, test } from "vitest";
import { bruteForce, drawn, queens } from "../../../core/test/queens/boards.ts";
import { generate, OFFERS } from "../../src/index.ts";
import { Grader } from "../../src/kinds/queens/grading.ts";
import { holds, shapeWhere } from "../../src/kinds/queens/shapes.ts";
import { seededRandom } from "../../src/random.ts";

const batch = (count, request) =>
  Array.from({ length: count }, (_, index) =>
    generate({ kind: "queens", seed: "test", index, ...request }),
  );

test("sizes 5 to 16 are offered, with every grade from 6", () => {
  expect(Object.keys(OFFERS.queens.grades).map(Number)).toEqual([
    5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16,
  ]);
  for (let size = 6; size <= 16; size++) expect(OFFERS.queens.grades[size]).toEqual(DIFFICULTIES);
});

test("pieces are counted by sides, not by corners or round the edge", () => {
  expect(countPieces(queens("AABB/ACBB/CCDB/CDDD"))).toBe(4);
  expect(countPieces(queens("ABBC/CABB/DDDD/DDDD"))).toBe(6);
});

test.each(DIFFICULTIES)("%s boards are unique, connected and need no what-if", (difficulty) => {
  for (const size of [6, 7, 8, 9, 13]) {
    for (const board of batch(3, { size, difficulty })) {
      const explanation = explain(board);
      expect(explanation.difficulty).toBe(difficulty);
      expect(explanation.steps.some(({ chain }) => chain)).toBe(false);
      expect(countPieces(board)).toBe(size);
      if (difficulty !== "easy") expect(regionAreas(board)).not.toContain(1);
      if (size <= 9) expect(bruteForce(board)).toHaveLength(1);
    }
  }
});

test.each([0, 2])("fixtures with %i solutions look like any other board", (solutions) => {
  for (const board of [5, 8].flatMap((size) => batch(5, { size, solutions }))) {
    expect(Math.min(bruteForce(board).length, 2)).toBe(solutions);
    expect(countPieces(board)).toBe(board.size);
    expect(regionAreas(board)).not.toContain(1);
  }
});

test("medium boards are varied, and shaped like published ones", () => {
  const boards = [8, 9].flatMap((size) => batch(50, { size, difficulty: "medium" }));
  const median = (measure) =>
    boards.map((board) => measure(board) / board.size ** 2).sort((a, b) => a - b)[50];
  const boundary = ({ regions }) =>
    regions.flatMap((line, row) =>
      [...line].flatMap((letter, column) =>
        [line[column + 1], regions[row + 1]?.[column]].filter((next) => next && next !== letter),
      ),
    ).length;
  expect(new Set(boards.map(fingerprint)).size).toBe(boards.length);
  expect(median((board) => Math.max(...regionAreas(board)))).toSatisfy(
    (share) => share > 0.224 && share < 0.55,
  );
  expect(median(boundary)).toSatisfy((share) => share > 0.614 && share < 0.829);
});

test.each(DIFFICULTIES)("the grader up to %s agrees with `explain` as cells move", (ceiling) => {
  const random = seededRandom("grader");
  const outcomes = new Set();
  for (const { size, regions, solution } of batch(4, { size: 7, difficulty: ceiling })) {
    const letters = solution.map((column, row) => regions[row][column]);
    const shapes = letters.map((letter) =>
      shapeWhere(size, (row, column) => regions[row][column] === letter),
    );
    const grader = new Grader(shapes, solution, ceiling);
    for (let move = 0; move < 40; move++) {
      const cell = { row: random.below(size), column: random.below(size) };
      if (solution[cell.row] === cell.column) continue;
      const pair = [shapes.find((shape) => holds(shape, cell)), random.pick(shapes)];
      const toggle = () => {
        for (const shape of pair) shape[cell.row] ^= 1 << cell.column;
      };
      toggle();
      const { steps, difficulty } = explain(
        drawn(size, (row, column) => shapes.findIndex((shape) => holds(shape, { row, column }))),
      );
      const isWithin = DIFFICULTIES.indexOf(difficulty) <= DIFFICULTIES.indexOf(ceiling);
      const expected = isWithin && !steps.some(({ chain }) => chain) ? difficulty : null;
      // The second call may answer from a second solution that the first one kept.
      expect([grader.grade(), grader.grade()]).toEqual([expected, expected]);
      outcomes.add(expected);
      if (expected === null) toggle();
    }
  }
  expect([...outcomes]).toEqual(expect.arrayContaining([ceiling, null]));
});
