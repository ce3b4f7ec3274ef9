import { type Editor, sizesIn, type Template, withCharacter } from "../../editing/editor.ts";
import { ERASER, type Key, valueKeys } from "../../game/keys.ts";
import { enterKey, type Moves, nextOfTwo, toggleValue } from "../../game/moves.ts";
import type { Cell } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Playable } from "../kind.ts";
import { type BinaryPuzzle, form, isTango, shapeOf } from "./puzzle.ts";
import { rules } from "./rules.ts";
import { type Sign, signLists, signsOf } from "./signs.ts";

const EQUAL: Key = { key: "=", name: "equal" };
const OPPOSITE: Key = { key: "X", name: "opposite" };

const plain: Template<BinaryPuzzle> = {
  title: "Binary",
  sizes: sizesIn(LIMITS.boardSize.binary, 2),
  defaultSize: 8,
  oblong: true,
  blank: ({ rows, columns }) => ({
    kind: "binary",
    size: rows,
    grid: new Array(rows).fill(ERASER.key.repeat(columns)),
    uniqueLines: true,
  }),
};

const tango: Template<BinaryPuzzle> = {
  ...plain,
  title: "Tango",
  defaultSize: 6,
  blank: (shape) => ({ ...plain.blank(shape), uniqueLines: false, equal: [], opposite: [] }),
};

function joins({ first, second }: Sign, cells: readonly [Cell, Cell]): boolean {
  return first === cells[0] && second === cells[1];
}

const editor: Editor<BinaryPuzzle> = {
  templates: [plain, tango],
  tap: "cycles",
  help: (puzzle) =>
    `Tap a cell to change it.${isTango(puzzle) ? " Tap between two cells for a sign." : ""}`,
  templateOf: (puzzle) => (isTango(puzzle) ? tango : plain),
  brushes(puzzle, type) {
    if (type === "cell") return valueKeys(rules.values(puzzle));
    return type === "side" && isTango(puzzle) ? [EQUAL, OPPOSITE, ERASER] : [];
  },
  keyAt(puzzle, target) {
    if (target.type === "cell") return puzzle.grid.join("")[target.cell];
    const sign = target.type === "side" && signsOf(puzzle).find((one) => joins(one, target.cells));
    if (!sign) return ERASER.key;
    return sign.equal ? EQUAL.key : OPPOSITE.key;
  },
  paint(puzzle, target, key) {
    if (target.type === "cell")
      return { ...puzzle, grid: withCharacter(puzzle.grid, target.cell, key) };
    if (target.type !== "side") return puzzle;
    const [first, second] = target.cells;
    const signs = signsOf(puzzle).filter((sign) => !joins(sign, target.cells));
    if (key !== ERASER.key) signs.push({ first, second, equal: key === EQUAL.key });
    return { ...puzzle, ...signLists(shapeOf(puzzle), signs) };
  },
};

const moves: Moves<BinaryPuzzle> = {
  controls(puzzle) {
    const keys = valueKeys(rules.values(puzzle));
    const legend = isTango(puzzle) ? " (0 is a moon, 1 is a sun)" : "";
    return {
      keys,
      keypad: [],
      drag: false,
      notes: true,
      automaticCrosses: false,
      lineCounts: true,
      buttons: { cells: "open", brushes: keys.slice(0, 2), keys: [], cursor: false, pencil: null },
      help: {
        pointer: "Tap a cell to change it.",
        keys: "Space cycles a cell; 0 and 1 fill it.",
        buttons: "Pick a symbol, then a row, then its cells. Pick a cell again to empty it.",
        typing: `Fill in the dots${legend}, or give only moves, like r1c2=1 r2c4=0.`,
      },
    };
  },
  tap({ cursor: cell, pencil, position, notes }, backwards) {
    if (!pencil) return { edits: [{ cell, value: nextOfTwo(position[cell], backwards) }] };
    const next = nextOfTwo(notes[cell][0] ?? null, backwards);
    return { edits: [0, 1].map((note) => ({ cell, note, on: note === next })) };
  },
  key: enterKey,
  pick: (play) => toggleValue(play, play.brush === "1" ? 1 : 0),
};

export const playable: Playable<BinaryPuzzle> = { form, rules, moves, editor };
