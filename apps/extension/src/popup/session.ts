import type { Board } from "../board.ts";
import { run } from "../work/run.ts";
import { type Card, diagnosisCard, hintCards, positionAfter, solutionCards } from "./cards.ts";
import { readTab } from "./read-tab.ts";

/** All that the popup shows. Nothing of it outlives the popup. */
export interface Session {
  readonly board?: Board;
  /** The card that is being told, then those that give more away. */
  readonly cards: readonly Card[];
  readonly solutions: readonly Card[];
  readonly revealed: boolean;
}

export function saying(card: Card, board?: Board): Session {
  return { board, cards: [card], solutions: [], revealed: false };
}

export function cardOf({ revealed, solutions, cards }: Session): Card {
  return revealed ? solutions[0] : cards[0];
}

async function hintFor(board: Board): Promise<Card[]> {
  return hintCards(await run("hint", board.puzzle, board.position), board);
}

/** Reads the tab. `onRead` has the board at once, while its searches run. */
export async function begin(onRead: (board: Board) => void): Promise<Session> {
  const board = await readTab();
  onRead(board);
  const diagnosis = await run("diagnose", board.puzzle);
  const first = diagnosisCard(diagnosis, board);
  const cards = first ? [first] : await hintFor(board);
  return { board, cards, solutions: solutionCards(diagnosis), revealed: false };
}

export async function advance(session: Session): Promise<Session> {
  const { board, cards, solutions, revealed } = session;
  if (revealed) return { ...session, solutions: solutions.toReversed() };
  if (cards.length > 1 || !board) return { ...session, cards: cards.slice(1) };
  return { ...session, cards: await hintFor({ ...board, position: positionAfter(cards[0]) }) };
}
