import { type Editor, sizesIn, type Template } from "../../editing/editor.ts";
import { ERASER, type Key } from "../../game/keys.ts";
import type { Controls, Moves, Play, Reply } from "../../game/moves.ts";
import type { Edit } from "../../game/state.ts";
import { type Cell, coordinatesOf } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Playable } from "../kind.ts";
import {
  boardOf,
  cellOfClue,
  cluesAmong,
  clueText,
  form,
  type PatchClue,
  type PatchesPuzzle,
  patchClue,
  patchesOf,
  SHAPES,
} from "./puzzle.ts";
import { cellsIn, rectangleAt, union } from "./rectangles.ts";
import { rules } from "./rules.ts";

type Board = Pick<Play<PatchesPuzzle>, "puzzle" | "position">;

/** Empties every rectangle that covers one of these cells. */
function removing({ position }: Board, cells: readonly Cell[]): Edit[] {
  const owners = new Set(cells.map((cell) => position[cell]));
  return position.flatMap((owner, cell) =>
    owner !== null && owners.has(owner) ? [{ cell, value: null }] : [],
  );
}

/**
 * Draws the rectangle between two corners, in place of those that it overlaps. One without a clue
 * extends the rectangle that it starts in. Any other without exactly one clue has no edits.
 */
export function drawing(board: Board, from: Cell, to: Cell): Reply {
  const { puzzle, position } = board;
  const span = union(rectangleAt(puzzle, from), rectangleAt(puzzle, to));
  const owner = position[from];
  const isExtension = owner !== null && cluesAmong(puzzle, cellsIn(puzzle, span)).length === 0;
  const cells = cellsIn(
    puzzle,
    isExtension ? union(span, patchesOf(puzzle, position)[owner]) : span,
  );
  const inside = cluesAmong(puzzle, cells);
  if (inside.length !== 1) return { selection: { cells } };
  const covering = cells.map((cell) => ({ cell, value: inside[0] }));
  return { edits: [...removing(board, cells), ...covering], selection: { cells } };
}

const CONTROLS: Controls = {
  keys: [ERASER],
  keypad: [],
  drag: true,
  notes: false,
  automaticCrosses: false,
  lineCounts: false,
  buttons: { cells: "all", brushes: [], keys: [], cursor: false, pencil: null },
  help: {
    pointer: "Drag from corner to corner to draw a rectangle. Tap a rectangle to remove it.",
    keys: "Hold Shift and use the arrows to draw a rectangle. Space removes one.",
    buttons:
      "Pick one corner of a rectangle, then the opposite one. Pick a cell twice to remove its rectangle.",
    anchored:
      "Now pick the opposite corner, so that the rectangle holds one clue, or the same cell to cancel.",
    typing:
      "Replace all this with rectangles, like r1c1-r2c3 r3c1-r3c2, or give each its own letter.",
  },
};

const remove = (play: Play<PatchesPuzzle>): Reply => ({ edits: removing(play, [play.cursor]) });

const moves: Moves<PatchesPuzzle> = {
  controls: () => CONTROLS,
  tap: remove,
  key: remove,
  drag(play, cells) {
    const [from, to] = [cells[0], cells[cells.length - 1]];
    return from === to ? { selection: { cells: [from] } } : drawing(play, from, to);
  },
  pick(play) {
    const { anchor, cursor } = play;
    if (anchor === null) return { anchor: cursor };
    if (anchor === cursor) return remove(play);
    const { edits } = drawing(play, anchor, cursor);
    // After a second corner that makes no rectangle, the first still waits.
    return edits ? { edits } : { anchor };
  },
  hint: (play, edits, { takeBack }) => ({ edits: takeBack ? removing(play, takeBack) : edits }),
};

const template: Template<PatchesPuzzle> = {
  title: "Patches",
  sizes: sizesIn(LIMITS.boardSize.patches),
  defaultSize: 7,
  oblong: true,
  blank: (shape) => boardOf(shape, []),
};

const CLUE_KEYS: readonly Key[] = [
  ...[..."1234567890"].map((key) => ({ key, name: key })),
  ...SHAPES.map((name) => ({ key: name[0].toUpperCase(), name })),
  { key: "?", name: "open clue" },
  ERASER,
];

/** A digit is added to the number, unless that would make it too large. A shape is switched. */
function withKey(clue: PatchClue, key: string, largest: number): PatchClue {
  const shape = SHAPES.find((name) => name[0] === key.toLowerCase());
  if (shape) return { ...clue, shape: shape === clue.shape ? undefined : shape };
  if (key === "?") return { cell: clue.cell };
  const area = [Number(`${clue.area ?? ""}${key}`), Number(key)].find((one) => one <= largest);
  return { ...clue, area: area || undefined };
}

const editor: Editor<PatchesPuzzle> = {
  templates: [template],
  tap: "selects",
  help: () =>
    "Choose a cell, then type its number. S, W and T make the clue square, wide or tall, and ? leaves it open.",
  templateOf: () => template,
  brushes: (_, type) => (type === "cell" ? CLUE_KEYS : []),
  keyAt(puzzle, target) {
    const [clue] = target.type === "cell" ? cluesAmong(puzzle, [target.cell]) : [];
    return clue === undefined ? ERASER.key : clueText(puzzle.clues[clue]).toUpperCase();
  },
  paint(puzzle, target, key) {
    if (target.type !== "cell") return puzzle;
    const { rows, columns, clues } = puzzle;
    const before = clues.filter((_, clue) => cellOfClue(puzzle, clue) < target.cell);
    const after = clues.filter((_, clue) => cellOfClue(puzzle, clue) > target.cell);
    if (key === ERASER.key) return { ...puzzle, clues: [...before, ...after] };
    const old = clues[cluesAmong(puzzle, [target.cell])[0]] ?? {
      cell: coordinatesOf(puzzle, target.cell),
    };
    return {
      ...puzzle,
      clues: [...before, patchClue(withKey(old, key, rows * columns)), ...after],
    };
  },
};

export const playable: Playable<PatchesPuzzle> = { form, rules, moves, editor };
