import type { Choice, Game, Reading } from "@gridwright/core";
import { findRow, insertNew } from "./rows.ts";
import type { Database } from "./schema.ts";

/** What someone gave `/solve`. A screenshot is not kept, only the board that was read from it. */
export interface Paste {
  readonly id: string;
  readonly grid: string;
  /** An answer or progress that came apart from the grid. */
  readonly answer: string;
  /** `null` if it could not be read. */
  readonly reading: Reading | null;
  /** Other ways to read it. */
  readonly choices: readonly Choice[];
  readonly fromImage: boolean;
  /** The board once hints have been taken. Until then, the reading's position stands. */
  readonly game?: Game;
}

export async function savePaste(
  db: Database,
  userId: string,
  { id, ...content }: Paste,
  createdAt: number,
): Promise<void> {
  await insertNew(db, "pastes", { id, userId, content: JSON.stringify(content), createdAt });
}

export async function findPaste(db: Database, id: string): Promise<Paste | null> {
  const row = await findRow(db, "pastes", { id });
  return row && { id, ...JSON.parse(row.content) };
}
