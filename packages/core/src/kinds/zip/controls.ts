import { type Editor, sizesIn, type Template } from "../../editing/editor.ts";
import { ERASER, type Key } from "../../game/keys.ts";
import type { Controls, Moves, Play, Reply } from "../../game/moves.ts";
import { bitsOf } from "../../grid/bits.ts";
import type { Cell, Position, SharedSide } from "../../grid/board.ts";
import { LIMITS } from "../../validation/limits.ts";
import type { Playable } from "../kind.ts";
import {
  DIRECTIONS,
  directionTo,
  form,
  linksNeeded,
  linksOf,
  numberCells,
  openSides,
  pathOf,
  positionWith,
  stridesOf,
  switchLink,
  trace,
  wallSides,
  type ZipPuzzle,
  zipPuzzle,
} from "./puzzle.ts";
import { rules } from "./rules.ts";

/** A path that is being drawn. Pieces that hints left elsewhere stay, unless it runs over them. */
export class Drawing {
  path: Cell[];
  private readonly puzzle: ZipPuzzle;
  private readonly links: number[];
  private readonly open: readonly number[];
  private readonly needed: readonly number[];

  /** A piece that is drawn away from 1 gives its first cell. */
  constructor(puzzle: ZipPuzzle, position: Position, start?: Cell) {
    this.puzzle = puzzle;
    this.links = linksOf(puzzle, position);
    this.open = openSides(puzzle);
    this.needed = linksNeeded(puzzle);
    this.path = start === undefined ? pathOf(puzzle, position) : [start];
  }

  get head(): Cell {
    return this.path[this.path.length - 1];
  }

  get position(): Position {
    return positionWith(this.puzzle, this.links);
  }

  /** The cell that a step would reach, unless an edge, a wall or the path itself is in the way. */
  ahead(way: number): Cell | undefined {
    const { head, path } = this;
    const next = head + stridesOf(this.puzzle)[way];
    const isEnded = path.length > 1 && this.needed[head] === 1;
    return way >= 0 && !isEnded && this.open[head] & (1 << way) && !path.includes(next)
      ? next
      : undefined;
  }

  /** Whether a step would reach a cell, and not a number out of its turn. */
  isSound(way: number): boolean {
    const next = this.ahead(way);
    const numbers = numberCells(this.puzzle);
    return (
      next !== undefined &&
      numbers.slice(0, Math.max(numbers.indexOf(next), 0)).every((cell) => this.path.includes(cell))
    );
  }

  step(way: number): boolean {
    const { head, links } = this;
    const next = this.ahead(way);
    if (next === undefined) return false;
    this.unlink(head, this.path.at(-2), next);
    switchLink(this.puzzle, links, head, next, true);
    if (bitsOf(links[next]).length > this.needed[next]) this.unlink(next, head);
    this.path.push(next);
    return true;
  }

  /** Goes in a straight line to a cell, or as near to it as it can. */
  reach(cell: Cell): void {
    while (this.step(directionTo(this.puzzle, this.head, cell)));
  }

  shortenTo(cell: Cell): void {
    const erased = this.path.splice(this.path.indexOf(cell) + 1);
    for (const gone of erased) this.unlink(gone);
  }

  /** Moves the head to the far end of any piece that the path has run into. */
  followPiece(): void {
    this.path = trace(this.puzzle, this.links, this.path[0]);
  }

  private unlink(cell: Cell, ...kept: (Cell | undefined)[]): void {
    for (const way of bitsOf(this.links[cell])) {
      const other = cell + stridesOf(this.puzzle)[way];
      if (!kept.includes(other)) switchLink(this.puzzle, this.links, cell, other, false);
    }
  }
}

function drawn(play: Play<ZipPuzzle>, draw: (drawing: Drawing) => void): Reply {
  const drawing = new Drawing(play.puzzle, play.position);
  draw(drawing);
  drawing.followPiece();
  const edits = drawing.position.flatMap((value, cell) =>
    value === play.position[cell] ? [] : { cell, value },
  );
  return { edits, cursor: drawing.head };
}

function drag(drawing: Drawing, cells: readonly Cell[]): void {
  for (const [index, cell] of cells.entries()) {
    const at = drawing.path.indexOf(cell);
    // Only going back along the path shortens it, so a finger that slips across it does no harm.
    if (at < 0) drawing.reach(cell);
    else if (index === 0 || drawing.path[at + 1] === cells[index - 1]) drawing.shortenTo(cell);
  }
}

const WAYS = [3, 0, 2, 1];
const TYPED_KEYS = WAYS.map((way): Key => ({ key: "WDSA"[way], name: DIRECTIONS[way] }));
const STEP_BUTTONS = WAYS.map((way): Key => ({ key: "WDSA"[way], name: "↑→↓←"[way] }));
const SLIDE_BUTTONS = WAYS.map((way): Key => ({ key: `${"WDSA"[way]}+`, name: "⇈⇉⇊⇇"[way] }));

function stepBy(drawing: Drawing, { key }: Key): boolean {
  if (key === ERASER.key) drawing.shortenTo(drawing.path.at(-2) ?? drawing.head);
  return key !== ERASER.key && drawing.step("WDSA".indexOf(key[0]));
}

/** Each press costs a round trip, so the path goes on by itself wherever it has only one way. */
function press(drawing: Drawing, key: Key, numbers: readonly Cell[]): void {
  if (!stepBy(drawing, key)) return;
  const way = "WDSA".indexOf(key.key[0]);
  while (SLIDE_BUTTONS.includes(key) && !numbers.includes(drawing.head) && drawing.isSound(way))
    drawing.step(way);
  for (;;) {
    drawing.followPiece();
    const ways = WAYS.filter((each) => drawing.isSound(each));
    if (ways.length !== 1) return;
    drawing.step(ways[0]);
  }
}

const CONTROLS: Controls = {
  keys: [...TYPED_KEYS, ERASER],
  keypad: [],
  drag: true,
  notes: false,
  automaticCrosses: false,
  lineCounts: false,
  buttons: {
    cells: "none",
    brushes: [],
    keys: [...STEP_BUTTONS, ERASER, ...SLIDE_BUTTONS],
    cursor: false,
    pencil: null,
  },
  help: {
    pointer: "Drag from 1 to draw the path. Drag back, or tap the path, to shorten it.",
    keys: "W, A, S and D draw the path, and so does Shift with the arrows. Backspace shortens it.",
    buttons:
      "An arrow moves one cell, and a double arrow slides to the next number or obstacle. Where there is only one way on, the path takes it.",
    typing: "Give the whole path from 1 with U, D, L and R, like R3 D2 L.",
  },
};

const moves: Moves<ZipPuzzle> = {
  controls: () => CONTROLS,
  tap: (play) => drawn(play, (drawing) => drag(drawing, [play.cursor])),
  drag: (play, cells) => drawn(play, (drawing) => drag(drawing, cells)),
  key: (play, key) => drawn(play, (drawing) => stepBy(drawing, key)),
  press: (play, key) => drawn(play, (drawing) => press(drawing, key, numberCells(play.puzzle))),
  hint({ puzzle, position }, edits) {
    const after = [...position];
    for (const edit of edits) if ("value" in edit) after[edit.cell] = edit.value;
    // A keyboard drag starts at the cursor, which must therefore stay at the head.
    return { cursor: new Drawing(puzzle, after).head };
  },
};

const template: Template<ZipPuzzle> = {
  title: "Zip",
  sizes: sizesIn(LIMITS.boardSize.zip),
  defaultSize: 6,
  blank: ({ rows }) => zipPuzzle(rows, [], []),
};

const NUMBER: Key = { key: "N", name: "number" };
const WALL: Key = { key: "W", name: "wall" };

const isOther = (side: SharedSide) => (other: SharedSide) => other.join() !== side.join();

const editor: Editor<ZipPuzzle> = {
  templates: [template],
  tap: "cycles",
  help: () =>
    "Tap cells in the order of their numbers, and tap a number to remove it. Tap between two cells for a wall.",
  templateOf: () => template,
  brushes: (_, type) => (type === "clue" ? [] : [type === "cell" ? NUMBER : WALL, ERASER]),
  keyAt(puzzle, target) {
    if (target.type === "cell" && numberCells(puzzle).includes(target.cell)) return NUMBER.key;
    return target.type === "side" && !wallSides(puzzle).every(isOther(target.cells))
      ? WALL.key
      : ERASER.key;
  },
  paint(puzzle, target, key) {
    let [cells, sides] = [numberCells(puzzle), wallSides(puzzle)];
    if (key === editor.keyAt(puzzle, target)) return puzzle;
    if (target.type === "cell")
      cells =
        key === NUMBER.key ? [...cells, target.cell] : cells.filter((cell) => cell !== target.cell);
    if (target.type === "side")
      sides = key === WALL.key ? [...sides, target.cells] : sides.filter(isOther(target.cells));
    return zipPuzzle(puzzle.size, cells, sides);
  },
};

export const playable: Playable<ZipPuzzle> = { form, rules, moves, editor };
