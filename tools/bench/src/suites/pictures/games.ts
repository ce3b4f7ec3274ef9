// Paints games of every kind in styles unlike our own. Lengths are in cells, from the top left.
import {
  type BinaryPuzzle,
  type PatchesPuzzle,
  type Position,
  type Puzzle,
  positionOf,
  puzzleInfo,
  type SkyscrapersPuzzle,
  type StarsPuzzle,
  type SudokuPuzzle,
  solve,
  type ZipPuzzle,
} from "@gridwright/core";
import type { Pen } from "./pen.ts";
import { paintBoard } from "./queens-board.ts";
import { styleFor } from "./queens-styles.ts";

function solutionOf(puzzle: Puzzle): Position {
  return positionOf(puzzle, solve(puzzle).solutions[0]);
}

/** Some of the solution, and sometimes a slip. Givens stay as they are. */
function progressOn(pen: Pen, puzzle: Puzzle): Position {
  const { givens, values } = puzzleInfo(puzzle);
  const solution = solutionOf(puzzle);
  const entry = (cell: number) =>
    pen.chance(0.03) ? pen.random.pick(values).value : solution[cell];
  return givens.map((given, cell) => given ?? (pen.chance(pen.progress) ? entry(cell) : null));
}

/** Givens, entries in a second colour, and pencil marks up to `most`. */
function writeDigits(pen: Pen, puzzle: Puzzle, most: number): Position {
  const { givens } = puzzleInfo(puzzle);
  const position = progressOn(pen, puzzle);
  const [height, noted] = [pen.between(0.5, 0.8), pen.random.pick([0, 0, 0.2, 0.8])];
  const radix = pen.random.pick([10, 17]);
  position.forEach((value, cell) => {
    const [x, y] = pen.centreOf(cell);
    const ink = givens[cell] === null ? pen.accent : pen.ink;
    if (value !== null) pen.write(value.toString(radix).toUpperCase(), x, y, height, ink);
    if (value !== null || most > 9 || !pen.chance(noted)) return;
    for (let note = 0; note < most; note++) {
      const [right, down] = [(note % 3) - 1, Math.floor(note / 3) - 1];
      if (pen.chance(0.35))
        pen.write(`${note + 1}`, x + 0.29 * right, y + 0.29 * down, 0.27, pen.grey(0.6));
    }
  });
  return position;
}

function sudoku(pen: Pen, puzzle: SudokuPuzzle): Position {
  const { size } = puzzle;
  const [tall, wide] = [Math.floor(Math.sqrt(size)), Math.ceil(Math.sqrt(size))];
  const [isChequered, selected] = [pen.chance(0.3), pen.random.below(size * size)];
  const [x, y] = pen.centreOf(selected);
  const boxes = Array.from({ length: size }, (_, box) => [box % tall, Math.floor(box / tall)]);
  for (const [right, down] of boxes.filter(([a, b]) => isChequered && (a + b) % 2))
    pen.box((right + 0.5) * wide, (down + 0.5) * tall, wide, tall, pen.grey(0.1));
  if (pen.chance(0.5)) {
    pen.box(size / 2, y, size, 1, pen.tint(pen.hue, 0.1));
    pen.box(x, size / 2, 1, size, pen.tint(pen.hue, 0.1));
    pen.box(x, y, 1, 1, pen.tint(pen.hue, 0.25));
  }
  pen.rule();
  const [width, ink] = [pen.between(0.04, 0.1), pen.grey(pen.between(0.5, 1))];
  for (const [right, down] of boxes)
    pen.outline((right + 0.5) * wide, (down + 0.5) * tall, wide, tall, ink, width);
  return writeDigits(pen, puzzle, size);
}

function skyscrapers(pen: Pen, puzzle: SkyscrapersPuzzle): Position {
  const { size, top, bottom, left, right } = puzzle;
  const [out, height] = [pen.between(0.35, 0.6), pen.between(0.45, 0.7)];
  const ink = pen.grey(pen.between(0.6, 1));
  pen.rule();
  [top, bottom, left, right].forEach((clues, side) => {
    clues.forEach((clue, index) => {
      const place = [index + 0.5, side % 2 ? size + out : -out];
      const [x, y] = side < 2 ? place : place.reverse();
      if (clue) pen.write(`${clue}`, x, y, height, ink);
    });
  });
  return writeDigits(pen, puzzle, size);
}

function binary(pen: Pen, puzzle: BinaryPuzzle): Position {
  const { givens } = puzzleInfo(puzzle);
  const isTango = !puzzle.uniqueLines;
  const [side, shade] = [pen.between(0.45, 0.68), pen.grey(pen.between(0.06, 0.14))];
  const isShaded = isTango || pen.chance(0.4);
  givens.forEach((given, cell) => {
    if (given !== null && isShaded) pen.box(...pen.centreOf(cell), 1, 1, shade);
  });
  pen.rule();
  if (!isTango) return writeDigits(pen, puzzle, 0);
  const [height, ink, isBacked] = [
    pen.between(0.3, 0.48),
    pen.grey(pen.between(0.5, 1)),
    pen.chance(0.7),
  ];
  for (const [sign, pairs = []] of [
    ["=", puzzle.equal],
    ["×", puzzle.opposite],
  ] as const) {
    for (const [[row, column], [toRow, toColumn]] of pairs) {
      const [x, y] = [(column + toColumn + 1) / 2, (row + toRow + 1) / 2];
      if (isBacked) pen.disc(x, y, 0.7 * height, pen.grey(0));
      pen.write(sign, x, y, height, ink);
    }
  }
  const position = progressOn(pen, puzzle);
  position.forEach((value, cell) => {
    const [x, y] = pen.centreOf(cell);
    if (value !== null) pen.disc(x, y, side, value ? "#f9b02d" : "#4a86e0");
    const ground = givens[cell] === null ? pen.grey(0) : shade;
    if (value === 0) pen.disc(x - 0.2 * side, y - 0.17 * side, 0.8 * side, ground);
  });
  return position;
}

function zip(pen: Pen, puzzle: ZipPuzzle): Position {
  const { size, numbers, walls } = puzzle;
  const [solution] = solve(puzzle).solutions;
  const path = solution.slice(0, Math.ceil(pen.progress * size * size));
  const [width, side, wall] = [
    pen.between(0.25, 0.6),
    pen.between(0.55, 0.72),
    pen.between(0.09, 0.2),
  ];
  const [drift, shade] = [pen.random.pick([0, 60]) / size ** 2, pen.random.pick([0, 0.2])];
  path.forEach(([y, x], step) => {
    pen.box(x + 0.5, y + 0.5, 1, 1, pen.tint(pen.hue + drift * step, shade));
  });
  pen.rule();
  path.slice(1).forEach(([y, x], step) => {
    const ends = [x, y, path[step][1], path[step][0]].map((place) => place + 0.5);
    pen.line(ends, pen.tint(pen.hue + drift * step, 1), width);
  });
  for (const [[row, column], [y, x]] of walls) pen.line([x, y, column + 1, row + 1], pen.ink, wall);
  numbers.forEach(([row, column], index) => {
    pen.disc(column + 0.5, row + 0.5, side, pen.ink);
    pen.write(`${index + 1}`, column + 0.5, row + 0.5, 0.58 * side, pen.grey(0));
  });
  // The head of an unfinished path is empty.
  const passed = (path.length < size * size ? path.slice(0, -1) : path).map(
    ([y, x]) => y * size + x,
  );
  return solutionOf(puzzle).map((value, cell) => (passed.includes(cell) ? value : null));
}

function patches(pen: Pen, puzzle: PatchesPuzzle): Position {
  const { clues } = puzzle;
  const hasBadges = clues.some(({ area, shape }) => shape || !area);
  const [solution] = solve(puzzle).solutions;
  const drawn = clues.map(() => pen.chance(pen.progress));
  const hueOf = (clue: number) => pen.hue + 137 * clue;
  const [side, height, shade] = [
    pen.between(0.58, 0.72),
    pen.between(0.45, 0.7),
    pen.between(0.2, 0.4),
  ];
  const [gap, isColoured] = [pen.between(0.06, 0.14), hasBadges || pen.chance(0.3)];
  pen.rule(isColoured ? 0.3 : 0.8);
  solution.forEach(([top, left, rows, columns], clue) => {
    if (!drawn[clue]) return;
    const [x, y] = [left + columns / 2, top + rows / 2];
    const [width, tall, rounding] = [columns - gap, rows - gap, 0.1];
    if (isColoured) {
      pen.box(x, y, width, tall, pen.tint(hueOf(clue), shade), rounding);
      pen.outline(x, y, width, tall, pen.tint(hueOf(clue), 1), 0.03, rounding);
    } else pen.outline(x, y, columns, rows, pen.ink, gap);
  });
  clues.forEach(({ cell: [row, column], area, shape }, clue) => {
    const [x, y, short] = [column + 0.5, row + 0.5, 0.72 * side];
    if (!hasBadges) {
      pen.write(`${area}`, x, y, height, pen.ink);
      return;
    }
    const fill = pen.tint(hueOf(clue), shape ? 1 : 0.7);
    if (shape === "square") pen.box(x, y, 0.9 * side, 0.9 * side, fill, 0.06);
    if (!shape || shape === "wide") pen.box(x, y, side, short, fill, 0.06);
    if (!shape || shape === "tall") pen.box(x, y, short, side, fill, 0.06);
    if (!shape) pen.box(x, y, short, short, pen.tint(hueOf(clue), 1), 0.06);
    if (area) pen.write(`${area}`, x, y, 0.55 * side, "#fff", 0.9 * short);
  });
  return solutionOf(puzzle).map((clue) => (clue !== null && drawn[clue] ? clue : null));
}

function stars(pen: Pen, puzzle: StarsPuzzle): Position {
  const { size, regions } = puzzle;
  const style = styleFor(pen.random, size);
  const walled = {
    lines: "walls",
    wall: style.thin + 0.06,
    thinInk: "#999",
    pointer: undefined,
  } as const;
  const plain = pen.chance(0.6) && { ...walled, fills: style.fills.map(() => [255, 255, 255]) };
  const position = solutionOf(puzzle).map((value) =>
    pen.chance(pen.progress) ? (value ?? 0) : null,
  );
  paintBoard(
    pen.context,
    { kind: "queens", size, regions },
    position,
    { ...style, ...plain },
    pen.pixel,
  );
  return position;
}

const PAINTERS = { sudoku, skyscrapers, binary, zip, patches, stars };

/** Returns the marks that it painted. */
export function paintGame(pen: Pen, puzzle: Puzzle): Position {
  return PAINTERS[puzzle.kind as keyof typeof PAINTERS](pen, puzzle as never);
}
