import type { EdgeClue } from "../../../grid/board.ts";
import { counted, listOf } from "../../../grid/wording.ts";
import type { Words } from "../../../reasoning/strategy.ts";
import { type Clue, lineName } from "../clues.ts";

/** "3 towers from the left", "3 towers from the left and 2 from the right". */
export function towersFrom(...clues: readonly Clue[]): string {
  const amount = ({ count }: Clue, index: number) => (index > 0 ? count : counted(count, "tower"));
  return listOf(clues.map((clue, index) => `${amount(clue, index)} from the ${clue.side}`));
}

/** "row 2 must show 3 towers from the left". */
export function mustShow(...clues: readonly Clue[]): string {
  return `${lineName(clues[0])} must show ${towersFrom(...clues)}`;
}

/** The words of a step that rests on one clue, or on the two of one line. */
export function clueWords(clues: readonly Clue[], reason: string): Words {
  const [first, second] = clues;
  const which = second ? "two clues" : `${first.side} clue`;
  const name = `the ${which} of ${lineName(first)}`;
  return {
    focus: name,
    reason,
    aside: `by ${name}`,
    clues: clues.map(({ side, index }): EdgeClue => ({ side, index })),
  };
}
