import { diagnose, type QueensPuzzle, solve } from "@gridwright/core";
import { regionRows } from "@gridwright/core/internal/queens";
import { seededRandom } from "@gridwright/generator/internal";
import { duration, ensure, printTable, type Suite, timed } from "../../harness.ts";

const SIZE = 26;

function board(size: number, regionAt: (row: number, column: number) => number): QueensPuzzle {
  const cells = Array.from({ length: size * size }, (_, cell) =>
    regionAt(Math.floor(cell / size), cell % size),
  );
  return { kind: "queens", size, regions: regionRows(size, cells) };
}

/** The first `inside` regions are scattered over one area, and the others over the whole board. */
function crowded(inside: number, isInArea: (row: number, column: number) => boolean): QueensPuzzle {
  const { below } = seededRandom(`crowded ${inside}`);
  return board(SIZE, (row, column) =>
    isInArea(row, column) ? below(SIZE) : inside + below(SIZE - inside),
  );
}

/** One background, and a few scattered cells for every other region. */
function sparse(cellsEach: number, seed: number): QueensPuzzle {
  const places = seededRandom(`sparse ${seed}`).shuffle([...new Array(SIZE * SIZE).keys()]);
  return board(SIZE, (row, column) =>
    Math.min(Math.floor(places[row * SIZE + column] / cellsEach), SIZE - 1),
  );
}

/** Rows as regions, but for two regions that share the last 2×2 corner. */
function touchingAtTheEnd(): QueensPuzzle {
  return board(SIZE, (row, column) =>
    row >= SIZE - 2 && column >= SIZE - 2 ? SIZE - 1 - (column % 2) : Math.min(row, SIZE - 3),
  );
}

type Case = [name: string, puzzles: QueensPuzzle[], count?: number];

function cases(): Case[] {
  const seeds = [...new Array(10).keys()];
  return [
    ["Rows as regions", [board(SIZE, (row) => row)], 2],
    ["Scattered regions", [crowded(0, () => true)], 2],
    ["13 regions in 12 rows", [crowded(13, (row) => row >= 14)], 0],
    ["13 regions in 13 rows", [crowded(13, (row) => row >= 13)], 2],
    [
      "13 regions in 6 rows and 6 columns",
      [crowded(13, (row, column) => row >= 20 || column >= 20)],
      0,
    ],
    [
      "12 regions in 6 rows and 6 columns",
      [crowded(12, (row, column) => row >= 20 || column >= 20)],
      2,
    ],
    ["Two queens that must touch, in the last rows", [touchingAtTheEnd()], 0],
    [
      "Diagonal stripes, 24 and 26",
      [24, 26].map((size) => board(size, (row, column) => (row + column) % size)),
      0,
    ],
    ...[4, 5, 6, 7, 8].map(
      (cells): Case => [
        `${cells} scattered cells a region, 10 boards`,
        seeds.map((seed) => sparse(cells, seed)),
      ],
    ),
  ];
}

function measure([name, puzzles, expected]: Case): (string | number)[] {
  const runs = puzzles.map((puzzle) => timed(() => solve(puzzle)));
  const answered = runs.map(({ result }) => result).filter(({ gaveUp }) => !gaveUp);
  ensure(
    answered.every(({ count }) => count === (expected ?? count)),
    name,
  );
  return [
    name,
    [...new Set(answered.map(({ count }) => count))].sort().join(", "),
    puzzles.length - answered.length,
    duration(Math.max(...runs.map(({ ms }) => ms))),
    Math.max(...runs.map(({ result }) => result.steps)),
    duration(timed(() => diagnose(puzzles[0])).ms),
  ];
}

export const queensNasty: Suite = {
  name: "queens-nasty",
  about: "26×26 Queens boards with very many solutions, or none for a deep reason",
  run() {
    printTable(
      ["Boards", "Solutions", "Gave up", "Slowest", "Most steps", "Diagnosing one"],
      cases().map(measure),
    );
  },
};
