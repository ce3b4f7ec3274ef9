import { expect, test } from "vitest";
import { explain } from "../../src/index.ts";
import { layoutOf } from "../../src/kinds/sudoku/layout.ts";
import { bareBoard, seededBelow } from "../sudoku/boards.ts";
import { valuesOf } from "../sudoku/oracle.ts";

const { houses, rivals } = layoutOf({ size: 9 });
const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

function place(marks, { cell, value }) {
  marks[cell] = new Set([value]);
  for (const rival of rivals[cell]) marks[rival].delete(value);
}

function apply(marks, { places, rulesOut }) {
  for (const move of places) place(marks, move);
  for (const { cell, value } of rulesOut) marks[cell].delete(value);
}

function isSingle(marks, { cell, value }, cells) {
  if (cells.length === 1) return marks[cell].size === 1;
  return cells.filter((other) => marks[other].has(value)).length === 1;
}

function isStuck(marks) {
  const hasPlace = (cells, digit) => cells.some((cell) => marks[cell].has(digit));
  const lacksPlace = ({ cells }) => DIGITS.some((digit) => !hasPlace(cells, digit));
  return marks.some(({ size }) => size === 0) || houses.some(lacksPlace);
}

/** Each what-if of a 9×9 board, with the pencil marks as they stand before it. */
function chainsOf(puzzle) {
  const givens = valuesOf(puzzle.grid);
  const marks = givens.map(() => new Set(DIGITS));
  for (const [cell, value] of givens.entries()) if (value) place(marks, { cell, value });
  return explain(puzzle).steps.flatMap((step) => {
    const found = step.chain ? [{ marks: structuredClone(marks), step }] : [];
    apply(marks, step);
    return found;
  });
}

test("each move of a what-if follows from those before it, and they end in a contradiction", () => {
  const below = seededBelow(8);
  const chains = Array.from({ length: 20 }, () => bareBoard({ size: 9 }, below).puzzle).flatMap(
    (puzzle) => chainsOf(puzzle),
  );
  expect(chains.length).toBeGreaterThan(10);
  for (const { marks, step } of chains) {
    place(marks, step.rulesOut[0]);
    for (const link of step.chain) {
      if (link.places.length > 0)
        expect(isSingle(marks, link.places[0], link.cells), step.text).toBe(true);
      apply(marks, link);
    }
    expect(isStuck(marks), step.text).toBe(true);
  }
});
