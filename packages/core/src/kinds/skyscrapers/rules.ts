import type { Position } from "../../grid/board.ts";
import { counted, listOf } from "../../grid/wording.ts";
import { emptyCells, repeatedValues } from "../../latin/violations.ts";
import type { Rules, Violation } from "../kind.ts";
import { type Clue, cellsSeenFrom, cluesOf, lineName } from "./clues.ts";
import { layoutOf, type SkyscrapersPuzzle } from "./puzzle.ts";

/** The heights that are seen before the first empty cell, nearest first. */
function towersInView(heights: Position): number[] {
  const seen: number[] = [];
  for (const height of heights) {
    if (height === null) break;
    if (height > (seen.at(-1) ?? 0)) seen.push(height);
  }
  return seen;
}

/** Bounds on the towers that a line can show, whatever goes in its empty cells. */
function visibleRange(heights: Position): [fewest: number, most: number] {
  const size = heights.length;
  const firstEmpty = heights.indexOf(null);
  const seen = towersInView(heights);
  const certain = seen.length;
  const tallestInFront = seen.at(-1) ?? 0;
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
  const seen = towersInView(cells.map((cell) => position[cell]));
  const heights = seen.length > 0 ? ` (${listOf(seen)}${fewest === most ? "" : " so far"})` : "";
  const text = `${lineName(clue)} shows ${shown} from the ${side}${heights}; its clue is ${count}`;
  return [{ rule: "clue", text, cells, clues: [{ side, index }] }];
}

export const rules: Rules<SkyscrapersPuzzle> = {
  title: () => "Skyscrapers",
  describe: ({ size }) => [
    `Put a tower of each height, 1 to ${size}, in every row and column.`,
    "A clue counts the towers seen from its side: a taller tower hides the shorter ones behind it.",
  ],
  values: ({ top }) => top.map((_, index) => ({ value: index + 1, name: String(index + 1) })),
  violations: (puzzle, position) => [
    ...repeatedValues(layoutOf(puzzle.size), position),
    ...cluesOf(puzzle).flatMap((clue) => brokenClue(puzzle.size, clue, position)),
  ],
  remaining: (_, position) => emptyCells(position),
  rivals: ({ size }, { cell }) => layoutOf(size).rivals[cell],
};
