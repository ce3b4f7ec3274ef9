import type { Difficulty, Position, Puzzle } from "@gridwright/core";
import type { Series } from "../daily/kinds.ts";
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

export async function findBoard(db: Database, id: DailyId): Promise<DailyBoard | null> {
  const row = await db
    .selectFrom("boards")
    .selectAll()
    .where("kind", "=", id.kind)
    .where("number", "=", id.number)
    .executeTakeFirst();
  return row ? fromRow(row) : null;
}

export async function boardsNumbered(db: Database, numbers: number[]): Promise<DailyBoard[]> {
  const rows = await db.selectFrom("boards").selectAll().where("number", "in", numbers).execute();
  return rows.map(fromRow);
}

/** Stores a daily, unless another process has just done so. Returns the one that stands. */
export async function issueBoard(db: Database, board: DailyBoard): Promise<DailyBoard> {
  const { puzzle, solution } = board;
  await db
    .insertInto("boards")
    .values({ ...board, puzzle: JSON.stringify(puzzle), solution: JSON.stringify(solution) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await findBoard(db, board)) ?? board;
}
