import { type Cell, columnCells, coordinatesOf, type Position, rowCells } from "../../board.ts";
import type { Rules, Violation } from "../../kind.ts";
import { cellList, counted } from "../../wording.ts";
import { type Clue, cellsSeenFrom, cluesOf, countVisible, lineName } from "./clues.ts";
import { form, type SkyscrapersPuzzle } from "./puzzle.ts";

function repeatedHeights(puzzle: SkyscrapersPuzzle, position: Position): Violation[] {
  const shape = form.shape(puzzle);
  const lines = puzzle.top.flatMap((_, index) => [
    { name: `row ${index + 1}`, cells: rowCells(shape, index) },
    { name: `column ${index + 1}`, cells: columnCells(shape, index) },
  ]);
  return lines.flatMap((line) =>
    puzzle.top.flatMap((_, index) => {
      const cells = line.cells.filter((cell) => position[cell] === index + 1);
      const text = `${line.name} repeats ${index + 1}, at ${cellList(shape, cells)}`;
      return cells.length > 1 ? [{ rule: "repeat", text, cells }] : [];
    }),
  );
}

/** Bounds on the towers that a line can show, whatever goes in its empty cells. */
function visibleRange(heights: Position): [fewest: number, most: number] {
  const size = heights.length;
  const firstEmpty = heights.indexOf(null);
  const front = heights.slice(0, firstEmpty < 0 ? size : firstEmpty).map(Number);
  const certain = countVisible(front);
  const tallestInFront = Math.max(0, ...front);
  if (firstEmpty < 0 || tallestInFront === size) return [certain, certain];

  let tallest = tallestInFront;
  let chances = 0;
  for (const height of heights.slice(firstEmpty)) {
    if (tallest < size && (height === null || height > tallest)) chances++;
    tallest = Math.max(tallest, height ?? 0);
  }
  return [certain + 1, certain + Math.min(chances, size - tallestInFront)];
}

function brokenClue(size: number, clue: Clue, position: Position): Violation[] {
  const { side, index, count } = clue;
  const cells = cellsSeenFrom(size, clue);
  const [fewest, most] = visibleRange(cells.map((cell) => position[cell]));
  if (count >= fewest && count <= most) return [];
  const bound = count < fewest ? "at least " : "at most ";
  const towers = counted(count < fewest ? fewest : most, "tower");
  const shown = `${fewest === most ? "" : bound}${towers}`;
  const text = `${lineName(clue)} shows ${shown} from the ${side}; its clue is ${count}`;
  return [{ rule: "clue", text, cells, clues: [{ side, index }] }];
}

function rivals(puzzle: SkyscrapersPuzzle, cell: Cell): Cell[] {
  const shape = form.shape(puzzle);
  const [row, column] = coordinatesOf(shape, cell);
  return [...rowCells(shape, row), ...columnCells(shape, column)].filter((other) => other !== cell);
}

export const rules: Rules<SkyscrapersPuzzle> = {
  input: "number",
  title: () => "Skyscrapers",
  describe: ({ size }) => [
    `Put a tower of each height, 1 to ${size}, in every row and column.`,
    "A clue counts the towers seen from its side: a taller tower hides the shorter ones behind it.",
  ],
  values: ({ top }) => top.map((_, index) => ({ value: index + 1, name: String(index + 1) })),
  violations: (puzzle, position) => [
    ...repeatedHeights(puzzle, position),
    ...cluesOf(puzzle).flatMap((clue) => brokenClue(puzzle.size, clue, position)),
  ],
  remaining: (_, position) => position.filter((height) => height === null).length,
  rivals: (puzzle, { cell }) => rivals(puzzle, cell),
};
