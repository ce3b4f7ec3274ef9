import type { Shape } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { KINDS, kindOf, validated } from "../kinds/registry.ts";
import { PuzzleError } from "../validation/errors.ts";
import type { Template } from "./editor.ts";

/** Every way to start a board, in the order in which to list them. */
export function allTemplates(): Template<Puzzle>[] {
  return Object.values(KINDS).flatMap<Template<Puzzle>>(({ editor }) => editor.templates);
}

/** A board with the same rules, and nothing on it. */
export function emptied(puzzle: Puzzle, shape?: Shape): Puzzle {
  const { editor, form } = kindOf(puzzle);
  const blank = editor.templateOf(puzzle).blank(shape ?? form.shape(puzzle));
  return editor.flags.reduce((board, flag) => flag.set(board, flag.isOn(puzzle)), blank);
}

/** A stored draft need not be a valid puzzle yet. One that is not is painted afresh, cell by cell. */
export function restoredDraft(draft: Puzzle): Puzzle {
  const { editor, form } = kindOf(draft);
  try {
    return validated(draft);
  } catch (error) {
    const { rows, columns } = form.shape(draft);
    const { sizes } = editor.templateOf(draft);
    if (!(error instanceof PuzzleError && sizes.includes(rows) && sizes.includes(columns)))
      throw error;
    let board = emptied(draft);
    const keys = editor.brushes(draft, "cell").map(({ key }) => key);
    for (let cell = 0; cell < rows * columns; cell++) {
      const key = editor.keyAt(draft, { type: "cell", cell });
      if (keys.includes(key)) board = editor.paint(board, { type: "cell", cell }, key);
    }
    return board;
  }
}
