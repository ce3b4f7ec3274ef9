import type { Difficulty, Position, Puzzle } from "@gridwright/core";
import type { Series } from "../daily/kinds.ts";
import { findRow, insertNew } from "./rows.ts";
import type { Database, Tables } from "./schema.ts";

export interface DailyId {
  readonly kind: Series;
  readonly number: number;
}

export interface Board {
  readonly kind: Series;
  /** `null` for practice. */
  readonly number: number | null;
  readonly puzzle: Puzzle;
  readonly solution: Position;
  readonly difficulty: Difficulty;
  readonly generator: number;
}

export type DailyBoard = Board & DailyId;

function fromRow(row: Tables["boards"]): DailyBoard {
  return { ...row, puzzle: JSON.parse(row.puzzle), solution: JSON.parse(row.solution) };
}

export async function findBoard(db: Database, { kind, number }: DailyId) {
  const row = await findRow(db, "boards", { kind, number });
  return row && fromRow(row);
}

export async function boardsNumbered(db: Database, numbers: number[]): Promise<DailyBoard[]> {
  const rows = await db.selectFrom("boards").selectAll().where("number", "in", numbers).execute();
  return rows.map(fromRow);
}

/** Stores a daily, unless another process has just done so. Returns the one that stands. */
export async function issueBoard(db: Database, board: DailyBoard): Promise<DailyBoard> {
  const [puzzle, solution] = [JSON.stringify(board.puzzle), JSON.stringify(board.solution)];
  await insertNew(db, "boards", { ...board, puzzle, solution });
  return (await findBoard(db, board)) ?? board;
}
