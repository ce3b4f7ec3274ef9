import type { PatchClue, PatchesPuzzle } from "@gridwright/core";
import {
  areaOf,
  bottomOf,
  clueName,
  clueNoun,
  clueText,
  leftOf,
  patchesOf,
  type Rectangle,
  rightOf,
  satisfies,
  topOf,
} from "@gridwright/core/internal/patches";
import type { BoardView } from "../board.ts";
import { mixed } from "../colour.ts";
import { enlarged, square, type Tile } from "../emoji/tile.ts";
import { EMPTY, keycap, SQUARES } from "../emoji/unicode.ts";
import type { Features, Layers, Look, Symbols } from "../look.ts";
import { PALETTE } from "../palette.ts";
import { CELL, type Geometry } from "../picture/geometry.ts";
import { cross } from "../picture/glyphs.ts";
import {
  type Box,
  centreOf,
  circle,
  type Figure,
  group,
  inset,
  rect,
  text,
} from "../scene/scene.ts";
import { type Theme, themeOf } from "../theme.ts";
import type { View } from "../view.ts";

/** The palette's colours that have a Unicode square, except white, which is an empty cell. */
const SLOTS = [2, 1, 3, 0, 6, 5, 7, 8];
const LARGEST_TILE = 16;
const ORIGIN = { x: 0, y: 0 };
const DARK_INK = themeOf("light").ink;
const BADGES = { square: [62, 62], wide: [80, 48], tall: [48, 80] };
const SHAPE_EMOJI: Readonly<Record<string, string>> = { s: "⏹️", w: "↔️", t: "↕️", "?": "❔" };

/** Each clue takes the colour whose nearest use is farthest away. The answer plays no part. */
function slotsOf({ clues }: PatchesPuzzle, steady = false): number[] {
  // In the editor the colour goes by the cell, so that a new clue leaves the others as they are.
  if (steady) return clues.map(({ cell }) => SLOTS[(3 * cell[0] + cell[1]) % SLOTS.length]);
  const slots: number[] = [];
  for (const { cell } of clues) {
    const nearest = SLOTS.map(() => Number.POSITIVE_INFINITY);
    slots.forEach((slot, other) => {
      const [down, across] = clues[other].cell.map((place, axis) => place - cell[axis]);
      const index = SLOTS.indexOf(slot);
      nearest[index] = Math.min(nearest[index], down * down + across * across);
    });
    slots.push(SLOTS[nearest.indexOf(Math.max(...nearest))]);
  }
  return slots;
}

/** The rectangles to draw. A clue alone is one only if it asks for that, or the board is full. */
function drawnPatches(puzzle: PatchesPuzzle, position: View["position"] = []) {
  const isFull = !position.includes(null);
  return patchesOf(puzzle, position).flatMap((patch, clue) =>
    areaOf(patch) > 1 || isFull || puzzle.clues[clue].area === 1 ? [{ patch, clue }] : [],
  );
}

function features(puzzle: PatchesPuzzle, { position = [] }: View): Features {
  const drawn = drawnPatches(puzzle, position);
  const owners = new Set<number | null>(drawn.map(({ clue }) => clue));
  const cellClues = new Array(puzzle.rows * puzzle.columns).fill(undefined);
  for (const clue of puzzle.clues) {
    const name = clue.area ? `clue ${clueNoun(clue)}` : clueNoun(clue);
    cellClues[clue.cell[0] * puzzle.columns + clue.cell[1]] = { text: clueText(clue), name };
  }
  const clues = puzzle.clues.map((_, clue) => clueName(puzzle, clue).slice("the ".length));
  const corners = drawn.map(
    ({ patch }) =>
      `r${topOf(patch) + 1}c${leftOf(patch) + 1} to r${bottomOf(patch) + 1}c${rightOf(patch) + 1}`,
  );
  const sentences = [`Clues: ${clues.join(", ") || "none"}.`];
  if (corners.length > 0) sentences.push(`Rectangles: ${corners.join(", ")}.`);
  // Only a terminal draws these, as thick lines. A picture has its own rounded ones.
  const outlines = position.map((owner) => (owners.has(owner) ? Number(owner) : -1));
  return { cellClues, sentences, outlines };
}

function symbols(puzzle: PatchesPuzzle): Symbols {
  const slots = slotsOf(puzzle);
  return {
    text: ({ clue }) => (clue?.text ?? "·").padEnd(2),
    emoji({ clue, value }) {
      if (!clue) return value === null ? EMPTY : SQUARES[slots[value]];
      return /^\d+$/.test(clue.text) ? keycap(Number(clue.text)) : SHAPE_EMOJI[clue.text];
    },
    tile({ clue, value }) {
      if (clue) return tileName(clue.text);
      return value === null ? "ee" : `f${slots[value]}`;
    },
    keycapsFree: false,
    key: puzzle.clues.every(({ area }) => area)
      ? undefined
      : "⏹️ is square, ↔️ wide, ↕️ tall, and ❔ any shape.",
  };
}

/** A clue's outline is its shape: square, wide, tall, or round for any. */
function badge({ area, shape }: Omit<PatchClue, "cell">, fill: string, stroke: string): Figure[] {
  const paint = { fill, stroke, lineWidth: 3.5 };
  const [width, height] = shape ? BADGES[shape] : [0, 0];
  const outline = shape
    ? rect({ x: -width / 2, y: -height / 2, width, height }, paint, 7)
    : circle(ORIGIN, 34, paint);
  if (area === undefined) return [outline];
  const size = [44, 35, 24][String(area).length - 1];
  return [outline, text(String(area), { ...ORIGIN, size, fill: DARK_INK, bold: true })];
}

function boxOf({ grid }: Geometry, patch: Rectangle): Box {
  const [x, y] = [grid.x + leftOf(patch) * CELL, grid.y + topOf(patch) * CELL];
  return {
    x,
    y,
    width: grid.x + (rightOf(patch) + 1) * CELL - x,
    height: grid.y + (bottomOf(patch) + 1) * CELL - y,
  };
}

/** What a hint adds to a cell: a dot where it places, a question mark in a what-if, a cross where it rules out. */
function hintMarks(
  board: BoardView,
  { cells }: Geometry,
  inkOf: (clue: number) => string,
  theme: Theme,
): Figure[] {
  const known = board.view.ruledOut ?? [];
  return board.cells.flatMap(({ cell, value, hinted, supposed, ruledOut }) => {
    const at = centreOf(cells[cell]);
    if (hinted) return [circle(at, 7, { fill: theme.hintInk, stroke: theme.paper, lineWidth: 2 })];
    if (supposed) return [text("?", { ...at, size: 24, fill: theme.ink, bold: true })];
    if (value !== null) return [];
    const clues = [
      ...new Set([
        ...known.filter((move) => move.cell === cell).map((move) => move.value),
        ...ruledOut,
      ]),
    ];
    return clues.map((clue, index) => {
      const x = at.x + (index - (clues.length - 1) / 2) * 17;
      return group({ x, y: at.y }, ruledOut.includes(clue) ? 1.2 : 0.7, cross(inkOf(clue)));
    });
  });
}

/** The number of cells under a drag, in the top left corner of its rectangle. */
function dragCount({ view }: BoardView, { cells }: Geometry, theme: Theme): Figure[] {
  const dragged = view.selection?.cells ?? [];
  if (dragged.length < 2) return [];
  const corner = cells[Math.min(...dragged)];
  const at = { x: corner.x + 15, y: corner.y + 15 };
  return [
    circle(at, 14, { fill: theme.cursor }),
    text(String(dragged.length), { ...at, size: 17, fill: theme.paper, bold: true }),
  ];
}

function layers(puzzle: PatchesPuzzle, board: BoardView, geometry: Geometry, theme: Theme): Layers {
  const colours = slotsOf(puzzle, board.view.steady).map((slot) =>
    theme.coloured ? PALETTE[slot] : theme.paper,
  );
  const inkOf = (clue: number) =>
    theme.coloured ? mixed(colours[clue], theme.ink, 0.3) : theme.ink;
  const settled = board.cells.map(({ value, supposed }) => (supposed === undefined ? value : null));
  const supposing = board.view.supposed
    ? drawnPatches(
        puzzle,
        board.cells.map(({ value }) => value),
      )
    : [];
  const outline = (patch: Rectangle) => inset(boxOf(geometry, patch), theme.coloured ? 4 : 5);
  const patches = drawnPatches(puzzle, settled).flatMap(({ patch, clue }) => {
    // A rectangle that has still to grow is paler, with a thin line.
    const isWhole = satisfies(patch, puzzle.clues[clue]);
    const wash = theme.coloured
      ? [rect(outline(patch), { fill: colours[clue], opacity: isWhole ? 0.6 : 0.25 }, 9)]
      : [];
    return [
      ...wash,
      rect(outline(patch), { stroke: inkOf(clue), lineWidth: isWhole ? 3 : 1.5 }, 9),
    ];
  });
  const ghosts = supposing.map(({ patch, clue }) =>
    rect(outline(patch), { stroke: inkOf(clue), lineWidth: 1.5 }, 9),
  );
  const badges = puzzle.clues.map(({ cell: [row, column], ...clue }, index) =>
    group(
      centreOf(geometry.cells[row * puzzle.columns + column]),
      CELL / 100,
      badge(clue, colours[index], inkOf(index)),
    ),
  );
  const marks = [...hintMarks(board, geometry, inkOf, theme), ...dragCount(board, geometry, theme)];
  return { over: [...ghosts, ...patches, ...badges, ...marks] };
}

/** "a6w", or "a0" for an open clue. */
function tileName(clue: string): string {
  return `a${clue.replace("?", "0")}`;
}

function tiles(): Tile[] {
  const { givenCell, paper } = themeOf("light");
  const areas = [undefined, ...Array.from({ length: LARGEST_TILE - 1 }, (_, index) => index + 2)];
  const clues = areas
    .flatMap((area) =>
      ([undefined, "square", "wide", "tall"] as const).map((shape) => ({
        cell: [0, 0] as const,
        area,
        shape,
      })),
    )
    .filter(({ area = 1, shape }) => shape !== "square" || Number.isInteger(Math.sqrt(area)));
  return [
    ...SLOTS.map((slot): Tile => [`f${slot}`, [square(PALETTE[slot])]]),
    ...clues.map(
      (clue): Tile => [
        tileName(clueText(clue)),
        [enlarged(1.18, badge(clue, paper, mixed(givenCell, DARK_INK, 0.6)))],
      ],
    ),
  ];
}

export const patches: Look<PatchesPuzzle> = { features, symbols, layers, tiles };
