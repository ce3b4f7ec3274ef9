import type { Grid } from "../grid.ts";
import { across, barredByEqualPairs, barredBySigns, joined } from "../line-logic.ts";
import { cellsOf, type LineTechnique } from "./technique.ts";

/** Those of `signs` that stand between two empty cells. */
function openSigns(grid: Grid, line: number, signs: number): number {
  const empty = grid.empty(line);
  return signs & empty & (empty >> 1);
}

/** Both cells of one of `signs` that touches `cell`. */
function pairAround(signs: number, cell: number): number {
  return joined(signs & (cell >> 1) || cell);
}

export const sign: LineTechnique = {
  name: "sign",
  title: "Sign",
  grade: "easy",
  lesson:
    "Two cells joined by = are the same, and two joined by × differ. As soon as you know one of them, you know the other.",
  only: "tango",
  local: true,
  barred: (grid, line, value) =>
    barredBySigns(
      grid.holding(line, value),
      grid.holding(line, 1 - value),
      grid.equalSigns(line),
      grid.oppositeSigns(line),
    ),
  support(grid, line, value, cell) {
    const sources =
      (across(cell, grid.equalSigns(line)) & grid.holding(line, 1 - value)) |
      (across(cell, grid.oppositeSigns(line)) & grid.holding(line, value));
    return sources & -sources;
  },
  reason({ line, value, support }, grid, labels) {
    const source = labels.cells(cellsOf(grid, line, support));
    return grid.holding(line, value) & support
      ? `a cell joined by × to the ${labels.symbol(value)} at ${source} must differ from it`
      : `a cell joined by = to the ${labels.symbol(1 - value)} at ${source} must match it`;
  },
};

export const equalPair: LineTechnique = {
  name: "equal-pair",
  title: "Equal pair",
  grade: "medium",
  lesson:
    "Two empty cells joined by = will hold the same symbol. If they matched a cell next to them in their line, that would make three together. So they both take the other symbol.",
  only: "tango",
  local: true,
  barred: (grid, line, value) =>
    barredByEqualPairs(grid.holding(line, value), openSigns(grid, line, grid.equalSigns(line))),
  support(grid, line, value, cell) {
    const own = grid.holding(line, value);
    const signs = openSigns(grid, line, grid.equalSigns(line)) & ((own << 1) | (own >> 2));
    const both = pairAround(signs, cell);
    const neighbours = own & ((both << 1) | (both >> 1));
    return both | (neighbours & -neighbours);
  },
  reason({ line, value, support }, grid, labels) {
    const both = labels.cells(cellsOf(grid, line, support & grid.empty(line)));
    const neighbour = labels.cells(cellsOf(grid, line, support & grid.known(line)));
    return `${both} are joined by =, and two ${labels.symbols(value)} there would make three with ${neighbour}`;
  },
};

export const equalQuota: LineTechnique = {
  name: "equal-quota",
  title: "No room for a pair",
  grade: "medium",
  lesson:
    "Two cells joined by = use two of the same symbol. If their line needs only one more of a symbol, they cannot take it. So they both take the other.",
  only: "tango",
  local: true,
  barred: (grid, line, value) =>
    grid.lacking(line, value) === 1 ? joined(openSigns(grid, line, grid.equalSigns(line))) : 0,
  support: (grid, line, value, cell) =>
    grid.holding(line, value) | pairAround(openSigns(grid, line, grid.equalSigns(line)), cell),
  reason({ line, value, support }, grid, labels) {
    const both = labels.cells(cellsOf(grid, line, support & grid.empty(line)));
    return `${labels.line(line)} needs only ${labels.amount(1, value, "more")}, and ${both} are joined by =`;
  },
};

export const oppositePair: LineTechnique = {
  name: "opposite-pair",
  title: "Opposite pair",
  grade: "medium",
  lesson:
    "Two cells joined by × use one of each symbol, whichever way round. If their line needs only one more of a symbol, it is spent there. So the other empty cells of the line take the other symbol.",
  only: "tango",
  barred(grid, line, value) {
    let barred = 0;
    const signs = grid.lacking(line, value) === 1 ? grid.oppositeSigns(line) : 0;
    for (let rest = openSigns(grid, line, signs); rest !== 0; rest &= rest - 1) {
      barred |= ~joined(rest & -rest);
    }
    return barred;
  },
  support(grid, line, value, cell) {
    const elsewhere = openSigns(grid, line, grid.oppositeSigns(line)) & ~(cell | (cell >> 1));
    return grid.holding(line, value) | joined(elsewhere & -elsewhere);
  },
  reason({ line, value, support }, grid, labels) {
    const either = labels.cells(cellsOf(grid, line, support & grid.empty(line)), "or");
    return `${labels.line(line)} needs only ${labels.amount(1, value, "more")}, and the × puts it in ${either}`;
  },
};
