import type { Random } from "@gridwright/generator/internal";
import type { SKRSContext2D as Context } from "@napi-rs/canvas";
import { between } from "./queens-styles.ts";

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Fills a square of 100 units. */
type Thing = (context: Context, random: Random) => void;

function anyColour(random: Random): string {
  return `hsl(${random.below(360)}, ${30 + random.below(60)}%, ${35 + random.below(50)}%)`;
}

function table(context: Context, size: number, cellAt: (row: number, column: number) => string[]) {
  const side = 100 / size;
  context.font = `${side * 0.6}px sans-serif`;
  context.textAlign = "center";
  context.strokeStyle = "#555";
  context.lineWidth = 0.3;
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const [fill, label = ""] = cellAt(row, column);
      context.fillStyle = fill;
      context.fillRect(column * side, row * side, side, side);
      context.strokeRect(column * side, row * side, side, side);
      context.fillStyle = "#111";
      context.fillText(label, (column + 0.5) * side, (row + 0.72) * side);
    }
  }
}

/** Things that are not Queens boards, though most are square grids. */
export const THINGS: Readonly<Record<string, Thing>> = {
  sudoku(context, random) {
    const fills = Array.from({ length: 9 }, () => anyColour(random));
    const isColoured = random.below(3) === 0;
    table(context, 9, (row, column) => [
      isColoured ? fills[row - (row % 3) + Math.floor(column / 3)] : "#fff",
      random.below(3) === 0 ? `${1 + random.below(9)}` : "",
    ]);
    context.strokeStyle = "#000";
    context.lineWidth = 1;
    const third = 100 / 3;
    for (let box = 0; box < 9; box++) {
      context.strokeRect((box % 3) * third, Math.floor(box / 3) * third, third, third);
    }
  },
  chess: (context, random) =>
    table(context, 8, (row, column) => [
      (row + column) % 2 ? "#b58863" : "#f0d9b5",
      random.below(4) === 0 ? random.pick("KQRBNP") : "",
    ]),
  calendar: (context) =>
    table(context, 7, (row, column) => [
      column > 4 ? "#fdd" : "#fff",
      `${((row * 7 + column) % 31) + 1}`,
    ]),
  mosaic(context, random) {
    const size = 6 + random.below(7);
    const fills = Array.from({ length: random.pick([3, size, 40]) }, () => anyColour(random));
    table(context, size, () => [random.pick(fills)]);
  },
  noise(context, random) {
    for (let speck = 0; speck < 600; speck++) {
      context.fillStyle = anyColour(random);
      context.fillRect(
        random.below(94),
        random.below(94),
        1 + random.below(6),
        1 + random.below(6),
      );
    }
  },
  text(context, random) {
    context.fillStyle = "#888";
    context.font = "7px sans-serif";
    for (let y = 8; y < 100; y += 11) {
      context.fillText(`Puzzle ${random.below(999)}: one in each row`, 0, y, 100);
    }
  },
  buttons(context, random) {
    for (let y = 0; y < 100; y += 25) {
      context.fillStyle = anyColour(random);
      context.beginPath();
      context.roundRect(0, y, 50 + random.below(50), 20, random.below(10));
      context.fill();
    }
  },
};

export function paintThing(context: Context, random: Random, thing: Thing, box: Box): void {
  context.save();
  context.translate(box.x, box.y);
  context.scale(box.width / 100, box.height / 100);
  thing(context, random);
  context.restore();
}

function meet(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** Scatters things over the page, anywhere but on `clear` or on each other. */
export function paintClutter(context: Context, random: Random, clear: Box): void {
  const taken = [clear];
  const { width, height } = context.canvas;
  for (let tries = 0; tries < 40; tries++) {
    const side = clear.width * between(random, 0.2, 1.1);
    const [x, y] = [width, height].map((length) => between(random, -side / 4, length - side / 2));
    const box = { x, y, width: side, height: side };
    if (taken.some((other) => meet(box, other))) continue;
    taken.push(box);
    paintThing(context, random, random.pick(Object.values(THINGS)), box);
  }
}
