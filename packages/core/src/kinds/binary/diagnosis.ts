import type { Filled, Move } from "../../grid/board.ts";
import { listOf } from "../../grid/wording.ts";
import { findAddition } from "../../solving/find-addition.ts";
import { shrinkFromBothEnds } from "../../solving/shrink-conflict.ts";
import type { Finding, Repair } from "../../solving/solver.ts";
import { Grid } from "./grid.ts";
import { Labels } from "./labels.ts";
import { tooManyLines } from "./patterns.ts";
import { type BinaryPuzzle, form, gridOf, isTango, shapeOf } from "./puzzle.ts";
import { contradictionAhead } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { everySign, type Sign, signLists, signSymbol, signsOf } from "./signs.ts";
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

/** A change that only adds to what a solution must satisfy. */
interface Change {
  keeps(solution: Filled): boolean;
  make(): Repair<BinaryPuzzle>;
}

function addedGivens(puzzle: BinaryPuzzle, labels: Labels): Change[] {
  const givens = form.givens(puzzle);
  return givens.flatMap((given, cell) =>
    (given === null ? [0, 1] : []).map((value) => ({
      keeps: (solution) => solution[cell] === value,
      make: () => ({
        text: `give ${labels.cell(cell)} as a ${labels.symbol(value)}`,
        cells: [cell],
        puzzle: { ...puzzle, grid: gridOf(givens.with(cell, value), labels.shape.columns) },
      }),
    })),
  );
}

function addedSigns(puzzle: BinaryPuzzle, labels: Labels): Change[] {
  const shape = shapeOf(puzzle);
  const signs = [true, false].flatMap((equal) => everySign(shape, () => equal));
  return signs.map((sign) => ({
    keeps: (solution) => (solution[sign.first] === solution[sign.second]) === sign.equal,
    make: () => ({
      text: `put ${signSymbol(sign)} between ${labels.cells([sign.first, sign.second])}`,
      cells: [sign.first, sign.second],
      puzzle: { ...puzzle, ...signLists(shape, [...signsOf(puzzle), sign]) },
    }),
  }));
}

function addedRule(puzzle: BinaryPuzzle): Change {
  const text = "add the rule that no two rows and no two columns are the same";
  return {
    keeps: () => false,
    make: () => ({ text, cells: [], puzzle: { ...puzzle, uniqueLines: true } }),
  };
}

function changesTo(puzzle: BinaryPuzzle): Change[] {
  const labels = new Labels(puzzle);
  const givens = addedGivens(puzzle, labels);
  if (isTango(puzzle)) return [...givens, ...addedSigns(puzzle, labels)];
  return puzzle.uniqueLines ? givens : [...givens, addedRule(puzzle)];
}

export function repair(
  puzzle: BinaryPuzzle,
  solutions: readonly Filled[],
  maxSteps: number,
): Repair<BinaryPuzzle> | null {
  const changes = changesTo(puzzle);
  const keeping = (count: number) =>
    changes.filter(({ keeps }) => solutions.filter(keeps).length === count);
  const change = findAddition(solutions, maxSteps, {
    clues: [...keeping(1), ...keeping(0)],
    holdsIn: (solution, { keeps }) => keeps(solution),
    searchWith: ({ make }, steps) => solver.search(make().puzzle, { limit: 2, maxSteps: steps }),
  });
  return change?.make() ?? null;
}
