import { barredByPairs, barredBySandwiches } from "../line-logic.ts";
import { cellsOf, type LineTechnique } from "./technique.ts";

export const pair: LineTechnique = {
  name: "pair",
  title: "Pair",
  grade: "easy",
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
  local: true,
  barred: (grid, line, value) => barredBySandwiches(grid.holding(line, value)),
  support: (_grid, _line, _value, cell) => (cell >> 1) | (cell << 1),
  reason: ({ line, value, support }, grid, labels) =>
    `the ${labels.symbols(value)} at ${labels.cells(cellsOf(grid, line, support))} cannot have a third between them`,
};
