import {
  allTemplates,
  editDraft,
  type Position,
  type Puzzle,
  type Template,
} from "@gridwright/core";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { type Draft, forgetDraft, newDraftKey, saveDraft, savedDrafts } from "../storage/drafts.ts";
import { attempt } from "../storage/store.ts";

const UNDO_DEPTH = 200;

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

export function blankOf(template: Template<Puzzle>): Puzzle {
  return template.blank({ rows: template.defaultSize, columns: template.defaultSize });
}

export function isBlank({ puzzle }: Draft): boolean {
  const cleared = attempt(() => editDraft(puzzle, { type: "clear" }).draft);
  return isSame(puzzle, cleared);
}

/** The board in the editor, with its history. Every change can be undone, a new board included. */
export function useDraft() {
  const [{ drafts, at }, setHistory] = useState(() => {
    const blank = { key: newDraftKey(), puzzle: blankOf(allTemplates()[0]) };
    return { drafts: [savedDrafts()[0] ?? blank] as Draft[], at: 0 };
  });
  const draft = drafts[at];
  useLayoutEffect(() => saveDraft(draft), [draft]);
  // A blank board is stored only while it is open, so that a reload keeps its kind and size.
  useLayoutEffect(() => {
    for (const other of savedDrafts())
      if (other.key !== draft.key && isBlank(other)) forgetDraft(other);
  }, [draft.key]);

  /** An edit of the board in hand. */
  const change = useCallback((next: Draft) => {
    setHistory((history) => {
      const kept = history.drafts.slice(0, history.at + 1).slice(-UNDO_DEPTH);
      return { drafts: [...kept, next], at: kept.length };
    });
  }, []);
  /** Opens another board, and gives its key. The one in hand stays among the stored drafts. */
  const open = useCallback(
    (puzzle: Puzzle, position?: Position) => {
      const known = savedDrafts().find((other) => isSame(other.puzzle, puzzle));
      const key = known?.key ?? newDraftKey();
      change({ key, puzzle, position });
      return key;
    },
    [change],
  );
  const step = (by: number) => () => drafts[at + by] && setHistory({ drafts, at: at + by });
  return {
    draft,
    change,
    open,
    canUndo: at > 0,
    canRedo: at < drafts.length - 1,
    undo: step(-1),
    redo: step(1),
  };
}

export type Drafting = ReturnType<typeof useDraft>;
