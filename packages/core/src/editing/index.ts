export {
  allTemplates,
  type DraftControls,
  type DraftGesture,
  type DraftOutcome,
  draftControls,
  draftKeys,
  editDraft,
  restoredDraft,
  targetLabel,
} from "./drafts.ts";
export type { Template } from "./editor.ts";
