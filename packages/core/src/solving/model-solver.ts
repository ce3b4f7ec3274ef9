import type { Model } from "../csp/model.ts";
import { filledBy } from "../csp/model.ts";
import type { Form } from "../kinds/kind.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import type { Solver } from "./solver.ts";

/**
 * An exact solver that runs the general solver on a kind's model. It is far slower than a search of
 * the kind's own, but lets a new kind start without one. Only one variable may reach each cell.
 */
export function solverOf<P extends Puzzle>(form: Form<P>, model: Model<P>): Solver<P> {
  return {
    search(puzzle, { limit, maxSteps, from = [] }) {
      const board = model(puzzle);
      for (const [name, values] of Object.entries(board.problem.domains)) {
        const moves = values.map((value) => ({ chosen: value, ...board.moveOf(name, value) }));
        const made = moves.filter(({ cell, value }) => from[cell] === value);
        const open = moves.filter(({ cell }) => (from[cell] ?? null) === null);
        const allowed = new Set((made.length > 0 ? made : open).map(({ chosen }) => chosen));
        board.problem.constrain([name], (value) => allowed.has(value));
      }
      const { count, solutions, gaveUp, steps } = board.problem.count({ limit, maxSteps });
      const cells = form.givens(puzzle).length;
      const filled = solutions.map((found) => filledBy(board, found, cells));
      return { count, solutions: filled, gaveUp, steps };
    },
  };
}
