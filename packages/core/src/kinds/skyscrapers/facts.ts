import type { Move, Spot } from "../../grid/board.ts";
import { cellName } from "../../grid/wording.ts";
import { type Clue, cluesOf, fromSlots, lineName, slotOf } from "./clues.ts";
import { form, heightsOf, type SkyscrapersPuzzle } from "./puzzle.ts";

/** One thing that a board tells the player: an edge clue, or a given cell. */
export type Fact = Clue | Move;

export const isClue = (fact: Fact): fact is Clue => "side" in fact;

export function factsOf(puzzle: SkyscrapersPuzzle): Fact[] {
  const givens = heightsOf(puzzle).map((value, cell) => ({ cell, value }));
  return [...cluesOf(puzzle), ...givens.filter(({ value }) => value > 0)];
}

export function boardWith(size: number, facts: readonly Fact[]): SkyscrapersPuzzle {
  const clues = new Array<number>(4 * size).fill(0);
  const heights = new Array<number>(size * size).fill(0);
  for (const fact of facts) {
    if (isClue(fact)) clues[slotOf(size, fact)] = fact.count;
    else heights[fact.cell] = fact.value;
  }
  return fromSlots(clues, heights);
}

export function spotOf(facts: readonly Fact[]): Spot {
  return {
    cells: facts.flatMap((fact) => (isClue(fact) ? [] : [fact.cell])),
    clues: facts.filter(isClue).map(({ side, index }) => ({ side, index })),
  };
}

const PREPOSITIONS = { top: "above", bottom: "below", left: "left of", right: "right of" };

/** "the clue 3 left of row 2", "the 4 at r2c3". */
export function factName(puzzle: SkyscrapersPuzzle, fact: Fact): string {
  return isClue(fact)
    ? `the clue ${fact.count} ${PREPOSITIONS[fact.side]} ${lineName(fact)}`
    : `the ${fact.value} at ${cellName(form.shape(puzzle), fact.cell)}`;
}
