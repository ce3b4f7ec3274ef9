import { bitsOf } from "../../../grid/bits.ts";
import type { Cell } from "../../../grid/board.ts";
import type { Deduction } from "../../../reasoning/reasoner.ts";
import type { Grid } from "../grid.ts";
import type { Labels } from "../labels.ts";
import { type Contradiction, contradictionInWords } from "./contradiction.ts";
import { WHAT_IF } from "./ladder.ts";
import { cellsOf, twinsOf, type Use } from "./technique.ts";
import type { WhatIf } from "./what-if.ts";

function inOrder(cells: readonly Cell[]): Cell[] {
  return [...new Set(cells)].sort((a, b) => a - b);
}

export function tellUse(use: Use, grid: Grid, labels: Labels): Deduction {
  const { technique, line, value } = use;
  const twins = technique.comparesLines ? twinsOf(grid, line) : [];
  const placed = cellsOf(grid, line, use.cells);
  return {
    technique: technique.name,
    cells: inOrder([
      ...cellsOf(grid, line, technique.local ? use.support : grid.span(line)),
      ...twins.flatMap((twin) => labels.lineCells(twin)),
    ]),
    focus: labels.lines([line, ...twins].sort((a, b) => a - b)),
    reason: technique.reason(use, grid, labels),
    conclusion: labels.filling(placed, 1 - value),
    places: placed.map((cell) => ({ cell, value: 1 - value })),
    rulesOut: [],
  };
}

function cellsAtFault({ line, support, twin }: Contradiction, grid: Grid): Cell[] {
  const copied = twin === undefined ? [] : cellsOf(grid, twin, support);
  return [...cellsOf(grid, line, support), ...copied];
}

/** The chain's moves, each cut down to the cells that a later one or the contradiction uses. */
function neededMoves({ supposition, chain, contradiction }: WhatIf, start: Grid): Use[] {
  const grid = start.clone();
  grid.placeCell(supposition.cell, supposition.value);
  const reliedOn = chain.map(({ technique, line, value, cells, support }) => {
    const twins = technique.comparesLines ? twinsOf(grid, line) : [];
    const read = [
      ...cellsOf(grid, line, support & grid.known(line)),
      ...twins.flatMap((twin) => cellsOf(grid, twin, grid.span(twin))),
    ];
    grid.place(line, cells, 1 - value);
    return read;
  });
  const needed = new Set([...reliedOn.flat(), ...cellsAtFault(contradiction, grid)]);
  return chain.map((use) => {
    const kept = bitsOf(use.cells).filter((index) => needed.has(grid.cellAt(use.line, index)));
    return { ...use, cells: kept.reduce((mask, index) => mask | (1 << index), 0) };
  });
}

export function tellWhatIf(whatIf: WhatIf, start: Grid, labels: Labels): Deduction {
  const { cell, value } = whatIf.supposition;
  const grid = start.clone();
  grid.placeCell(cell, value);
  const links: string[] = [];
  const chain = neededMoves(whatIf, start).map((use) => {
    const link = tellUse(use, grid, labels);
    const placed = link.places.map((move) => move.cell);
    const cause = `${use.technique.title.toLowerCase()} in ${labels.line(use.line)}`;
    links.push(`${labels.filling(placed, 1 - use.value)} (${cause})`);
    grid.place(use.line, use.cells, 1 - use.value);
    return link;
  });
  const outcome = contradictionInWords(whatIf.contradiction, grid, labels);
  const forced = links.length > 0 ? `${links.join(", then ")}, and then ` : "";
  const touched = chain.flatMap((link) => [...link.cells, ...link.places.map((move) => move.cell)]);
  return {
    technique: WHAT_IF.name,
    cells: inOrder([cell, ...touched, ...cellsAtFault(whatIf.contradiction, grid)]),
    focus: `${labels.cell(cell)}, and what each symbol there would force`,
    reason: `if ${labels.filling([cell], value)}, then ${forced}${outcome}`,
    conclusion: labels.filling([cell], 1 - value),
    places: [{ cell, value: 1 - value }],
    rulesOut: [],
    chain,
  };
}
