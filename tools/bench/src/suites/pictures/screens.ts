// Seeded screenshots of every kind but Queens: a board, the app around it, and the file.
import { type PatchesPuzzle, type Puzzle, puzzleInfo, solve, validated } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import { type Random, seededRandom } from "@gridwright/generator/internal";
import { type Canvas, createCanvas } from "@napi-rs/canvas";
import { paintGame } from "./games.ts";
import { Pen } from "./pen.ts";
import { saved } from "./queens.ts";
import { between, relettered } from "./queens-styles.ts";
import type { Trial } from "./trials.ts";

/** The glyph network was trained on none of these. */
export const FONTS = [
  ...["Cantarell", "Fira Code", "Oxygen-Sans", "Linux Libertine O", "Linux Biolinum O"],
  ...["Manrope", "Karla", "PT Sans", "PT Serif", "Cabin"],
];

const SIZES = {
  sudoku: [4, 6, 6, 9, 9, 9, 9, 9, 16],
  tango: [6, 6, 6, 8],
  binary: [6, 8, 10, 14],
  skyscrapers: [4, 4, 5, 6, 7],
  zip: [6, 7, 8],
  patches: [6, 7, 8],
  shikaku: [5, 7, 10],
  stars: [8, 9, 10],
};
export type Game = keyof typeof SIZES;
export const GAMES = Object.keys(SIZES) as Game[];

/** The generator makes only squares, so more rows are added to one, each a single rectangle. */
function lengthened(random: Random, square: PatchesPuzzle): PatchesPuzzle {
  const { rows, columns, clues } = square;
  const clue = { cell: [rows, random.below(columns)], area: columns } as const;
  const longer = { ...square, rows: rows + 1, clues: [...clues, clue] };
  if (solve(longer).count !== 1) return square;
  return random.below(3) === 0 ? longer : lengthened(random, longer);
}

/** Easy boards have clues to spare, so that one solution does not prove that all were read. */
function boardFor(random: Random, game: Game, seed: string): Puzzle {
  const request = { seed, size: random.pick(SIZES[game]), difficulty: "easy" } as const;
  if (game === "shikaku") {
    const square = validated(generate({ ...request, kind: "patches", shapes: false }));
    return random.below(3) === 0 ? square : lengthened(random, square);
  }
  const puzzle = validated<Puzzle>(generate({ ...request, kind: game }));
  return puzzle.kind === "stars" ? relettered(puzzle) : puzzle;
}

/** A title, a timer and a keypad, with `room` cells between them and the board. */
function paintApp(pen: Pen, rows: number, columns: number, room: number): void {
  const [middle, unit] = [columns / 2, columns / 9];
  const top = -room - unit * pen.between(0.4, 1);
  pen.box(middle, top - 2.2 * unit, 40, 1.4 * unit, pen.tint(pen.hue, pen.random.pick([0.1, 1])));
  pen.write(
    "9:41      Daily puzzle 214      87%",
    middle,
    top - 2.2 * unit,
    unit / 2,
    pen.ink,
    columns,
  );
  pen.write(
    "Mistakes: 0/3        Easy        04:27",
    middle,
    top,
    unit / 2.4,
    pen.grey(0.6),
    columns,
  );
  const foot = rows + room + unit * pen.between(0.8, 2);
  const hasKeys = pen.chance(0.5);
  for (let key = 0; key < 9; key++) {
    const x = (key + 0.5) * unit;
    if (hasKeys) pen.box(x, foot, 0.9 * unit, unit, pen.grey(0.12), 0.1 * unit);
    pen.write(`${key + 1}`, x, foot, 0.7 * unit, pen.accent);
  }
}

function scaled(canvas: Canvas, scale: number): Canvas {
  const [width, height] = [canvas.width, canvas.height].map((side) => Math.round(side * scale));
  const copy = createCanvas(width, height);
  const context = copy.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(canvas, 0, 0, width, height);
  return copy;
}

/** With `isCut`, the picture loses half a cell or more of the board, and must be refused. */
export function paintScreen(game: Game, seed: string, isCut = false, fonts = FONTS): Trial {
  const random = seededRandom(seed);
  const puzzle = boardFor(random, game, seed);
  const { rows, columns } = puzzleInfo(puzzle);
  const room = game === "skyscrapers" ? 1 : 0;
  const device = isCut
    ? "crop"
    : random.pick(["crop", "crop", "phone", "phone", "desktop"] as const);
  const cell = Math.max(30, between(random, 330, 800) / (columns + 2 * room));
  const margin = room + random.pick([0.05, between(random, 0.1, 0.6)]);
  const [wide, tall] = [columns + 2 * margin, rows + 2 * margin];
  const loss = isCut ? margin + between(random, 0.5, 2.5) : 0;
  const [width, height] = {
    crop: [wide - loss * random.below(2), tall - loss],
    phone: [wide, Math.max(2.1 * wide, tall + 6)],
    desktop: [2.6 * wide, 1.5 * tall],
  }[device];
  const canvas = createCanvas(Math.round(width * cell), Math.round(height * cell));
  const context = canvas.getContext("2d");
  const font = random.pick(fonts);
  const pen = new Pen(context, random, { rows, columns }, 1 / cell, font);
  context.scale(cell, cell);
  pen.box(width / 2, height / 2, width + 1, height + 1, pen.grey(random.pick([0, 0.05])));
  context.translate(
    margin + Math.max(0, width - wide) / 2,
    margin + Math.max(0, height - tall) / 2.5,
  );
  if (device !== "crop") paintApp(pen, rows, columns, room);
  pen.box(columns / 2, rows / 2, columns, rows, pen.grey(0));
  const position = paintGame(pen, puzzle);
  const scale = random.pick([1, between(random, Math.max(0.5, 26 / cell), 1)]);
  const about = `${seed}, ${rows}×${columns}, ${Math.round(cell * scale)} px cells, ${font}, ${device}`;
  const picture = saved(random, scaled(canvas, scale), about);
  return isCut ? picture : { ...picture, puzzle, position };
}
