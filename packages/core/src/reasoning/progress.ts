import { withGivens } from "../game/position.ts";
import type { Cell, Move } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { badOption } from "../validation/options.ts";
import type { Progress } from "./reasoner.ts";
import type { Deduction } from "./recorder.ts";
import type { ReasoningState } from "./strategy.ts";

/** The values that a cell may still hold. */
export interface PencilMarks {
  readonly cell: Cell;
  readonly values: readonly number[];
}

type Moves = Pick<Deduction, "places" | "rulesOut">;

/** A caller's progress, checked against the board, with the givens put in. */
export function checkedProgress(puzzle: Puzzle, progress?: Progress): Required<Progress> {
  if (progress !== undefined && progress?.position === undefined) {
    throw badOption("progress", "an object with a position", progress);
  }
  const position = withGivens(puzzle, progress?.position);
  const { ruledOut = [] } = progress ?? {};
  const isMove = (move: Move) =>
    Number.isInteger(move?.cell) && move.cell in position && Number.isInteger(move.value);
  if (!Array.isArray(ruledOut) || !ruledOut.every(isMove)) {
    throw badOption("ruledOut", "a list of moves on this board", ruledOut);
  }
  return { position, ruledOut: ruledOut.filter(({ cell }) => position[cell] === null) };
}

export function stateAt(puzzle: Puzzle, { position, ruledOut = [] }: Progress): ReasoningState {
  const state = kindOf(puzzle).reasoner.load(puzzle, position);
  for (const { cell, value } of ruledOut) state.ruleOut(cell, value);
  return state;
}

/** The progress after some moves, with the crosses that they make where the kind has crosses. */
export function advance(puzzle: Puzzle, from: Progress, moves: Moves): Required<Progress> {
  const { rules } = kindOf(puzzle);
  const position = [...from.position];
  const ruledOut = [...(from.ruledOut ?? []), ...moves.rulesOut];
  for (const { cell, value } of moves.places) position[cell] = value;
  if (rules.cross !== undefined) {
    const rivals = moves.places.flatMap((move) => rules.rivals(puzzle, move));
    for (const cell of [...rivals, ...ruledOut.map((move) => move.cell)]) {
      position[cell] ??= rules.cross;
    }
  }
  return { position, ruledOut: ruledOut.filter(({ cell }) => position[cell] === null) };
}

/** The candidates of every empty cell, or none for a kind that is not solved with pencil marks. */
export function pencilMarks(puzzle: Puzzle, { position, ruledOut = [] }: Progress): PencilMarks[] {
  const { rules, reasoner } = kindOf(puzzle);
  if (!reasoner.usesCandidates) return [];
  const all = rules.values(puzzle).map(({ value }) => value);
  const left = position.map((value) => (value === null ? new Set(all) : null));
  for (const { cell, value } of ruledOut) left[cell]?.delete(value);
  for (const [cell, value] of position.entries()) {
    if (value === null) continue;
    for (const rival of rules.rivals(puzzle, { cell, value })) left[rival]?.delete(value);
  }
  return left.flatMap((values, cell) => (values ? [{ cell, values: [...values] }] : []));
}
