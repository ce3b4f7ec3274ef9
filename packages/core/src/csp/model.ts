import type { Cell, Filled, Move, Position, Shape } from "../grid/board.ts";
import { cellName } from "../grid/wording.ts";
import { ConstraintProblem } from "./problem.ts";

export type BoardProblem = ConstraintProblem<Record<string, number>>;

/** A board as a problem for the general solver. */
export interface BoardModel {
  readonly problem: BoardProblem;
  /** What giving a variable a value puts on the board. A cell that no move reaches holds 0. */
  moveOf(variable: string, value: number): Move;
}

export type Model<P> = (puzzle: P) => BoardModel;

/** `count` whole numbers, from `first` up. */
export function numbersFrom(first: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => first + index);
}

/** One variable for each cell, named as in "r2c5". `namesOf` gives the scope for some cells. */
export function cellModel(shape: Shape, givens: Position, values: readonly number[]) {
  const names = givens.map((_, cell) => cellName(shape, cell));
  const cells = new Map(names.map((name, cell) => [name, cell]));
  const domains = givens.map((given, cell) => [names[cell], given === null ? values : [given]]);
  const problem: BoardProblem = new ConstraintProblem(Object.fromEntries(domains));
  return {
    problem,
    moveOf: (variable: string, value: number) => ({ cell: cells.get(variable) as Cell, value }),
    namesOf: (some: readonly Cell[]) => some.map((cell) => names[cell]),
  };
}

/** One variable for each row, named as in "row 2": the column of its queen, from 0. */
export function queenPerRowModel(size: number) {
  const rows = numbersFrom(1, size).map((row) => `row ${row}`);
  const problem: BoardProblem = ConstraintProblem.over(rows, numbersFrom(0, size));
  return {
    problem: problem.allDifferent(rows),
    moveOf: (row: string, column: number) => ({
      cell: rows.indexOf(row) * size + column,
      value: 1,
    }),
    rows,
  };
}

/** The board that a solution of its model stands for. */
export function filledBy(
  model: BoardModel,
  assignment: Record<string, number>,
  cells: number,
): Filled {
  const filled = new Array<number>(cells).fill(0);
  for (const [variable, chosen] of Object.entries(assignment)) {
    const { cell, value } = model.moveOf(variable, chosen);
    filled[cell] = value;
  }
  return filled;
}
