import { type HintPage, hintPage } from "@gridwright/browser";
import {
  applyAction,
  cellList,
  counted,
  type Diagnosis,
  type GameHint,
  type HintStage,
  NEW_GAME,
  type Position,
  puzzleInfo,
  sentence,
  viewGame,
} from "@gridwright/core";
import { stageView, type View } from "@gridwright/render";
import type { PageBoard } from "../board.ts";

/** One thing that the popup says, and what its board shows meanwhile. */
export interface Card extends HintPage {
  readonly view?: View;
  /** The stage of a hint that it tells. */
  readonly stage?: HintStage;
}

/** `crossed` has the automatic crosses, since a reason speaks of the cells that are still open. */
export function hintCards(hint: GameHint, position: Position, crossed: Position): Card[] {
  return hint.stages.map((stage, index) => {
    const isReasoning = stage.stage === "why" || stage.stage === "move";
    const page = hintPage(hint, index);
    const onward = stage.stage === "move" ? "Next hint" : page.onward;
    const view = { position: isReasoning ? crossed : position, ...stageView(stage) };
    return { ...page, onward, stage, view };
  });
}

/** What must be said before any hint: that the board has no solution, or several. */
export function diagnosisCard(
  diagnosis: Diagnosis,
  { position, source }: PageBoard,
): Card | undefined {
  const doubt =
    source === "picture" ? "\nThe picture may have been misread: compare the boards." : "";
  if (diagnosis.status === "none") {
    const { conflict } = diagnosis;
    const view = { position, errors: conflict };
    return { tone: "bad", title: "No solution", text: sentence(conflict.text) + doubt, view };
  }
  if (diagnosis.status !== "several") return undefined;
  const { differences, repair } = diagnosis;
  const remedy = repair ? ` To leave one, ${repair.text}.` : "";
  return {
    tone: "plain",
    title: "Several solutions",
    text: `Two of them differ in ${counted(differences.length, "cell")}.${remedy}${doubt}`,
    view: { position, highlight: { cells: differences } },
    onward: "Hint",
  };
}

export function solutionCards(diagnosis: Diagnosis, { puzzle }: PageBoard): Card[] {
  const card = (title: string, position: Position, onward?: string): Card => {
    const { view } = viewGame(
      puzzle,
      applyAction(puzzle, NEW_GAME, { type: "position", position }),
    );
    // A solution of a few pieces is worth listing; one that fills the board is not.
    const pieces = [...position.keys()].filter((cell) => view.position[cell] !== null);
    const text =
      pieces.length < position.length
        ? `The pieces stand at ${cellList(puzzleInfo(puzzle), pieces)}.`
        : "The board shows it.";
    return { tone: "good", title, text, view, onward };
  };
  switch (diagnosis.status) {
    case "unique":
      return [card("The only solution", diagnosis.solution)];
    case "several":
      return [
        card("One solution", diagnosis.solutions[0], "Show another"),
        card("Another solution", diagnosis.solutions[1], "Show the first"),
      ];
    case "gave-up":
      return diagnosis.solution ? [card("A solution, maybe of several", diagnosis.solution)] : [];
    case "none":
      return [];
  }
}
