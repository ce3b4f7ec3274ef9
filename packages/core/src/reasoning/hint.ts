import { check } from "../game/check.ts";
import { withGivens } from "../game/position.ts";
import type { Cell, Move, Position, Spot } from "../grid/board.ts";
import { cellName, sentence } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import { maxStepsOf, type StepOptions } from "../validation/options.ts";
import { type Step, toStep } from "./explain.ts";
import type { Deduction } from "./reasoner.ts";

/** One thing to tell the player, with the cells to highlight while it is told. */
export interface HintStage extends Spot {
  readonly stage: "mistake" | "look" | "why" | "move" | "note";
  /** Where a move rests on several deductions, each has a line of the `why` stage. */
  readonly text: string;
  /** Empty until the `move` stage. */
  readonly places: readonly Move[];
  readonly rulesOut: readonly Move[];
}

export interface Hint {
  /** `stuck`: no technique applies. `unsolvable`: the puzzle itself has no solution. */
  readonly status: "mistake" | "step" | "solved" | "stuck" | "unsolvable" | "gave-up";
  /** Never empty. Each gives away more than the one before. */
  readonly stages: readonly HintStage[];
  /** For `step`: the move, after any eliminations that it rests on. */
  readonly steps: readonly Step[];
}

function stage(name: HintStage["stage"], text: string, { cells, clues }: Spot): HintStage {
  return { stage: name, text, cells, ...(clues && { clues }), places: [], rulesOut: [] };
}

function note(status: Hint["status"], text: string, spot: Spot = { cells: [] }): Hint {
  return { status, stages: [stage("note", text, spot)], steps: [] };
}

function mistake(text: string, spot: Spot): Hint {
  return { status: "mistake", stages: [stage("mistake", text, spot)], steps: [] };
}

/** A rule that the board breaks before any move is no mistake of the player's. */
function brokenGivens(puzzle: Puzzle): Hint | null {
  const { form, rules } = kindOf(puzzle);
  const [broken] = rules.violations(puzzle, form.givens(puzzle));
  if (!broken) return null;
  return note("unsolvable", `This puzzle has no solution: ${broken.text}.`, broken);
}

/** Pieces come before crosses, since a wrong piece is the cause of the crosses around it. */
function playersCells(puzzle: Puzzle, position: Position): Cell[] {
  const givens = kindOf(puzzle).form.givens(puzzle);
  const cells = [...position.keys()].filter(
    (cell) => position[cell] !== null && givens[cell] === null,
  );
  return cells.sort((a, b) => Number(position[a] === 0) - Number(position[b] === 0));
}

/** Finds a move that breaks no rule yet, but that no solution has along with the moves before it. */
function hiddenMistake(puzzle: Puzzle, position: Position, maxSteps: number): Hint | null {
  const { form, rules, solver } = kindOf(puzzle);
  const cells = playersCells(puzzle, position);
  let stepsLeft = maxSteps;
  let gaveUp = false;
  const solvableWith = (moves: readonly Cell[]) => {
    const from = [...form.givens(puzzle)];
    for (const cell of moves) from[cell] = position[cell];
    const search = solver.search(puzzle, { limit: 1, maxSteps: Math.max(stepsLeft, 1), from });
    stepsLeft -= search.steps;
    gaveUp ||= search.gaveUp;
    return search.count > 0;
  };
  if (solvableWith(cells)) return null;

  let good = -1;
  let bad = cells.length;
  while (bad - good > 1 && !gaveUp) {
    const middle = (good + bad) >> 1;
    if (solvableWith(cells.slice(0, middle))) good = middle;
    else bad = middle;
  }
  if (gaveUp) return note("gave-up", "Gave up on checking this position: the search is too long.");
  if (bad === 0) return note("unsolvable", "This puzzle has no solution.");

  const cell = cells[bad - 1];
  const name = rules.values(puzzle).find(({ value }) => value === position[cell])?.name;
  // Where there are several solutions, a move can be wrong only beside the others.
  const company = solvableWith([cell]) || gaveUp ? " and the other moves" : "";
  const text = `The ${name} at ${cellName(form.shape(puzzle), cell)} breaks no rule yet, but the board cannot be finished with it${company}.`;
  return mistake(text, { cells: [cell] });
}

/**
 * The next step that leaves something on the board. Eliminations of candidates leave nothing, so
 * they come along with the placement that needs them, and the others are dropped.
 */
function stepsToNextMove(puzzle: Puzzle, position: Position): Deduction[] {
  const { rules, reasoner } = kindOf(puzzle);
  const eliminations: Deduction[] = [];
  for (const deduction of reasoner.deductions(puzzle, position)) {
    if (deduction.places.length === 0 && rules.input !== "mark") {
      eliminations.push(deduction);
      continue;
    }
    const needed = [deduction];
    for (const earlier of eliminations.reverse()) {
      const relied = new Set(needed.flatMap((step) => step.cells));
      if (earlier.rulesOut.some(({ cell }) => relied.has(cell))) needed.unshift(earlier);
    }
    return needed;
  }
  return [];
}

function stagesOf(steps: readonly Step[]): HintStage[] {
  const [first] = steps;
  const last = steps[steps.length - 1];
  const why = [...steps.slice(0, -1).map((step) => step.text), sentence(last.reason)].join("\n");
  const all = {
    cells: [...new Set(steps.flatMap((step) => step.cells))],
    clues: steps.flatMap((step) => step.clues ?? []),
  };
  const { places, rulesOut } = last;
  return [
    stage("look", `Look at ${first.focus}.`, first),
    stage("why", why, all),
    { ...stage("move", sentence(last.conclusion), last), places, rulesOut },
  ];
}

/** Help from the player's own position: a mistake if there is one, or else the easiest step. */
export function hint(input: Puzzle, progress?: Position, options?: StepOptions): Hint {
  const maxSteps = maxStepsOf(options);
  const puzzle = validated(input);
  const position = withGivens(puzzle, progress);
  const { status, violations } = check(puzzle, position);
  if (status === "solved") return note("solved", "The board is solved.");
  if (status === "wrong") {
    return brokenGivens(puzzle) ?? mistake(sentence(violations[0].text), violations[0]);
  }
  const trouble = hiddenMistake(puzzle, position, maxSteps);
  if (trouble) return trouble;

  const steps = stepsToNextMove(puzzle, position).map(toStep);
  if (steps.length > 0) return { status: "step", stages: stagesOf(steps), steps };
  return note("stuck", "No mistake so far, but no known technique makes a move from here.");
}
