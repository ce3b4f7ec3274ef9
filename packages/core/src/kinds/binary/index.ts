import { type BoardProblem, cellModel, type Model, numbersFrom } from "../../csp/model.ts";
import type { SequenceRule } from "../../csp/types.ts";
import { columnCells, rowCells } from "../../grid/board.ts";
import { leastText, orientations } from "../../grid/orientations.ts";
import type { Kind, Symmetry } from "../kind.ts";
import { likeGivens } from "../resemblance.ts";
import { conflict, repair } from "./diagnosis.ts";
import { notation } from "./notation.ts";
import { type BinaryPuzzle, form, isTango, shapeOf } from "./puzzle.ts";
import { reasoner } from "./reasoner.ts";
import { rules } from "./rules.ts";
import { signSymbol, signsOf } from "./signs.ts";
import { solver } from "./solver.ts";

/** As many ones as zeros, and never three alike in a row. */
function balanced(length: number): SequenceRule<number, [ones: number, last: number, run: number]> {
  return {
    start: [0, 0, 0],
    next([onesBefore, last, runBefore], value, index) {
      const ones = onesBefore + value;
      const run = value === last ? runBefore + 1 : 1;
      const isAllowed = run < 3 && Math.max(ones, index + 1 - ones) <= length / 2;
      return isAllowed ? [ones, value, run] : null;
    },
  };
}

/** Whether the first half of the values differs from the second. */
function halvesDiffer(...values: number[]): boolean {
  const half = values.length / 2;
  return values.some((value, index) => index >= half && value !== values[index - half]);
}

function addLines(problem: BoardProblem, lines: readonly string[][], areUnique: boolean): void {
  lines.forEach((line, index) => {
    problem.sequence(line, balanced(line.length));
    if (!areUnique) return;
    for (const other of lines.slice(0, index)) problem.constrain([...other, ...line], halvesDiffer);
  });
}

const model: Model<BinaryPuzzle> = (puzzle) => {
  const shape = form.shape(puzzle);
  const { problem, moveOf, namesOf } = cellModel(shape, form.givens(puzzle), [0, 1]);
  const rows = numbersFrom(0, shape.rows).map((row) => rowCells(shape, row));
  const columns = numbersFrom(0, shape.columns).map((column) => columnCells(shape, column));
  addLines(problem, rows.map(namesOf), puzzle.uniqueLines);
  addLines(problem, columns.map(namesOf), puzzle.uniqueLines);
  for (const { first, second, equal } of signsOf(puzzle)) {
    problem.constrain(namesOf([first, second]), (one, other) => (one === other) === equal);
  }
  return { problem, moveOf };
};

/** Of the two ways to name the symbols, the one in which the first given is a 0. */
function relabelled(cells: string): string {
  if (!/^\.*1/.test(cells)) return cells;
  return cells.replace(/[01]/g, (digit) => (digit === "0" ? "1" : "0"));
}

function fingerprint(puzzle: BinaryPuzzle): string {
  const cells = puzzle.grid.join("");
  const signs = signsOf(puzzle);
  const views = orientations(shapeOf(puzzle)).map(({ shape, sources }) => {
    const turnedSigns = signs.map((sign) => {
      const ends = [sources.indexOf(sign.first), sources.indexOf(sign.second)];
      return `${Math.min(...ends)}${signSymbol(sign)}${Math.max(...ends)}`;
    });
    const givens = relabelled(sources.map((source) => cells[source]).join(""));
    return [shape.columns, givens, ...turnedSigns.sort()].join(" ");
  });
  const rules = `${isTango(puzzle) ? "tango" : "binary"} ${puzzle.uniqueLines ? "distinct" : "free"}`;
  return `${rules} ${leastText(views)}`;
}

const symmetry: Symmetry<BinaryPuzzle> = {
  fingerprint,
  // A pasted grid often does not say whether lines may repeat.
  resembles: likeGivens(form, (puzzle) => fingerprint({ ...puzzle, uniqueLines: false })),
};

export const binary: Kind<BinaryPuzzle> = {
  form,
  rules,
  solver,
  reasoner,
  diagnosis: { conflict, repair },
  symmetry,
  notation,
  model,
};
