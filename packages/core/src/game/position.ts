import type { Position } from "../grid/board.ts";
import { cellName, listOf } from "../grid/wording.ts";
import { playableOf, validated } from "../kinds/playable.ts";
import type { Puzzle, Solution } from "../kinds/puzzle.ts";
import { PuzzleError } from "../validation/errors.ts";
import { quoted } from "../validation/fields.ts";

/** A caller's position, checked against the board, with the givens that it leaves out put in. */
export function withGivens(puzzle: Puzzle, position?: Position): Position {
  const { form, rules } = playableOf(puzzle);
  const givens = form.givens(puzzle);
  if (position === undefined) return givens;
  if (!Array.isArray(position) || position.length !== givens.length) {
    const message = `A position on this board is a list of ${givens.length} cells.`;
    throw new PuzzleError("invalid-position", message);
  }
  const allowed = rules.values(puzzle).map(({ value }) => value);
  return givens.map((given, cell) => {
    const value = position[cell] ?? given;
    if (value === null || allowed.includes(value)) return value;
    throw new PuzzleError(
      "invalid-position",
      `Expected ${listOf(allowed, "or")}, found ${quoted(value)}.`,
      { field: cellName(form.shape(puzzle), cell) },
    );
  });
}

/** A solution in its JSON form as a position, which is what checking and drawing take. */
export function positionOf<P extends Puzzle>(puzzle: P, solution: Solution<P>): Position {
  return playableOf(puzzle).form.fromSolution(validated(puzzle), solution);
}
