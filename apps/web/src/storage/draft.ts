import type { Puzzle } from "@gridwright/core";
import { restoredDraft } from "@gridwright/core/internal";
import { attempt, load, save } from "./store.ts";

/** The board in the editor. */
export function loadDraft(): Puzzle | undefined {
  return attempt(() => restoredDraft(load("draft")?.puzzle as Puzzle));
}

export function saveDraft(puzzle: Puzzle): void {
  save("draft", { puzzle });
}
