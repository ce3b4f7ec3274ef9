import type { Cell, Position } from "../../grid/board.ts";
import { emptyCells } from "../../latin/violations.ts";
import type { Rules, Violation } from "../kind.ts";
import { inWords, Labels } from "./labels.ts";
import { type BinaryPuzzle, isTango } from "./puzzle.ts";
import { signSymbol, signsOf } from "./signs.ts";

function runsOfThree(labels: Labels, line: number, position: Position): Violation[] {
  const runs: Cell[][] = [];
  for (const cell of labels.lineCells(line)) {
    const run = runs.at(-1);
    if (run && position[run[0]] === position[cell]) run.push(cell);
    else runs.push([cell]);
  }
  return runs.flatMap((cells) => {
    const value = position[cells[0]];
    if (value === null || cells.length < 3) return [];
    const span = `${labels.cell(cells[0])} to ${labels.cell(cells[cells.length - 1])}`;
    const text = `${labels.line(line)} has ${labels.amount(cells.length, value)} together, from ${span}`;
    return [{ rule: "three-together", text, cells }];
  });
}

function imbalance(labels: Labels, line: number, position: Position): Violation[] {
  const all = labels.lineCells(line);
  const half = all.length / 2;
  return [0, 1].flatMap((value) => {
    const cells = all.filter((cell) => position[cell] === value);
    if (cells.length <= half) return [];
    const text = `${labels.line(line)} has ${labels.amount(cells.length, value)}; it may have only ${inWords(half)}`;
    return [{ rule: "balance", text, cells }];
  });
}

function repeatedLines(labels: Labels, lines: readonly number[], position: Position): Violation[] {
  const alike = new Map<string, number[]>();
  for (const line of lines) {
    const values = labels.lineCells(line).map((cell) => position[cell]);
    if (values.includes(null)) continue;
    const pattern = labels.direction(line) + values.join("");
    alike.set(pattern, [...(alike.get(pattern) ?? []), line]);
  }
  return [...alike.values()]
    .filter((twins) => twins.length > 1)
    .map((twins) => ({
      rule: "distinct-lines",
      text: `${labels.lines(twins)} are the same`,
      cells: twins.flatMap((line) => labels.lineCells(line)),
    }));
}

function brokenSigns(labels: Labels, puzzle: BinaryPuzzle, position: Position): Violation[] {
  return signsOf(puzzle).flatMap((sign) => {
    const cells = [sign.first, sign.second];
    const [first, second] = cells.map((cell) => position[cell]);
    if (first === null || second === null || (first === second) === sign.equal) return [];
    const state = sign.equal ? "differ" : `are both ${labels.symbols(first)}`;
    const text = `${labels.cells(cells)} ${state}, but the sign between them is ${signSymbol(sign)}`;
    return [{ rule: "sign", text, cells }];
  });
}

function violations(puzzle: BinaryPuzzle, position: Position): Violation[] {
  const labels = new Labels(puzzle);
  const lines = Array.from({ length: labels.lineCount }, (_, line) => line);
  return [
    ...lines.flatMap((line) => runsOfThree(labels, line, position)),
    ...brokenSigns(labels, puzzle, position),
    ...lines.flatMap((line) => imbalance(labels, line, position)),
    ...(puzzle.uniqueLines ? repeatedLines(labels, lines, position) : []),
  ];
}

function describe(puzzle: BinaryPuzzle): string[] {
  const labels = new Labels(puzzle);
  return [
    `Fill every cell with a ${labels.symbol(0)} or a ${labels.symbol(1)}.`,
    `Each row and each column has as many ${labels.symbols(0)} as ${labels.symbols(1)}.`,
    "No three alike stand together, across or down.",
    ...(isTango(puzzle) ? ["Cells joined by = are the same; cells joined by × differ."] : []),
    puzzle.uniqueLines
      ? "No two rows are the same, and no two columns."
      : "Rows and columns may repeat.",
  ];
}

export const rules: Rules<BinaryPuzzle> = {
  variations: [{ name: "uniqueLines", label: "No two rows or columns alike" }],
  title: (puzzle) => (isTango(puzzle) ? "Tango" : "Binary"),
  describe,
  values(puzzle) {
    const labels = new Labels(puzzle);
    return [0, 1].map((value) => ({ value, name: labels.symbol(value) }));
  },
  violations,
  remaining: (_, position) => emptyCells(position),
  rivals: () => [],
};
