import { check } from "../game/check.ts";
import type { Cell, Filled, Position, Spot } from "../grid/board.ts";
import { cellName, sentence } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { type HintStage, LONGEST_HINT, stage } from "./stages.ts";

/** A solution that a position leads to, or else what to tell the player instead of a step. */
type Review =
  | { readonly status: "mistake" | "solved" | "unsolvable" | "gave-up"; readonly told: HintStage }
  | { readonly status: "sound"; readonly solution: Filled };

function note(status: "solved" | "unsolvable" | "gave-up", text: string, spot?: Spot): Review {
  return { status, told: stage("note", text, spot ?? { cells: [] }) };
}

function mistake(text: string, spot: Spot, takeBack: readonly Cell[]): Review {
  return { status: "mistake", told: { ...stage("mistake", text, spot), takeBack } };
}

/** Leaves out the list of cells, which are highlighted anyway, from a clause that is too long. */
function shortened(clause: string): string {
  return clause.length < LONGEST_HINT - 60 ? clause : clause.replace(/,? at r\d.*/, "");
}

function sequenceOf(puzzle: Puzzle, position: Position): Cell[] {
  const cells = kindOf(puzzle).reasoner.sequence?.(puzzle, position) ?? [];
  return cells.filter((cell) => position[cell] !== null);
}

/** Some cells, and all those that were played on from them. */
function withLater(puzzle: Puzzle, position: Position, cells: readonly Cell[]): Cell[] {
  const sequence = sequenceOf(puzzle, position);
  const first = sequence.findIndex((cell) => cells.includes(cell));
  return [...new Set([...cells, ...(first < 0 ? [] : sequence.slice(first))])];
}

/** Pieces come before crosses, since a wrong piece is the cause of the crosses around it. */
function playersCells(puzzle: Puzzle, position: Position): Cell[] {
  const givens = kindOf(puzzle).form.givens(puzzle);
  const cells = [...position.keys()].filter(
    (cell) => position[cell] !== null && position[cell] !== givens[cell],
  );
  cells.sort((a, b) => Number(position[a] === 0) - Number(position[b] === 0));
  return [...new Set([...sequenceOf(puzzle, position), ...cells])];
}

/** Of the player's cells in a broken rule, those that differ from a solution are taken back. */
function brokenRule(puzzle: Puzzle, position: Position, maxSteps: number): Review {
  const { form, rules, solver } = kindOf(puzzle);
  const [given] = rules.violations(puzzle, form.givens(puzzle));
  // A rule that the board breaks before any move is no mistake of the player's.
  if (given) {
    return note("unsolvable", `This puzzle has no solution: ${shortened(given.text)}.`, given);
  }
  const [broken] = check(puzzle, position).violations;
  const [solution] = solver.search(puzzle, { limit: 1, maxSteps }).solutions;
  const wrong = playersCells(puzzle, position).filter(
    (cell) => position[cell] !== solution?.[cell],
  );
  const involved = wrong.filter((cell) => broken.cells.includes(cell));
  const takeBack = involved.length > 0 ? involved : wrong.slice(0, 1);
  return mistake(sentence(shortened(broken.text)), broken, withLater(puzzle, position, takeBack));
}

/** Finds a move that breaks no rule yet, but that no solution has along with the moves before it. */
function hiddenMistake(puzzle: Puzzle, position: Position, maxSteps: number): Review {
  const { form, rules, solver } = kindOf(puzzle);
  const cells = playersCells(puzzle, position);
  let stepsLeft = maxSteps;
  let gaveUp = false;
  const solutionWith = (moves: readonly Cell[]) => {
    const from = [...form.givens(puzzle)];
    for (const cell of moves) from[cell] = position[cell];
    const search = solver.search(puzzle, { limit: 1, maxSteps: Math.max(stepsLeft, 1), from });
    stepsLeft -= search.steps;
    gaveUp ||= search.gaveUp;
    return search.solutions.at(0);
  };
  const solution = solutionWith(cells);
  if (solution) return { status: "sound", solution };

  let good = -1;
  let bad = cells.length;
  while (bad - good > 1 && !gaveUp) {
    const middle = (good + bad) >> 1;
    if (solutionWith(cells.slice(0, middle))) good = middle;
    else bad = middle;
  }
  if (gaveUp) return note("gave-up", "Gave up on checking this position: the search is too long.");
  if (bad === 0) return note("unsolvable", "This puzzle has no solution.");

  const cell = cells[bad - 1];
  const name = rules.values(puzzle).find(({ value }) => value === position[cell])?.name;
  // Where there are several solutions, a move can be wrong only beside the others.
  const company = solutionWith([cell]) || gaveUp ? " and the other moves" : "";
  const text = `The ${name} at ${cellName(form.shape(puzzle), cell)} breaks no rule yet, but the board cannot be finished with it${company}.`;
  return mistake(text, { cells: [cell] }, withLater(puzzle, position, [cell]));
}

export function review(puzzle: Puzzle, position: Position, maxSteps: number): Review {
  const { status } = check(puzzle, position);
  if (status === "solved") return note("solved", "The board is solved.");
  return (status === "wrong" ? brokenRule : hiddenMistake)(puzzle, position, maxSteps);
}
