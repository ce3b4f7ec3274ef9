import type { Position, Puzzle } from "@gridwright/core";
import { allTemplates, type Template } from "@gridwright/core/internal";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { loadDraft, saveDraft } from "../storage/draft.ts";

export interface Draft {
  /** It may be half made, and so not yet valid. */
  readonly puzzle: Puzzle;
  /** Marks that were read along with it. They go with it to Play. */
  readonly position?: Position;
}

const DRAFTS_KEPT = 200;

export function blankOf(template: Template<Puzzle>): Puzzle {
  return template.blank({ rows: template.defaultSize, columns: template.defaultSize });
}

/** The board in the editor, with its history. Every change can be undone, a new board included. */
export function useDraft() {
  const [{ drafts, at }, setHistory] = useState(() => {
    const first: Draft = { puzzle: loadDraft() ?? blankOf(allTemplates()[0]) };
    return { drafts: [first], at: 0 };
  });
  const draft = drafts[at];
  useLayoutEffect(() => saveDraft(draft.puzzle), [draft]);

  /** Puts `next` after `earlier`, which lets each step of a drag replace the step before. */
  const change = useCallback((next: Draft, earlier?: Draft) => {
    setHistory((history) => {
      const last = earlier ? history.drafts.indexOf(earlier) : history.at;
      const kept = history.drafts.slice(0, last + 1).slice(-DRAFTS_KEPT);
      return { drafts: [...kept, next], at: kept.length };
    });
  }, []);
  const step = (by: number) => () => drafts[at + by] && setHistory({ drafts, at: at + by });
  return {
    draft,
    change,
    canUndo: at > 0,
    canRedo: at < drafts.length - 1,
    undo: step(-1),
    redo: step(1),
  };
}

export type Drafting = ReturnType<typeof useDraft>;
