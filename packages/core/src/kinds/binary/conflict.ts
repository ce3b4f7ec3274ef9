import type { Move } from "../../grid/board.ts";
import { listOf } from "../../grid/wording.ts";
import { shrinkFromBothEnds } from "../../solving/shrink-conflict.ts";
import type { Finding } from "../../solving/solver.ts";
import { Grid } from "./grid.ts";
import { Labels } from "./labels.ts";
import { tooManyLines } from "./patterns.ts";
import { type BinaryPuzzle, form, shapeOf } from "./puzzle.ts";
import { contradictionAhead } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { type Sign, signSymbol, signsOf } from "./signs.ts";
import { solveGrid, solver } from "./solver.ts";
import { contradictionInWords } from "./techniques/contradiction.ts";

type Clue = Move | Sign;

function cluesOf(puzzle: BinaryPuzzle): Clue[] {
  const givens = form.givens(puzzle);
  const moves = givens.flatMap((value, cell) => (value === null ? [] : [{ cell, value }]));
  return [...moves, ...signsOf(puzzle)];
}

function gridWith(puzzle: BinaryPuzzle, clues: readonly Clue[]): Grid {
  const grid = new Grid(shapeOf(puzzle), puzzle.uniqueLines);
  for (const clue of clues) {
    if ("cell" in clue) grid.placeCell(clue.cell, clue.value);
    else grid.addSign(clue);
  }
  return grid;
}

/** "the 0 at r1c1, the 1s at r2c1 and r2c3 and the × between r3c1 and r3c2". */
function cluesInWords(clues: readonly Clue[], labels: Labels): string {
  const givens = [0, 1].flatMap((value) => {
    const cells = clues.flatMap((clue) =>
      "cell" in clue && clue.value === value ? [clue.cell] : [],
    );
    const name = cells.length === 1 ? labels.symbol(value) : labels.symbols(value);
    return cells.length > 0 ? [`the ${name} at ${labels.cells(cells)}`] : [];
  });
  const signs = clues.flatMap((clue) =>
    "cell" in clue
      ? []
      : [`the ${signSymbol(clue)} between ${labels.cells([clue.first, clue.second])}`],
  );
  return listOf([...givens, ...signs]);
}

function fewConflictingClues(puzzle: BinaryPuzzle, maxSteps: number): readonly Clue[] {
  const search = (kept: readonly Clue[], steps: number) =>
    solveGrid(gridWith(puzzle, kept), { limit: 1, maxSteps: steps });
  return shrinkFromBothEnds(cluesOf(puzzle), search, maxSteps);
}

function needsRepeatedLines(puzzle: BinaryPuzzle, maxSteps: number): boolean {
  if (!puzzle.uniqueLines) return false;
  return solver.search({ ...puzzle, uniqueLines: false }, { limit: 1, maxSteps }).count > 0;
}

function conflictingClues(puzzle: BinaryPuzzle, maxSteps: number): Finding {
  const labels = new Labels(puzzle);
  const clues = fewConflictingClues(puzzle, maxSteps);
  const cells = clues.flatMap((clue) => ("cell" in clue ? [clue.cell] : [clue.first, clue.second]));
  const grid = gridWith(puzzle, clues);
  const contradiction = contradictionAhead(grid);
  const outcome = contradiction
    ? `: with them, ${contradictionInWords(contradiction, grid, labels)}`
    : "";
  return {
    text: `${cluesInWords(clues, labels)} cannot ${clues.length === 2 ? "both" : "all"} be right${outcome}`,
    cells: [...new Set(cells)].sort((a, b) => a - b),
  };
}

export function conflict(puzzle: BinaryPuzzle, maxSteps: number): Finding {
  const shapeFault = puzzle.uniqueLines && tooManyLines(shapeOf(puzzle));
  if (shapeFault) return { text: shapeFault, cells: [] };
  const { text, cells } =
    rules.violations(puzzle, form.givens(puzzle)).at(0) ??
    conflictingClues(puzzle, 0.75 * maxSteps);
  const advice = needsRepeatedLines(puzzle, 0.25 * maxSteps)
    ? " (there is a solution if lines may repeat)"
    : "";
  return { text: text + advice, cells };
}
