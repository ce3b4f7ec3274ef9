import type { Cell, Filled, SharedSide } from "../../grid/board.ts";
import { listOf } from "../../grid/wording.ts";
import { contradictionOf } from "../../reasoning/recorder.ts";
import { findAddition } from "../../solving/find-addition.ts";
import { shrinkConflict } from "../../solving/shrink-conflict.ts";
import type { Diagnoser, Finding, Repair } from "../../solving/solver.ts";
import { withSuspects } from "../../solving/suspects.ts";
import {
  directionTo,
  nameOf,
  numberCells,
  sideBetween,
  trace,
  wallSides,
  type ZipPuzzle,
  zipPuzzle,
} from "./puzzle.ts";
import { endsSuitColours, solver } from "./solver.ts";
import { ZipState } from "./state.ts";

/** More walls than this are counted, not named. */
const MOST_NAMED = 3;

/** The cell of a number between the two ends, or a wall. */
type Clue = Cell | SharedSide;

const isNumber = (clue: Clue) => typeof clue === "number";
const isWall = (clue: Clue) => typeof clue !== "number";

function searchWithOnly(
  puzzle: ZipPuzzle,
  clues: readonly Clue[],
  limit: number,
  maxSteps: number,
) {
  const ends = numberCells(puzzle);
  const cells = [ends[0], ...clues.filter(isNumber), ends[ends.length - 1]];
  return solver.search(zipPuzzle(puzzle.size, cells, clues.filter(isWall)), { limit, maxSteps });
}

function wallName(puzzle: ZipPuzzle, side: SharedSide): string {
  return `wall between ${listOf(side.map((cell) => nameOf(puzzle, cell)))}`;
}

function causeOf(puzzle: ZipPuzzle, clues: readonly Clue[], maxSteps: number): Finding {
  const numbers = numberCells(puzzle);
  const ends = [numbers[0], numbers[numbers.length - 1]];
  if (!endsSuitColours(puzzle)) {
    const need = puzzle.size % 2 === 0 ? "different colours" : "the colour of the corners";
    const text = `on a chessboard the path changes colour at every step, so 1 and ${numbers.length} would need ${need}`;
    return { text, cells: ends };
  }
  const plain = contradictionOf(new ZipState(puzzle));
  if (plain) return plain;
  const needed = shrinkConflict(
    clues,
    (kept, steps) => searchWithOnly(puzzle, kept, 1, steps),
    maxSteps,
  );
  const [cells, sides] = [[ends[0], ...needed.filter(isNumber), ends[1]], needed.filter(isWall)];
  const order = listOf(cells.map((cell) => numbers.indexOf(cell) + 1));
  const walls =
    sides.length > MOST_NAMED
      ? `${sides.length} of the walls`
      : listOf(sides.map((side) => `the ${wallName(puzzle, side)}`));
  return {
    text: `no path through every cell meets ${order} in order${walls && `, given ${walls}`}`,
    cells,
    sides,
  };
}

function conflict(puzzle: ZipPuzzle, maxSteps: number): Finding {
  const numbers = numberCells(puzzle);
  const clues = [...numbers.slice(1, -1), ...wallSides(puzzle)];
  return withSuspects(causeOf(puzzle, clues, maxSteps / 2), maxSteps / 2, {
    clues,
    searchWithout: (clue, steps) =>
      searchWithOnly(puzzle, clues.toSpliced(clues.indexOf(clue), 1), 2, steps),
    describe: (clue) =>
      isNumber(clue)
        ? { name: `the ${numbers.indexOf(clue) + 1} at ${nameOf(puzzle, clue)}`, cells: [clue] }
        : { name: `the ${wallName(puzzle, clue)}`, cells: clue, sides: [clue] },
  });
}

/** The board with one more number, at its place along a path, or with a wall across that path. */
function additionsFor(puzzle: ZipPuzzle, solution: Filled): Repair<ZipPuzzle>[] {
  const [numbers, walls] = [numberCells(puzzle), wallSides(puzzle)];
  const path = trace(puzzle, solution, numbers[0]);
  const numbered = path.flatMap((cell) => {
    if (numbers.includes(cell)) return [];
    const cells = path.filter((other) => other === cell || numbers.includes(other));
    const text = `put ${cells.indexOf(cell) + 1} at ${nameOf(puzzle, cell)} and raise the later numbers by one`;
    return { text, cells: [cell], puzzle: zipPuzzle(puzzle.size, cells, walls) };
  });
  const walled = path.slice(1).map((cell, index) => {
    const side = sideBetween(path[index], cell);
    return {
      text: `add a ${wallName(puzzle, side)}`,
      cells: side,
      sides: [side],
      puzzle: zipPuzzle(puzzle.size, numbers, [...walls, side]),
    };
  });
  return walls.length > 0 ? [...walled, ...numbered] : [...numbered, ...walled];
}

function repair(
  puzzle: ZipPuzzle,
  solutions: readonly Filled[],
  maxSteps: number,
): Repair<ZipPuzzle> | null {
  const holdsIn = (
    solution: Filled,
    { sides: [side] = [], puzzle: changed }: Repair<ZipPuzzle>,
  ) => {
    if (side) return !(solution[side[0]] & (1 << directionTo(puzzle, ...side)));
    const numbers = numberCells(changed);
    return (
      trace(puzzle, solution, numbers[0])
        .filter((cell) => numbers.includes(cell))
        .join() === numbers.join()
    );
  };
  return (
    findAddition(solutions, maxSteps, {
      clues: solutions.flatMap((solution) => additionsFor(puzzle, solution)),
      holdsIn,
      searchWith: (addition, steps) =>
        solver.search(addition.puzzle, { limit: 2, maxSteps: steps }),
    }) ?? null
  );
}

export const diagnosis: Diagnoser<ZipPuzzle> = { conflict, repair };
