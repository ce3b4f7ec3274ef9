import type { Position } from "../../grid/board.ts";
import { cellName, counted } from "../../grid/wording.ts";
import type { Rules, Violation } from "../kind.ts";
import { cellOfClue, clueName, isShikaku, type PatchesPuzzle, patchesOf } from "./puzzle.ts";
import {
  addFits,
  areaOf,
  cellsIn,
  contains,
  heightOf,
  type Rectangle,
  satisfies,
  shapeOf,
  widthOf,
} from "./rectangles.ts";

/** Whether a patch can grow, over empty cells only, into a rectangle that satisfies its clue. */
function hasRoom(
  puzzle: PatchesPuzzle,
  position: Position,
  clue: number,
  patch: Rectangle,
): boolean {
  const { rows, columns, clues } = puzzle;
  const blocked = new Array<number>(rows).fill(0);
  position.forEach((owner, cell) => {
    if (owner !== null && owner !== clue)
      blocked[Math.floor(cell / columns)] |= 1 << (cell % columns);
  });
  return addFits([], clues[clue], blocked, puzzle).some((fit) => contains(fit, patch));
}

function violationOf(
  puzzle: PatchesPuzzle,
  position: Position,
  clue: number,
  patch: Rectangle,
): Violation[] {
  const cells = cellsIn(puzzle, patch);
  const name = () => clueName(puzzle, clue);
  const foreign = cells.find((cell) => (position[cell] ?? clue) !== clue);
  if (foreign !== undefined) {
    const text = `the cells of ${name()} do not make a rectangle without ${cellName(puzzle, foreign)}`;
    return [{ rule: "rectangle", text, cells }];
  }
  if (satisfies(patch, puzzle.clues[clue]) || hasRoom(puzzle, position, clue, patch)) return [];
  if (cells.length === 1)
    return [{ rule: "no-room", text: `${name()} has no room for its rectangle`, cells }];
  const { area = areaOf(patch) } = puzzle.clues[clue];
  const ending =
    area < areaOf(patch) || !position.includes(null) ? "" : ", and it cannot grow to fit";
  if (area !== areaOf(patch)) {
    return [
      {
        rule: "area",
        text: `the rectangle of ${name()} has ${counted(cells.length, "cell")}${ending}`,
        cells,
      },
    ];
  }
  const text = `the rectangle of ${name()} is ${shapeOf(heightOf(patch), widthOf(patch))}${ending}`;
  return [{ rule: "shape", text, cells }];
}

/** The rectangles still to draw. While a cell is empty, at least one of them must grow. */
function remaining(puzzle: PatchesPuzzle, position: Position): number {
  if (!position.includes(null)) return 0;
  const unfinished = patchesOf(puzzle, position).filter(
    (patch, clue) =>
      !satisfies(patch, puzzle.clues[clue]) || (areaOf(patch) === 1 && !puzzle.clues[clue].area),
  );
  return Math.max(unfinished.length, 1);
}

export const rules: Rules<PatchesPuzzle> = {
  title: (puzzle) => (isShikaku(puzzle) ? "Shikaku" : "Patches"),
  describe: (puzzle) => [
    "Divide the grid into rectangles, so that each holds exactly one clue.",
    "A number is the number of cells in its rectangle.",
    ...(isShikaku(puzzle)
      ? []
      : [
          "A square, wide or tall clue needs a rectangle of that shape. A round clue allows any shape.",
        ]),
  ],
  values: (puzzle) =>
    puzzle.clues.map((_, value) => ({
      value,
      name: `the rectangle of ${cellName(puzzle, cellOfClue(puzzle, value))}`,
    })),
  violations: (puzzle, position) =>
    patchesOf(puzzle, position).flatMap((patch, clue) =>
      violationOf(puzzle, position, clue, patch),
    ),
  remaining,
  rivals: () => [],
};
