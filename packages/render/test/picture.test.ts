import { hint, PuzzleError } from "@gridwright/core";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import {
  altText,
  boardGeometry,
  boardScene,
  boardSize,
  cellLabels,
  cellsAlong,
  chessScene,
  drawBoard,
  hitTest,
  regionNames,
  renderSvg,
  stageView,
  type View,
} from "../src/index.ts";
import {
  binary,
  EVERY_KIND,
  emptySudoku,
  patchwork,
  playing,
  queens,
  skyscrapers,
  sudoku,
  tango,
} from "./boards.ts";
import { regionColours, strays, wordsOf } from "./figures.ts";

const THEMES = ["light", "dark", "print"] as const;

const BUSY: View = {
  title: "A title that is far too long for such a small board to hold on one line",
  highlight: { cells: [0, 1], clues: [{ side: "top", index: 0 }] },
  errors: { cells: [4] },
  places: [{ cell: 1, value: 1 }],
  rulesOut: [{ cell: 2, value: 1 }],
  notes: [[], [], [], [], [], [1]],
  cursor: 8,
};

function drawn(puzzle: Parameters<typeof renderSvg>[0], view: View = {}) {
  const { width, height } = boardSize(puzzle, view);
  const context = createCanvas(width, height).getContext("2d");
  drawBoard(context, puzzle, view);
  return context.getImageData(0, 0, width, height);
}

test.each(EVERY_KIND)("%s stays inside its picture in every theme", (_, puzzle) => {
  for (const theme of THEMES) {
    for (const labels of [true, false]) {
      expect(strays(boardScene(puzzle, { ...BUSY, theme, labels }))).toEqual([]);
    }
  }
});

test.each(EVERY_KIND)("each part of a view changes the picture of %s", (_, puzzle) => {
  for (const theme of THEMES) {
    const views = [{}, ...Object.entries(BUSY).map(([part, value]) => ({ [part]: value }))];
    const pictures = views.map((view) =>
      JSON.stringify(boardScene(puzzle, { ...view, theme }).figures),
    );
    expect(new Set(pictures).size).toBe(views.length);
  }
});

test.each(EVERY_KIND)("SVG and canvas draw %s alike", async (_, puzzle) => {
  const view = { ...BUSY, title: undefined };
  const { width, height, data } = drawn(puzzle, view);
  const context = createCanvas(width, height).getContext("2d");
  context.drawImage(await loadImage(Buffer.from(renderSvg(puzzle, view))), 0, 0);
  const fromSvg = context.getImageData(0, 0, width, height).data;
  const unlike = data.filter((value, index) => Math.abs(value - fromSvg[index]) > 64);
  expect(unlike.length / data.length).toBeLessThan(0.03);
});

test("the geometry says where each region's colour is", () => {
  const puzzle = patchwork(9);
  const { width, data } = drawn(puzzle);
  const seen = boardGeometry(puzzle).cells.map((box) => {
    const start = 4 * ((box.y + box.height / 2) * width + box.x + box.width / 2);
    return `#${Buffer.from(data.slice(start, start + 3)).toString("hex")}`;
  });
  const colours = regionColours(puzzle);
  expect(seen).toEqual([...puzzle.regions.join("")].map((letter) => colours[letter]));
});

test("the geometry has a slot for every clue and sign that could be", () => {
  expect(boardGeometry(skyscrapers).clues).toHaveLength(12);
  expect(boardGeometry(tango).sides).toHaveLength(24);
  expect(boardGeometry(binary)).toMatchObject({ clues: [], sides: [] });
});

test("print is grey, and Queens takes little ink", () => {
  const { data } = drawn(patchwork(9), { theme: "print" });
  const reds = data.filter((_, index) => index % 4 === 0);
  expect(
    reds.every((red, pixel) => red === data[4 * pixel + 1] && red === data[4 * pixel + 2]),
  ).toBe(true);
  expect(reds.reduce((sum, red) => sum + 1 - red / 255, 0) / reds.length).toBeLessThan(0.12);
});

test("a given does not look like the player's value", () => {
  const played = boardScene(emptySudoku(4), { position: playing(16, { 0: 1 }), theme: "print" });
  const given = boardScene(
    { kind: "sudoku", size: 4, grid: "1".padEnd(16, ".") },
    { theme: "print" },
  );
  expect(played.figures).not.toEqual(given.figures);
});

test("a solved board drops its crosses, and an unsolved one keeps them", () => {
  const filled = (...cells: number[]) =>
    Array.from({ length: 16 }, (_, cell) => Number(cells.includes(cell)));
  const crosses = (position: number[]) =>
    cellLabels(queens, { position }).filter((label) => label.endsWith("cross"));
  expect(crosses(filled(0, 7, 8, 14))).toHaveLength(12);
  expect(crosses(filled(1, 7))).toHaveLength(14);
  expect(crosses(filled(1, 7, 8, 14))).toEqual([]);
});

test("line numbers cannot be taken for clues", () => {
  expect(wordsOf(boardScene(skyscrapers)).slice(0, 6)).toEqual([
    "c1",
    "c2",
    "c3",
    "r1",
    "r2",
    "r3",
  ]);
});

test("a title stays text", () => {
  const svg = renderSvg(queens, { title: '<b a="&">\0\u{ffff}\ud800' });
  expect(svg).toContain(">&#60;b a=&#34;&#38;&#34;&#62;</text>");
  expect(svg).not.toMatch(/<b|\0|\u{ffff}|\p{Cs}/u);
});

test("an editor's half-made board draws, but the public calls refuse it", () => {
  const blank = { ...queens, regions: Array(4).fill("AAAA") };
  expect(wordsOf(boardScene(blank, { labels: false }))).toEqual(Array(16).fill("A"));
  expect(() => renderSvg(blank)).toThrow(PuzzleError);
  expect(() => renderSvg(queens, { position: [1] })).toThrow(PuzzleError);
  expect(() => renderSvg(queens, { theme: "sepia" as never })).toThrow("light, dark or print");
});

test("a hint's stage is a view", () => {
  const [mistake] = hint(sudoku, playing(16, { 1: 1 })).stages;
  expect(altText(sudoku, stageView(mistake))).toContain("Mistakes: r1c1 and r1c2.");
});

test("alt text holds the whole of a small board", () => {
  expect(EVERY_KIND.map(([, puzzle]) => altText(puzzle))).toMatchInlineSnapshot(`
    [
      "Queens 4×4. Regions by row: AAAB; ACBB; CCDB; CCDD.",
      "Binary 4×4 · distinct lines. Rows, with - for empty: 0 - - 1; - - - -; - - 1 -; 0 - - -.",
      "Tango 4×4 · lines may repeat. Rows, with - for empty: moon - - sun; - - - -; - - sun -; moon - - -. Equal: r1c2 and r2c2. Opposite: r1c1 and r1c2.",
      "Skyscrapers 3×3. Clues, top: 3 - -. Clues, bottom: - 2 -. Clues, left: - 2 -. Clues, right: 1 - -. Rows, with - for empty: 1 - -; - - -; - - -.",
      "Diagonal Sudoku 4×4. Rows, with - for empty: 1 - - -; - - - 2; - - 3 -; 4 - - -.",
    ]
  `);
});

test("alt text keeps to Discord's limit, and says what it leaves out", () => {
  const cells = [...Array(26 * 26).keys()];
  const told = altText(patchwork(26), { title: "👑".repeat(5000), highlight: { cells } });
  expect(told.length).toBeLessThanOrEqual(1024);
  expect(told).toMatch(/Queens 26×26\. Regions by row.*too long/);
});

test("a cell's label says all that the picture shows of it", () => {
  expect(cellLabels(queens, BUSY)[1]).toBe(
    "Row 1, column 2, region A, queen, the hint's move, highlighted",
  );
  expect(cellLabels(tango)[0]).toBe("Row 1, column 1, given moon, opposite of r1c2");
});

test.each([1, 8, 64, 1000])("a chessboard of %i holds its queens", (size) => {
  const scene = chessScene([...Array(size).keys()]);
  expect(strays(scene)).toEqual([]);
  expect(scene.figures.filter(({ type }) => type === "group" || type === "circle")).toHaveLength(
    size,
  );
  expect(scene.width).toBeLessThan(1200);
});

test("a point is a cell, and in an editor also a clue or a side", () => {
  const hits = (puzzle, box, options) =>
    hitTest(boardGeometry(puzzle), { x: box.x + 1, y: box.y + 1 }, options);
  const towers = {
    kind: "skyscrapers",
    size: 3,
    top: [0, 0, 0],
    bottom: [0, 0, 0],
    left: [0, 0, 0],
    right: [0, 0, 0],
    grid: [
      [0, 0, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
  };
  const { cells, clues } = boardGeometry(towers);
  expect(hits(towers, cells[5])).toEqual({ type: "cell", cell: 5 });
  expect(hits(towers, clues[1].box)).toBeNull();
  expect(hits(towers, clues[1].box, { editing: true })).toEqual({
    type: "clue",
    side: "top",
    index: 1,
  });
  const signs = { kind: "binary", size: 4, grid: new Array(4).fill("...."), equal: [] };
  expect(hits(signs, boardGeometry(signs).sides[0].box, { editing: true })).toEqual({
    type: "side",
    cells: [0, 1],
  });
});

test("a quick stroke skips no cell, and runs along the edge when it leaves the grid", () => {
  const geometry = boardGeometry({
    kind: "queens",
    size: 4,
    regions: ["AABB", "ACBB", "CCDB", "CDDD"],
  });
  const within = (cell) => ({ x: geometry.cells[cell].x + 30, y: geometry.cells[cell].y + 20 });
  expect(cellsAlong(geometry, within(0), within(10))).toEqual([1, 5, 6, 10]);
  expect(cellsAlong(geometry, within(3), { x: -500, y: -500 })).toEqual([2, 1, 0]);
});

test("a board without letters or labels has no text, and names its regions by colour", () => {
  const plain = { kind: "queens", size: 4, regions: ["AABB", "ACBB", "CCDB", "CDDD"] };
  expect(renderSvg(plain, { letters: false, labels: false })).not.toContain("<text");
  expect(regionNames(plain, "picture")).toEqual({
    A: "purple",
    B: "orange",
    C: "blue",
    D: "green",
  });
  expect(regionNames({ ...plain, colours: { A: "#ff7b60" } }, "picture").A).toBe("red");
  expect(regionNames({ ...plain, colours: { A: "orange" } }, "picture")).toBeUndefined();
  expect(() => renderSvg(plain, { lettres: false })).toThrow(/no option "lettres"/);
});
