import type { Cell, Move } from "../../../grid/board.ts";
import { cellList } from "../../../grid/wording.ts";
import type { Candidates } from "../candidates.ts";
import { QUEEN } from "../puzzle.ts";
import type { Inference } from "./inference.ts";

/** A longer list of cells is harder to read than a description of them. */
export const LONGEST_LIST = 5;

export function nameCells(
  { size }: Candidates,
  cells: readonly Cell[],
  conjunction = "and",
): string {
  return cellList({ rows: size, columns: size }, cells, conjunction);
}

export function crossedCells(board: Candidates, found: Inference): Cell[] {
  return board.cellsWhere((row) => found.crossesIn(row));
}

/** The open cells of the houses that an inference rests on. */
export function openCells(board: Candidates, { family, members }: Inference): Cell[] {
  return board.cellsWhere((row) => board.partOfAll(family, members, row) & board.openIn(row));
}

/** The end of a step that crosses cells out. `summary` stands in for a long list of them. */
export function crossing(
  board: Candidates,
  found: Inference,
  summary?: string,
): { conclusion: string; places: Move[]; rulesOut: Move[] } {
  const cells = crossedCells(board, found);
  const subject = summary && cells.length > LONGEST_LIST ? summary : nameCells(board, cells);
  return {
    conclusion: `${subject} cannot hold a queen`,
    places: [],
    rulesOut: cells.map((cell) => ({ cell, value: QUEEN })),
  };
}
