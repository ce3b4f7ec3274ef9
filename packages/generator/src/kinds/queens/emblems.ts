import type { Random } from "../../random.ts";
import { type Shape, shapeWhere } from "./shapes.ts";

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
