import { type QueensPuzzle, solve } from "@gridwright/core";
import { generate } from "@gridwright/generator";
import type { Random } from "@gridwright/generator/internal";

export type Rgb = readonly number[];

/** How a board is drawn. Lengths are in cells. */
export interface Style {
  readonly lines: "walls" | "thin" | "tiles" | "bare";
  readonly fills: readonly Rgb[];
  readonly ink: string;
  readonly thinInk: string;
  readonly thin: number;
  readonly wall: number;
  readonly frame: number;
  readonly rounding: number;
  readonly crown: { readonly size: number; readonly look: "black" | "gold" | "disc" };
  readonly cross: { readonly size: number; readonly stroke: number; readonly ink: string };
  /** The cell under the pointer, and how much it is darkened. */
  readonly pointer?: { readonly cell: number; readonly shade: number };
}

export function between(random: Random, least: number, most: number): number {
  return least + random.fraction() * (most - least);
}

const COMMON_FILLS = "BBA3E2 FFC992 96BEFF B3DFA0 DFDFDF FF7B60 E6F388 B9B29E DFA0BF A3D2D8 62EFEA"
  .split(" ")
  .map((hex) => [...Buffer.from(hex, "hex")]);

/** Pastel, vivid or dim. Two fills may differ by as little as 24, in one channel. */
function fillsFor(random: Random, size: number): Rgb[] {
  const isCommon = random.below(2) === 0;
  const [least, most] = isCommon
    ? [130, 255]
    : random.pick([
        [140, 255],
        [70, 255],
        [70, 190],
      ]);
  const fills: Rgb[] = isCommon ? random.shuffle([...COMMON_FILLS]).slice(0, size) : [];
  while (fills.length < size) {
    const fill = [0, 1, 2].map(() => Math.round(between(random, least, most)));
    const differs = (other: Rgb) => other.some((value, at) => Math.abs(value - fill[at]) >= 24);
    if (fills.every(differs)) fills.push(fill);
  }
  return random.shuffle(fills);
}

export function styleFor(random: Random, size: number): Style {
  const lines = random.pick([
    "walls",
    "walls",
    "walls",
    "walls",
    "thin",
    "thin",
    "tiles",
    "tiles",
    "bare",
  ] as const);
  const ink = random.pick(["#000", "#000", "#222", "#1d2440"]);
  const thin = between(random, 0.01, 0.03);
  const pointer = { cell: random.below(size * size), shade: between(random, 0.08, 0.25) };
  return {
    lines,
    fills: fillsFor(random, size),
    ink,
    thinInk: random.pick([ink, ink, "#0005", "#555", lines === "thin" ? "#fff" : "#0003"]),
    thin,
    wall: lines === "tiles" ? between(random, 0.04, 0.14) : thin + between(random, 0.025, 0.07),
    frame: random.below(4) === 0 ? 0 : between(random, 0.04, 0.14),
    rounding: random.pick([0, between(random, 0.05, 0.2)]),
    crown: {
      size: between(random, 0.4, 0.66),
      look: random.pick(["black", "black", "gold", "disc"] as const),
    },
    cross: {
      size: between(random, 0.14, 0.44),
      stroke: between(random, 0.03, 0.07),
      ink: random.pick(["#000", "#333"]),
    },
    pointer: random.below(5) === 0 ? pointer : undefined,
  };
}

function withCell(puzzle: QueensPuzzle, row: number, column: number, letter: string): QueensPuzzle {
  const cells = [...puzzle.regions[row]].with(column, letter).join("");
  return { ...puzzle, regions: puzzle.regions.with(row, cells) };
}

/** Gives a few cells to distant regions, so long as the board keeps one solution. */
function scattered(random: Random, whole: QueensPuzzle): QueensPuzzle {
  const { size } = whole;
  const [queens] = solve(whole).solutions;
  let puzzle = whole;
  for (let tries = 0; tries < size; tries++) {
    const [row, column] = [random.below(size), random.below(size)];
    if (queens[row] === column) continue;
    const changed = withCell(puzzle, row, column, random.pick(random.pick(whole.regions)));
    if (solve(changed).count === 1) puzzle = changed;
  }
  return puzzle;
}

/** One more row and column, whose corner is a region: sizes past the generator's come this way. */
function enlarged({ size, regions }: QueensPuzzle): QueensPuzzle {
  const rows = regions.map((row) => row + row[size - 1]);
  const last = regions[size - 1] + String.fromCharCode(65 + size);
  return { kind: "queens", size: size + 1, regions: [...rows, last] };
}

export function relettered<P extends Pick<QueensPuzzle, "regions">>(puzzle: P): P {
  const order = [...new Set(puzzle.regions.join(""))];
  const letterOf = (letter: string) => String.fromCharCode(65 + order.indexOf(letter));
  return { ...puzzle, regions: puzzle.regions.map((row) => row.replace(/./g, letterOf)) };
}

const SMALLEST: QueensPuzzle = {
  kind: "queens",
  size: 4,
  regions: ["AABB", "ACBB", "CCDB", "CDDD"],
};
const LARGEST_GENERATED = 16;

/** Mostly of LinkedIn's sizes. Some have regions in pieces, and some several solutions or none. */
export function boardFor(random: Random, seed: string): QueensPuzzle {
  const size = random.below(2) === 0 ? 7 + random.below(5) : 4 + random.below(15);
  if (size === SMALLEST.size) return SMALLEST;
  const solutions = random.below(12) === 0 ? random.pick([0, 2] as const) : 1;
  const request = { seed, size: Math.min(size, LARGEST_GENERATED), solutions } as const;
  const { regions } = generate({ kind: "queens", difficulty: "easy", ...request });
  let puzzle: QueensPuzzle = { kind: "queens", size: regions.length, regions };
  if (solutions === 1 && random.below(4) === 0) puzzle = scattered(random, puzzle);
  while (puzzle.size < size) puzzle = enlarged(puzzle);
  return relettered(puzzle);
}
