import { findKey, type Key } from "../game/keys.ts";
import { neighboursIn, type Shape, type Target } from "../grid/board.ts";
import { cellList, cellName } from "../grid/wording.ts";
import { puzzleInfo } from "../kinds/info.ts";
import { PLAYABLE, playableOf, validated } from "../kinds/playable.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { PuzzleError } from "../validation/errors.ts";
import { badOption, oneOf } from "../validation/options.ts";
import type { Editor, Template } from "./editor.ts";

/** All that an app needs to offer the editor of a draft without knowing its kind. */
export interface DraftControls {
  readonly template: Template<Puzzle>;
  /** The keys to draw on a touch screen. If there are any, the cursor always shows. */
  readonly keypad: readonly Key[];
  /** A palette: one is in hand, and taps and drags paint with it. */
  readonly brushes: readonly Key[];
  readonly drag: boolean;
  readonly help: string;
}

export type DraftGesture =
  | { readonly type: "tap"; readonly target: Target; readonly secondary?: boolean }
  | { readonly type: "drag"; readonly targets: readonly Target[] }
  | { readonly type: "key"; readonly target: Target; readonly key: string }
  | { readonly type: "variation"; readonly name: string; readonly on: boolean }
  /** Leaves a board with the same rules, and nothing on it. */
  | { readonly type: "clear"; readonly shape?: Shape };

export interface DraftOutcome {
  /** The same object if nothing changed. */
  readonly draft: Puzzle;
  /** The key of the brush now in hand, where there is a palette. */
  readonly brush: string | undefined;
}

function editorOf(draft: Puzzle): Editor<Puzzle> {
  const { editor, rules } = playableOf(draft);
  if (editor) return editor;
  throw new PuzzleError("invalid-request", `There is no editor for ${rules.title(draft)}.`);
}

/** Every way to start a board, in the order in which to list them. */
export function allTemplates(): Template<Puzzle>[] {
  return Object.values(PLAYABLE).flatMap<Template<Puzzle>>(({ editor }) => editor?.templates ?? []);
}

/** `null` for a kind that has no editor. */
export function draftControls(draft: Puzzle): DraftControls | null {
  const { editor } = playableOf(draft);
  if (!editor) return null;
  const keys = editor.brushes(draft, "cell");
  return {
    template: editor.templateOf(draft),
    keypad: editor.tap === "selects" ? keys : [],
    brushes: editor.tap === "paints" ? keys : [],
    drag: editor.tap === "paints",
    help: editor.help(draft),
  };
}

/** What can be typed at one part of a draft. */
export function draftKeys(draft: Puzzle, target: Target): readonly Key[] {
  return editorOf(draft).brushes(draft, target.type);
}

/** For a screen reader: "Top clue 2, 3", "Between r1c1 and r1c2, equal". */
export function targetLabel(draft: Puzzle, target: Target): string {
  const shape = playableOf(draft).form.shape(draft);
  const key = editorOf(draft).keyAt(draft, target);
  const held = draftKeys(draft, target).find((each) => each.key === key)?.name ?? key;
  if (target.type === "cell") return `${cellName(shape, target.cell)}, ${held}`;
  if (target.type === "side") return `Between ${cellList(shape, target.cells)}, ${held}`;
  return `${target.side[0].toUpperCase()}${target.side.slice(1)} clue ${target.index + 1}, ${held}`;
}

function withVariation(draft: Puzzle, name: string, on: boolean): Puzzle {
  const names = puzzleInfo(draft).variations.map((variation) => variation.name);
  return validated({ ...draft, [oneOf(name, names, "name")]: on });
}

function emptied(draft: Puzzle, shape?: Shape): Puzzle {
  const info = puzzleInfo(draft);
  const blank = editorOf(draft)
    .templateOf(draft)
    .blank(shape ?? info);
  return info.variations.reduce((board, { name, on }) => withVariation(board, name, on), blank);
}

function painted(draft: Puzzle, targets: readonly Target[], key?: string): Puzzle {
  const editor = editorOf(draft);
  const result = targets
    .filter((target) => draftKeys(draft, target).some((each) => each.key === key))
    .reduce((board, target) => editor.paint(board, target, key as string), draft);
  return JSON.stringify(result) === JSON.stringify(draft) ? draft : result;
}

function cycled(draft: Puzzle, target: Target, backwards = false): Puzzle {
  const keys = draftKeys(draft, target).map(({ key }) => key);
  const held = keys.indexOf(editorOf(draft).keyAt(draft, target));
  return painted(draft, [target], keys.at((held + (backwards ? -1 : 1)) % keys.length));
}

/** What a gesture does to a draft. `inHand` is the `brush` of the outcome before. */
export function editDraft(draft: Puzzle, gesture: DraftGesture, inHand?: string): DraftOutcome {
  const editor = editorOf(draft);
  const palette = editor.tap === "paints" ? editor.brushes(draft, "cell") : [];
  // The first brush is the one that a blank board is already painted with.
  const brush = (palette.find(({ key }) => key === inHand) ?? palette.at(1))?.key;
  switch (gesture?.type) {
    case "tap": {
      const { target, secondary } = gesture;
      if (editor.tap === "cycles" || target.type === "side") {
        return { draft: cycled(draft, target, secondary), brush };
      }
      if (brush && secondary) return { draft, brush: editor.keyAt(draft, target) };
      return { draft: painted(draft, [target], brush), brush };
    }
    case "drag":
      return { draft: painted(draft, gesture.targets, brush), brush };
    case "key": {
      const key = findKey(draftKeys(draft, gesture.target), gesture.key)?.key;
      return { draft: painted(draft, [gesture.target], key), brush: brush && (key ?? brush) };
    }
    case "variation":
      return { draft: withVariation(draft, gesture.name, gesture.on), brush };
    case "clear":
      return { draft: emptied(draft, gesture.shape), brush };
    default:
      throw badOption("type", "tap, drag, key, variation or clear", Object(gesture).type);
  }
}

/** A stored draft need not be a valid puzzle yet. One that is not is painted afresh. */
export function restoredDraft(draft: Puzzle): Puzzle {
  try {
    return validated(draft);
  } catch (error) {
    const editor = editorOf(draft);
    const { rows, columns } = playableOf(draft).form.shape(draft);
    const { sizes } = editor.templateOf(draft);
    if (!(error instanceof PuzzleError && sizes.includes(rows) && sizes.includes(columns)))
      throw error;
    let board = emptied(draft);
    const targets = Array.from({ length: rows * columns }, (_, cell): Target[] => [
      { type: "cell", cell },
      ...neighboursIn({ rows, columns }, cell)
        .filter((other) => other > cell)
        .map((other): Target => ({ type: "side", cells: [cell, other] })),
    ]).flat();
    for (const target of targets) {
      const brushes = editor.brushes(draft, target.type);
      const brush = brushes.find(({ key }) => key === editor.keyAt(draft, target));
      if (brush) board = editor.paint(board, target, brush.key);
    }
    return board;
  }
}
