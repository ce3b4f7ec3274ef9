// The boards drawn in Create. Each has its own record, so starting one never replaces another.
import { type Position, type Puzzle, restoredDraft, withGivens } from "@gridwright/core";
import { attempt, forget, keysFrom, load, newKey, save } from "./store.ts";

export interface Draft {
  readonly key: string;
  /** It may be half made, and so not yet valid. */
  readonly puzzle: Puzzle;
  /** Marks that were read along with it. They go with it to Play. */
  readonly position?: Position;
}

export const newDraftKey = () => newKey("draft");

/** The latest first. The first release had one draft, under the key `draft`. */
export function savedDrafts(): (Draft & { readonly editedAt: number })[] {
  const drafts = keysFrom("draft").flatMap((key) => {
    const record = load(key);
    const puzzle = attempt(() => restoredDraft(record?.puzzle as Puzzle));
    if (!record || !puzzle) return [];
    const marks = record.position as Position | undefined;
    const position = marks && attempt(() => withGivens(puzzle, marks));
    return [{ key, puzzle, position, editedAt: Number(record.editedAt) || 0 }];
  });
  return drafts.sort((a, b) => b.editedAt - a.editedAt);
}

export function saveDraft({ key, puzzle, position }: Draft): void {
  save(key, { puzzle, position, editedAt: Date.now() });
}

export const forgetDraft = ({ key }: Draft) => forget(key);
