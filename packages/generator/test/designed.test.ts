import { DIFFICULTIES } from "@gridwright/core";
import { orientations } from "@gridwright/core/internal";
import { countPieces, regionAreas } from "@gridwright/core/internal/queens";
import { expect, test } from "vitest";
import { bruteForce } from "../../core/test/queens/boards.ts";
import { allSolutions } from "../../core/test/skyscrapers/oracle.ts";
import { generate, generateBatch } from "../src/index.ts";
import { randomPicture } from "../src/kinds/queens/pictures.ts";
import { seededRandom } from "../src/random.ts";

const count = process.env.LONG_TESTS ? 60 : 8;
const pack = (request) => [
  ...generateBatch({ seed: "test", designed: true, difficulty: "easy..expert", count, ...request }),
];

test("Queens regions are connected, seldom tiny and seldom vast", () => {
  const boards = pack({ kind: "queens", size: 7 });
  const areas = boards.map((board) => {
    expect([countPieces(board), bruteForce(board).length]).toEqual([7, 1]);
    return regionAreas(board);
  });
  expect(areas.filter((each) => each.includes(2)).length / count).toBeLessThanOrEqual(0.35);
  const largest = areas.map((each) => Math.max(...each) / 49).sort((a, b) => a - b);
  expect(largest[count / 2]).toBeLessThanOrEqual(0.36);
});

test("a picture's areas cover each cell once, at every size", () => {
  const random = seededRandom("pictures");
  for (let size = 5; size <= 16; size++) {
    const pictures = Array.from({ length: 60 }, () => randomPicture(size, random)).filter(Boolean);
    expect(pictures.length).toBeGreaterThan(20);
    for (const { areas } of pictures) {
      const rows = areas[0].map((_, row) => areas.reduce((sum, area) => sum + area[row], 0));
      expect(new Set(rows)).toEqual(new Set([2 ** size - 1]));
    }
  }
});

test("Tango's givens and signs share a symmetry", () => {
  for (const { grid, equal, opposite } of pack({ kind: "tango" })) {
    const givens = [...grid.join("")].flatMap((symbol, cell) => (symbol === "." ? [] : [[cell]]));
    const signs = [...equal, ...opposite].map((pair) =>
      pair.map(([row, column]) => row * 6 + column),
    );
    const [own, ...images] = orientations({ rows: 6, columns: 6 }).map(({ sources }) =>
      [...givens, ...signs]
        .map((cells) => String(cells.map((cell) => sources[cell]).sort()))
        .sort(),
    );
    expect(images).toContainEqual(own);
  }
});

test("5×5 skyscrapers give no cell", () => {
  for (const board of pack({ kind: "skyscrapers", size: 5 })) {
    expect(board.grid.flat().filter(Boolean)).toEqual([]);
    expect(allSolutions(board)).toHaveLength(1);
  }
});

test.each([
  { size: 4 },
  { size: 7 },
  ...DIFFICULTIES.map((difficulty) => ({ size: 5, difficulty })),
])("all-clues skyscrapers show every clue and no cell: %j", (request) => {
  const board = generate({ kind: "skyscrapers", seed: "test", allClues: true, ...request });
  expect([...board.top, ...board.bottom, ...board.left, ...board.right]).not.toContain(0);
  expect(board.grid.flat().filter(Boolean)).toEqual([]);
  if (board.size <= 5) expect(allSolutions(board)).toHaveLength(1);
});
