import type { Position } from "../grid/board.ts";
import { cellName } from "../grid/wording.ts";
import type { Violation } from "../kinds/kind.ts";
import { playableOf, validated } from "../kinds/playable.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { withGivens } from "./position.ts";

export interface Verdict {
  /** `incomplete`: no rule is broken yet, but the board is not full. */
  readonly status: "solved" | "incomplete" | "wrong";
  readonly violations: readonly Violation[];
  /** Moves still to make, such as queens to place, links to draw or cells to fill. */
  readonly remaining: number;
}

function changedGivens(puzzle: Puzzle, position: Position): Violation[] {
  const { form, rules } = playableOf(puzzle);
  const nameOf = (value: number | null) =>
    rules.values(puzzle).find((entry) => entry.value === value)?.name;
  return form.givens(puzzle).flatMap((given, cell) => {
    if (given === null || position[cell] === given) return [];
    const name = cellName(form.shape(puzzle), cell);
    const text = `${name} is given as ${nameOf(given)}, not ${nameOf(position[cell])}`;
    return [{ rule: "given", text, cells: [cell] }];
  });
}

/** Judges a full or part-filled board by the rules alone. */
export function check(input: Puzzle, answer: Position): Verdict {
  const puzzle = validated(input);
  const position = withGivens(puzzle, answer);
  const { rules } = playableOf(puzzle);
  const violations = [...changedGivens(puzzle, position), ...rules.violations(puzzle, position)];
  const remaining = rules.remaining(puzzle, position);
  const unbroken = remaining > 0 ? "incomplete" : "solved";
  return { status: violations.length > 0 ? "wrong" : unbroken, violations, remaining };
}
