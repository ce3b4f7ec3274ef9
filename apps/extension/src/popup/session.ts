import { applyAction, type Game, gameState, interpret, NEW_GAME, viewGame } from "@gridwright/core";
import type { PageBoard } from "../board.ts";
import { type Card, diagnosisCard, hintCards, solutionCards } from "./cards.ts";
import { readTab, run } from "./read-tab.ts";

/** All that the popup shows. Nothing of it outlives the popup. */
export interface Session {
  readonly board?: PageBoard;
  /** The page's marks, and then the hints that have been taken. The page is left as it is. */
  readonly game: Game;
  /** The card that is being told, then those that give more away. */
  readonly cards: readonly Card[];
  readonly solutions: readonly Card[];
  readonly revealed: boolean;
}

export function saying(card: Card, board?: PageBoard): Session {
  return { board, game: NEW_GAME, cards: [card], solutions: [], revealed: false };
}

export function cardOf({ revealed, solutions, cards }: Session): Card {
  return revealed ? solutions[0] : cards[0];
}

async function hintFor({ puzzle }: PageBoard, game: Game): Promise<Card[]> {
  const { state, view } = viewGame(puzzle, game, { automaticCrosses: true });
  return hintCards(await run("nextHint", [puzzle, state]), state.position, view.position);
}

/** Reads the tab. `onRead` has the board at once, while its searches run. */
export async function begin(onRead: (board: PageBoard) => void): Promise<Session> {
  const board = await readTab();
  if (board.doubt) {
    const text = `${board.doubt.text}\nCompare the boards, and choose Correct it.`;
    const view = { highlight: board.doubt.spot };
    return saying({ tone: "hint", title: "This needs a correction", text, view }, board);
  }
  onRead(board);
  const { puzzle, position } = board;
  const game = applyAction(puzzle, NEW_GAME, { type: "position", position });
  const diagnosis = await run("diagnose", [puzzle]);
  const first = diagnosisCard(diagnosis, board);
  const cards = first ? [first] : await hintFor(board, game);
  return { board, game, cards, solutions: solutionCards(diagnosis, board), revealed: false };
}

export async function advance(session: Session): Promise<Session> {
  const { board, cards, solutions, revealed } = session;
  if (revealed) return { ...session, solutions: solutions.toReversed() };
  if (cards.length > 1 || !board) return { ...session, cards: cards.slice(1) };
  const [{ puzzle }, { stage }] = [board, cards[0]];
  const state = gameState(puzzle, session.game);
  const edits = stage ? interpret(puzzle, state, { type: "hint", stage }).edits : [];
  const game = applyAction(puzzle, session.game, { type: "turn", edits });
  return { ...session, game, cards: await hintFor(board, game) };
}
