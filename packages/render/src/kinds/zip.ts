import type { Cell, Move, ZipPuzzle } from "@gridwright/core";
import {
  directionTo,
  fitsIn,
  linksNeeded,
  linksOf,
  nameOf,
  numberCells,
  openSides,
  pathOf,
  VALUES,
  wallSides,
} from "@gridwright/core/internal/zip";
import type { BoardView } from "../board.ts";
import { mixed } from "../colour.ts";
import { square, type Tile, withWalls } from "../emoji/tile.ts";
import { EMPTY, keycap } from "../emoji/unicode.ts";
import { hasSide, indexes } from "../grid.ts";
import type { Features, Layers, Look, Symbols } from "../look.ts";
import { CELL, type Geometry } from "../picture/geometry.ts";
import { cross } from "../picture/glyphs.ts";
import { boundaries } from "../picture/lines.ts";
import {
  centreOf,
  circle,
  type Figure,
  group,
  line,
  type Point,
  path,
  rect,
  text,
} from "../scene/scene.ts";
import { type Theme, themeOf } from "../theme.ts";
import type { View } from "../view.ts";

/** The path changes colour on its way, so that its order shows. Red and green mean other things. */
const GRADIENT = ["#19b8d8", "#3d7bf5", "#9a4df0", "#ee4fb0"];
const ORIGIN = { x: 0, y: 0 };
const ARROWS = "↑→↓←";
const HEAD = "●";
const LOOSE: Readonly<Record<number, string>> = {
  5: "↕",
  10: "↔",
  3: "⌞",
  6: "⌜",
  12: "⌝",
  9: "⌟",
};
const EMOJI: Readonly<Record<string, string>> = {
  "↑": "⬆️",
  "→": "➡️",
  "↓": "⬇️",
  "←": "⬅️",
  [HEAD]: "🔵",
};
const LARGEST_TILE = 20;

function features(puzzle: ZipPuzzle, { position = [] }: View): Features {
  const [numbers, cells, walls] = [
    numberCells(puzzle),
    pathOf(puzzle, position),
    wallSides(puzzle),
  ];
  const wayFrom = (step: number) =>
    directionTo(puzzle, cells[step], cells[step + 1] ?? cells[step]);
  const cellClues = indexes(puzzle.size * puzzle.size).map((cell) => {
    const [number, step] = [numbers.indexOf(cell) + 1, cells.length > 1 ? cells.indexOf(cell) : -1];
    const mark = step < 0 ? "" : (ARROWS[wayFrom(step)] ?? (number ? "" : HEAD));
    const names = [
      ...(number ? [`number ${number}`] : []),
      ...walls
        .filter((side) => side.includes(cell))
        .map(([a, b]) => `wall towards ${nameOf(puzzle, a + b - cell)}`),
      ...(step < 0 ? [] : [`step ${step + 1} of the path`]),
    ];
    return names.length > 0
      ? { text: `${number || ""}${mark}`, name: names.join(", ") }
      : undefined;
  });
  const names = (some: readonly Cell[], gap = ", ") =>
    some.map((cell) => nameOf(puzzle, cell)).join(gap);
  const turns = cells.filter((_, step) => step === 0 || wayFrom(step) !== wayFrom(step - 1));
  const sentences = [
    `Numbers from 1: ${names(numbers) || "none"}.`,
    ...(walls.length > 0 ? [`Walls: ${walls.map((side) => names(side, "-")).join(", ")}.`] : []),
    ...(cells.length > 1 ? [`The path, by its turns: ${names(turns)}.`] : []),
  ];
  return { walls, cellClues, sentences, variant: walls.length > 0 ? "with walls" : undefined };
}

function symbols(): Symbols {
  return {
    text: ({ clue, value }) => (clue?.text || (LOOSE[value ?? 0] ?? "·")).padEnd(2),
    emoji({ clue, value }) {
      if (!clue) return value === null ? EMPTY : undefined;
      return EMOJI[clue.text] ?? keycap(Number.parseInt(clue.text, 10));
    },
    tile({ clue, value }) {
      const number = Number.parseInt(clue?.text ?? "", 10);
      if (number) return `${value === null ? "n" : "v"}${number}`;
      return value === null && !clue?.text ? "ee" : `z${value ?? 0}`;
    },
    keycapsFree: false,
  };
}

function colourAt(share: number): string {
  const place = share * (GRADIENT.length - 1);
  const stop = Math.min(Math.floor(place), GRADIENT.length - 2);
  return mixed(GRADIENT[stop], GRADIENT[stop + 1], place - stop);
}

function stroke(from: Point, to: Point, colour: string, lineWidth: number): Figure {
  return path(line(from.x, from.y, to.x, to.y), { stroke: colour, lineWidth });
}

const between = (a: Point, b: Point, share = 0.5) => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The path from 1. Each step is drawn in several shades, so that the colour changes smoothly. */
function ribbon(points: readonly Point[], cellCount: number, theme: Theme): Figure[] {
  const shades = theme.coloured ? 3 : 1;
  return points.slice(1).flatMap((to, step) =>
    indexes(shades).map((shade) => {
      const [start, end] = [shade, shade + 1].map((part) =>
        between(points[step], to, part / shades),
      );
      return theme.coloured
        ? stroke(start, end, colourAt((step + shade / shades) / cellCount), 0.56 * CELL)
        : stroke(start, end, theme.guideLine, 0.2 * CELL);
    }),
  );
}

function disc(number: number, { ink, paper, coloured }: Theme): Figure[] {
  const size = number < 10 ? 38 : number < 100 ? 33 : 25;
  return [
    circle(
      ORIGIN,
      32,
      coloured
        ? { fill: ink, stroke: paper, lineWidth: 3.5 }
        : { fill: paper, stroke: ink, lineWidth: 4 },
    ),
    text(String(number), { ...ORIGIN, size, fill: coloured ? paper : ink, bold: true }),
  ];
}

/** A hint decides a side by ruling out, in both its cells, every value that disagrees. */
function decidedSides(puzzle: ZipPuzzle, { sides }: Geometry, ruledOut: readonly Move[] = []) {
  if (ruledOut.length === 0) return [];
  const [open, needed] = [openSides(puzzle), linksNeeded(puzzle)];
  const uses = (cell: Cell, other: Cell) =>
    VALUES.filter(
      (value) =>
        fitsIn(value, needed[cell], open[cell]) &&
        !ruledOut.some((move) => move.cell === cell && move.value === value),
    ).map((value) => (value & (1 << directionTo(puzzle, cell, other))) !== 0);
  return sides.flatMap(({ cells: [a, b] }) => {
    const isTold = [a, b].some((cell) => ruledOut.some((move) => move.cell === cell));
    const left =
      isTold && open[a] & (1 << directionTo(puzzle, a, b)) ? [...uses(a, b), ...uses(b, a)] : [];
    return new Set(left).size === 1 ? [{ a, b, isLinked: left[0] }] : [];
  });
}

function layers(puzzle: ZipPuzzle, board: BoardView, geometry: Geometry, theme: Theme): Layers {
  const { view, cells } = board;
  const at = (cell: Cell) => centreOf(geometry.cells[cell]);
  const played = cells.map(({ value, hinted, supposed }) =>
    hinted || supposed !== undefined ? null : value,
  );
  const [drawn, links] = [pathOf(puzzle, played), linksOf(puzzle, played)];
  const shown = linksOf(
    puzzle,
    cells.map(({ value }) => value),
  );
  const newInk = view.supposed ? theme.highlight : theme.hintInk;

  // Away from the path there are only the pieces of hints: this one's, and those of earlier ones.
  const pieces = geometry.sides.flatMap(({ cells: [a, b] }) => {
    const side = 1 << directionTo(puzzle, a, b);
    if (!(shown[a] & side) || (links[a] & side && drawn.includes(a))) return [];
    return stroke(at(a), at(b), links[a] & side ? theme.guideLine : newInk, 0.22 * CELL);
  });
  const marks = (ruledOut: readonly Move[] | undefined, ink: string, scale: number) =>
    decidedSides(puzzle, geometry, ruledOut).flatMap(({ a, b, isLinked }) => {
      if (!isLinked)
        return group(between(at(a), at(b)), scale, [
          circle(ORIGIN, 13, { fill: theme.cell }),
          ...cross(ink, 8, 4.5),
        ]);
      return shown[a] & (1 << directionTo(puzzle, a, b))
        ? []
        : stroke(at(a), at(b), ink, 0.14 * CELL);
    });
  const walls = boundaries(board, geometry.grid, (a, b) =>
    Boolean(a && b && hasSide(board.walls, a.cell, b.cell)),
  );
  const tints = drawn.flatMap((cell, step) =>
    theme.coloured && !cells[cell].highlighted && !cells[cell].wrong
      ? rect(geometry.cells[cell], { fill: colourAt(step / cells.length), opacity: 0.2 })
      : [],
  );
  const head =
    drawn.length > 1
      ? [
          circle(at(drawn[drawn.length - 1]), 0.12 * CELL, {
            fill: theme.coloured ? "#ffffff" : theme.ink,
          }),
        ]
      : [];
  return {
    under: tints,
    over: [
      ...ribbon(drawn.map(at), cells.length, theme),
      ...head,
      ...marks(view.ruledOut, theme.faintInk, 0.6),
      ...pieces,
      ...marks(view.supposed?.rulesOut, theme.highlight, 0.8),
      ...marks(view.rulesOut, theme.hintInk, 1),
      ...(walls.length > 0 ? [path(walls, { stroke: theme.ink, lineWidth: 9 })] : []),
      ...numberCells(puzzle).map((cell, index) =>
        group(at(cell), CELL / 100, disc(index + 1, theme)),
      ),
    ],
  };
}

/** "z5" is a vertical line and "z0" the head. "n7" is a number, and "v7" one that is visited. */
function tiles(): Tile[] {
  const theme = themeOf("light");
  const colour = GRADIENT[1];
  const arms = (value: number) =>
    [
      { x: 0, y: -50 },
      { x: 50, y: 0 },
      { x: 0, y: 50 },
      { x: -50, y: 0 },
    ].flatMap((end, way) => (value & (1 << way) ? stroke(ORIGIN, end, colour, 52) : []));
  const numbers = indexes(LARGEST_TILE).flatMap((index): Tile[] => {
    const figure = group(ORIGIN, 1.3, disc(index + 1, theme));
    return [
      [`n${index + 1}`, [square(theme.givenCell), figure]],
      [`v${index + 1}`, [square(colour), figure]],
    ];
  });
  return withWalls([
    ...numbers,
    ...VALUES.filter((value) => fitsIn(value, 2, value)).map(
      (value): Tile => [`z${value}`, [square(theme.givenCell), ...arms(value)]],
    ),
    ["z0", [square(colour), circle(ORIGIN, 22, { fill: theme.paper })]],
  ]);
}

export const zip: Look<ZipPuzzle> = { features, symbols, layers, tiles };
