import type { BinaryPuzzle } from "@gridwright/core";
import { columnCells, rowCells } from "@gridwright/core/internal";
import { signsOf } from "@gridwright/core/internal/binary";
import type { Encoding } from "../../cadical.ts";

/** The usual encoding: a variable for each cell, and sequential counters for the balance. */
class Formula {
  readonly clauses: number[][] = [];
  private variables: number;

  constructor(cellCount: number) {
    this.variables = cellCount;
  }

  noThree(literals: readonly number[]): void {
    for (let end = 3; end <= literals.length; end++) {
      this.clauses.push(literals.slice(end - 3, end).map((literal) => -literal));
    }
  }

  atMostHalf(literals: readonly number[]): void {
    let before: number[] = [];
    for (const literal of literals) {
      const half = literals.length / 2;
      // Entry `i` holds when more than `i` of the literals so far do.
      const now = Array.from({ length: Math.min(before.length + 1, half) }, () => ++this.variables);
      this.clauses.push([-literal, now[0]]);
      before.forEach((reached, i) => {
        this.clauses.push([-reached, now[i]], [-reached, -literal, ...now.slice(i + 1, i + 2)]);
      });
      before = now;
    }
  }

  /** Two balanced lines differ exactly when the first has a 1 where the second has a 0. */
  differ(first: readonly number[], second: readonly number[]): void {
    const witnesses = first.map(() => ++this.variables);
    witnesses.forEach((witness, i) => {
      this.clauses.push([-witness, first[i]], [-witness, -second[i]]);
    });
    this.clauses.push(witnesses);
  }
}

export function encodeBinary(puzzle: BinaryPuzzle): Encoding {
  const shape = { rows: puzzle.size, columns: puzzle.grid[0].length };
  const formula = new Formula(shape.rows * shape.columns);
  const rows = Array.from({ length: shape.rows }, (_, row) => rowCells(shape, row));
  const columns = Array.from({ length: shape.columns }, (_, column) => columnCells(shape, column));
  for (const direction of [rows, columns]) {
    const lines = direction.map((cells) => cells.map((cell) => cell + 1));
    for (const [index, line] of lines.entries()) {
      for (const literals of [line, line.map((literal) => -literal)]) {
        formula.noThree(literals);
        formula.atMostHalf(literals);
      }
      if (puzzle.uniqueLines)
        for (const other of lines.slice(0, index)) formula.differ(line, other);
    }
  }
  for (const { first, second, equal } of signsOf(puzzle)) {
    const partner = equal ? second + 1 : -(second + 1);
    formula.clauses.push([first + 1, -partner], [-(first + 1), partner]);
  }
  const literal = (value: number, cell: number) => (value === 1 ? cell + 1 : -(cell + 1));
  for (const [cell, given] of [...puzzle.grid.join("")].entries()) {
    if (given !== ".") formula.clauses.push([literal(Number(given), cell)]);
  }
  return { clauses: formula.clauses, literalsOf: (solution) => solution.map(literal) };
}
