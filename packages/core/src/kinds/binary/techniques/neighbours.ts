import { barredByPairs, barredBySandwiches } from "../line-logic.ts";
import { cellsOf, type LineTechnique } from "./technique.ts";

export const pair: LineTechnique = {
  name: "pair",
  title: "Pair",
  grade: "easy",
  lesson:
    "No three of a symbol may stand together in a line. So when two stand side by side, the cells at both ends take the other symbol.",
  local: true,
  barred: (grid, line, value) => barredByPairs(grid.holding(line, value)),
  support(grid, line, value, cell) {
    const own = grid.holding(line, value);
    return own & (cell >> 1) && own & (cell >> 2)
      ? (cell >> 1) | (cell >> 2)
      : (cell << 1) | (cell << 2);
  },
  reason: ({ line, value, support }, grid, labels) =>
    `the ${labels.symbols(value)} at ${labels.cells(cellsOf(grid, line, support))} cannot have a third next to them`,
};

export const sandwich: LineTechnique = {
  name: "sandwich",
  title: "Sandwich",
  grade: "easy",
  lesson:
    "No three of a symbol may stand together in a line. So an empty cell between two of the same symbol takes the other one.",
  local: true,
  barred: (grid, line, value) => barredBySandwiches(grid.holding(line, value)),
  support: (_grid, _line, _value, cell) => (cell >> 1) | (cell << 1),
  reason: ({ line, value, support }, grid, labels) =>
    `the ${labels.symbols(value)} at ${labels.cells(cellsOf(grid, line, support))} cannot have a third between them`,
};
