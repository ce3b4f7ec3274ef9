import { orientations } from "@gridwright/core/internal";
import type { Random } from "../../random.ts";
import { type Shape, shapeWhere } from "./shapes.ts";

/** A small figure in one orientation. */
export interface Motif {
  readonly rows: readonly number[];
  readonly width: number;
  readonly cells: readonly { readonly row: number; readonly column: number }[];
}

/** Figures that look well together. A slash ends a row. */
const DRAWINGS = {
  bars: ["###", "####", "#####", "######"],
  blocks: ["##/##", "###/###", "###/###/###", "####/####", "###"],
  elbows: ["##/#.", "###/#..", "###/#../#..", "####/#...", "####/#.../#.../#..."],
  tees: ["###/.#.", "###/.#./.#.", ".#./###/.#.", "#####/..#../..#..", ".#./###/.#./.#."],
  steps: ["##/#.", "##./.##", "##./.##/..#", "###/##./#..", "##../.##./..##"],
  letters: [
    "###/#.#",
    "###/#.#/#.#",
    "###/#../#..",
    "###/.#./.#.",
    "#.#/###/#.#",
    "##./.#./.##",
    "####/#..#",
  ],
  /** For a queen with no room for the theme's figures. */
  fillers: ["##", "###", "##/#."],
};

export type Theme = keyof typeof DRAWINGS;

function turnsOf(drawing: string): Motif[] {
  const lines = drawing.split("/");
  const marks = lines.join("");
  return orientations({ rows: lines.length, columns: lines[0].length }).map(
    ({ shape, sources }) => {
      const width = shape.columns;
      const cells = [...sources.keys()]
        .filter((cell) => marks[sources[cell]] === "#")
        .map((cell) => ({ row: Math.floor(cell / width), column: cell % width }));
      const rows = new Array<number>(shape.rows).fill(0);
      for (const { row, column } of cells) rows[row] |= 1 << column;
      return { rows, width, cells };
    },
  );
}

const built = new Map<Theme, readonly Motif[]>();

export function motifsOf(theme: Theme): readonly Motif[] {
  const motifs = built.get(theme) ?? DRAWINGS[theme].flatMap(turnsOf);
  built.set(theme, motifs);
  return motifs;
}

/** Centrepieces, each of odd width and the same in a mirror. A slash ends a row. */
const SMALL = [
  "###/#.#/###",
  ".#./###/.#.",
  "###/###/###",
  "#.#/###/#.#",
  "#.#/#.#/###",
  "###/.#./.#./###",
  "..#../.###./#####",
  "#.#.#/#####",
];

const LARGE = [
  "#####/#...#/#...#/#...#/#####",
  "..#../..#../#####/..#../..#..",
  "..#../.###./#####/.###./..#..",
  "#...#/#...#/#####/#...#/#...#",
  "#...#/#...#/#...#/#####",
  "#####/..#../..#../..#../#####",
  "#.#.#/#####/#####",
  ".#.#./#####/.###./..#..",
  "#.#.#/#.#.#/#####/..#../..#..",
  "..#../.###./#####/..#../..#..",
  "#...#/##.##/.###./..#..",
  "..#../.###./##.##/#...#/#...#",
  "##.##/.###./..#../.###./##.##",
  ".###./##.##/#...#/##.##/.###.",
];

const ROOM_FOR_LARGE = 7;

/** A centrepiece in the middle of the board. An even board repeats its middle row and column. */
export function randomEmblem(size: number, random: Random): Shape {
  const isLarge = size >= ROOM_FOR_LARGE && random.below(size) > 2;
  const lines = random.pick(isLarge ? LARGE : SMALL).split("/");
  const offset = (line: number) => Math.trunc((2 * line - (size - 1)) / 2);
  const [middleRow, middleColumn] = [lines.length >> 1, lines[0].length >> 1];
  return shapeWhere(
    size,
    (row, column) => lines[middleRow + offset(row)]?.[middleColumn + offset(column)] === "#",
  );
}
