import { coordinatesOf, type Filled } from "../../grid/board.ts";
import { cellName, listOf } from "../../grid/wording.ts";
import { contradictionOf } from "../../reasoning/recorder.ts";
import { findAddition } from "../../solving/find-addition.ts";
import { shrinkConflict } from "../../solving/shrink-conflict.ts";
import type { Diagnoser, Finding, Repair } from "../../solving/solver.ts";
import { withSuspects } from "../../solving/suspects.ts";
import {
  cellOfClue,
  clueName,
  isShikaku,
  type PatchClue,
  type PatchesPuzzle,
  patchesOf,
} from "./puzzle.ts";
import { areaOf, cellsIn, heightOf, satisfies, shapeOf, widthOf } from "./rectangles.ts";
import { areaLeftOver, solver } from "./solver.ts";
import { PatchesState } from "./state.ts";

function searchWith(
  puzzle: PatchesPuzzle,
  clues: readonly PatchClue[],
  limit: number,
  maxSteps: number,
) {
  return solver.search({ ...puzzle, clues }, { limit, maxSteps });
}

function causeOf(puzzle: PatchesPuzzle, maxSteps: number): Finding {
  const { rows, columns, clues } = puzzle;
  const rest = areaLeftOver(puzzle);
  if (rest !== 0) {
    const need = clues.every(({ area }) => area) ? "numbers add up to" : "clues need at least";
    return {
      text: `the ${need} ${rows * columns - rest}, but the board has ${rows * columns} cells`,
      cells: [],
    };
  }
  const plain = contradictionOf(new PatchesState(puzzle));
  if (plain) return plain;
  const withOnly = (kept: readonly number[]) =>
    clues.map((clue, index) => (kept.includes(index) ? clue : { cell: clue.cell }));
  const needed = shrinkConflict(
    [...clues.keys()],
    (kept, steps) => searchWith(puzzle, withOnly(kept), 1, steps),
    maxSteps,
  );
  const names = listOf(needed.map((clue) => clueName(puzzle, clue)));
  return {
    text: `with ${names}, the board cannot be divided`,
    cells: needed.map((clue) => cellOfClue(puzzle, clue)),
  };
}

function conflict(puzzle: PatchesPuzzle, maxSteps: number): Finding {
  const cause = causeOf(puzzle, maxSteps / 2);
  const { rows, columns, clues } = puzzle;
  // A board that is mostly unaccounted for is unfinished, and no one clue is to blame.
  if (areaLeftOver(puzzle) > (rows * columns) / 2) return cause;
  return withSuspects(cause, maxSteps / 2, {
    clues: [...clues.keys()],
    searchWithout: (clue, steps) =>
      searchWith(puzzle, clues.with(clue, { cell: clues[clue].cell }), 2, steps),
    describe: (clue) => ({ name: clueName(puzzle, clue), cells: [cellOfClue(puzzle, clue)] }),
  });
}

interface Change {
  readonly index: number;
  readonly clue: PatchClue;
  readonly text: string;
}

/** Ways to fit the clues more closely to one solution: telling more, and then moving one. */
function changesFor(puzzle: PatchesPuzzle, solution: Filled): Change[] {
  const patches = patchesOf(puzzle, solution);
  const telling = puzzle.clues.flatMap((clue, index) => {
    const name = clueName(puzzle, index);
    const [area, shape] = [
      areaOf(patches[index]),
      shapeOf(heightOf(patches[index]), widthOf(patches[index])),
    ];
    return [
      ...(clue.area
        ? []
        : [{ index, clue: { ...clue, area }, text: `give ${name} the number ${area}` }]),
      ...(clue.shape || isShikaku(puzzle)
        ? []
        : [{ index, clue: { ...clue, shape }, text: `make ${name} ${shape}` }]),
    ];
  });
  const moving = puzzle.clues.flatMap((clue, index) =>
    cellsIn(puzzle, patches[index]).map((cell) => ({
      index,
      clue: { ...clue, cell: coordinatesOf(puzzle, cell) },
      text: `move ${clueName(puzzle, index)} to ${cellName(puzzle, cell)}`,
    })),
  );
  return [...telling, ...moving];
}

function repair(
  puzzle: PatchesPuzzle,
  solutions: readonly Filled[],
  maxSteps: number,
): Repair<PatchesPuzzle> | null {
  const cluesWith = ({ index, clue }: Change) => puzzle.clues.with(index, clue);
  const change = findAddition(solutions, maxSteps, {
    clues: solutions.flatMap((solution) => changesFor(puzzle, solution)),
    holdsIn: (solution, { index, clue }) =>
      solution[clue.cell[0] * puzzle.columns + clue.cell[1]] === index &&
      satisfies(patchesOf(puzzle, solution)[index], clue),
    searchWith: (each, steps) => searchWith(puzzle, cluesWith(each), 2, steps),
  });
  if (!change) return null;
  const repaired = { ...puzzle, clues: cluesWith(change) };
  const cells = new Set([puzzle, repaired].map((board) => cellOfClue(board, change.index)));
  return { text: change.text, cells: [...cells], puzzle: repaired };
}

export const diagnosis: Diagnoser<PatchesPuzzle> = { conflict, repair };
