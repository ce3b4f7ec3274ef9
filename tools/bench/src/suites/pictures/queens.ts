import { type Position, type QueensPuzzle, solve } from "@gridwright/core";
import { type Random, seededRandom } from "@gridwright/generator/internal";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { paintClutter, paintThing, THINGS } from "./clutter.ts";
import { paintBoard } from "./queens-board.ts";
import { between, boardFor, styleFor } from "./queens-styles.ts";
import type { Trial } from "./trials.ts";

/** The picture's size, and the board's place in it. */
interface Layout {
  readonly width: number;
  readonly height: number;
  readonly x: number;
  readonly y: number;
  readonly side: number;
}

const PAPERS = ["#fff", "#f4f2ee", "#1b1f23", "#000", "#313338", "#dbe9f6"];
const PHONES = [
  [277, 600],
  [390, 844],
  [720, 1600],
  [1080, 2400],
];
const DESKTOPS = [
  [1280, 720],
  [1366, 768],
  [1920, 1080],
  [1920, 1080],
  [2560, 1440],
  [3840, 2160],
];
const SMALLEST_CELL = 14;

function layoutFor(random: Random, size: number): Layout {
  const device = random.below(3);
  if (device === 0) {
    const side = Math.round(between(random, 277, 800));
    const margin = random.pick([0, 2, random.below(80)]);
    return { width: side + 2 * margin, height: side + 2 * margin, x: margin, y: margin, side };
  }
  const [width, height] = random.pick(device === 1 ? PHONES : DESKTOPS);
  const wanted =
    device === 1 ? width * between(random, 0.8, 0.97) : height * between(random, 0.25, 0.8);
  const side = Math.max(wanted, size * SMALLEST_CELL);
  const [x, y] = [width, height].map((length) => (length - side) * between(random, 0.1, 0.9));
  return { width, height, x, y, side };
}

function positionFor(random: Random, puzzle: QueensPuzzle): Position {
  const { size } = puzzle;
  const [queens] = solve(puzzle).solutions;
  const [crowned, crossed] = [0, 1].map(() => random.pick([0, random.fraction(), 1]));
  return Array.from({ length: size * size }, (_, cell) => {
    const isQueen = queens?.[Math.floor(cell / size)] === cell % size;
    return random.fraction() < (isQueen ? crowned : crossed) ? Number(isQueen) : null;
  });
}

function blankPage(random: Random, width: number, height: number): Canvas {
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fillStyle = random.pick(PAPERS);
  context.fillRect(0, 0, width, height);
  return canvas;
}

export function saved(random: Random, canvas: Canvas, subject: string): Trial {
  const format = random.pick(["png", "png", "jpeg", "jpeg", "jpeg", "webp"] as const);
  const quality = 30 + random.below(66);
  const bytes = format === "png" ? canvas.encodeSync(format) : canvas.encodeSync(format, quality);
  const file = format === "png" ? format : `${format} ${quality}`;
  return { bytes, about: `${subject}, ${canvas.width}×${canvas.height}, ${file}` };
}

function paintPage(random: Random, puzzle: QueensPuzzle, position: Position, layout: Layout) {
  const { width, height, x, y, side } = layout;
  const canvas = blankPage(random, width, height);
  const context = canvas.getContext("2d");
  const cell = side / puzzle.size;
  const gap = cell * between(random, 0.25, 1);
  paintClutter(context, random, {
    x: x - gap,
    y: y - gap,
    width: side + 2 * gap,
    height: side + 2 * gap,
  });
  const style = styleFor(random, puzzle.size);
  context.translate(x, y);
  context.scale(cell, cell);
  paintBoard(context, puzzle, position, style, 1 / cell);
  const pointer = style.pointer ? ", pointer" : "";
  const subject = `size ${puzzle.size}, ${Math.round(cell)} px cells, ${style.lines}${pointer}`;
  return saved(random, canvas, subject);
}

export function paintScreenshot(seed: string): Required<Trial> {
  const random = seededRandom(seed);
  const puzzle = boardFor(random, seed);
  const position = positionFor(random, puzzle);
  return {
    puzzle,
    position,
    ...paintPage(random, puzzle, position, layoutFor(random, puzzle.size)),
  };
}

/** A board that has lost at least half a cell at its right, its foot or both. */
function paintCutBoard(random: Random, seed: string): Trial {
  const puzzle = boardFor(random, seed);
  const cell = between(random, 24, 60);
  const cut = cell * random.pick([1, between(random, 0.5, 2.5)]);
  // With no margin, a cut along the lines can leave a true board, which no reader could refuse.
  const [side, margin] = [cell * puzzle.size, cut === cell ? 20 : random.pick([0, 20])];
  const losses = random.shuffle([cut, random.pick([cut, -margin])]);
  const [width, height] = losses.map((loss) => Math.round(margin + side - loss));
  const layout = { width, height, x: margin, y: margin, side };
  const picture = paintPage(random, puzzle, positionFor(random, puzzle), layout);
  return { ...picture, about: `cut off, ${picture.about}` };
}

/** A picture that must be refused. */
export function paintImpostor(seed: string): Trial {
  const random = seededRandom(seed);
  if (random.below(3) === 0) return paintCutBoard(random, seed);
  const [name, thing] = random.pick(Object.entries(THINGS));
  const [side, margin] = [280 + random.below(500), random.pick([0, random.below(100)])];
  const canvas = blankPage(random, side + 2 * margin, side + 2 * margin);
  const box = { x: margin, y: margin, width: side, height: side };
  paintThing(canvas.getContext("2d"), random, thing, box);
  return saved(random, canvas, name);
}
