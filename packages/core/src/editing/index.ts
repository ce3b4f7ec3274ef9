export { ERASER, keyOf, valueBrushes } from "./brushes.ts";
export { allTemplates, emptied, restoredDraft } from "./drafts.ts";
export type { Brush, Target, Template } from "./editor.ts";
