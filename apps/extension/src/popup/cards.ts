import type { Diagnosis, Hint, HintStage, Position } from "@gridwright/core";
import { cellList, counted, sentence, withAutomaticCrosses } from "@gridwright/core/internal";
import type { View } from "@gridwright/render";
import { stageView } from "@gridwright/render/internal";
import type { Board } from "../board.ts";
import { CROSS, QUEEN } from "../page/sighting.ts";

/** One thing that the popup says, and what its board shows meanwhile. */
export interface Card {
  readonly tone: "hint" | "good" | "bad" | "plain";
  readonly title: string;
  /** A line break starts a paragraph. */
  readonly text: string;
  readonly view?: View;
  /** The name of the button that leads on from here. */
  readonly onward?: string;
}

const HEADINGS: Record<Hint["status"], Pick<Card, "tone" | "title">> = {
  step: { tone: "hint", title: "Hint" },
  mistake: { tone: "bad", title: "A mistake" },
  solved: { tone: "good", title: "Well done" },
  stuck: { tone: "plain", title: "No hint" },
  unsolvable: { tone: "bad", title: "No solution" },
  "gave-up": { tone: "plain", title: "Gave up" },
};

const ONWARD: Partial<Record<HintStage["stage"], string>> = {
  look: "Why?",
  why: "Show move",
  move: "Next hint",
};

export function hintCards({ status, stages }: Hint, { puzzle, position }: Board): Card[] {
  // A reason speaks of the cells that are still open, so those that a queen attacks are crossed out.
  const crossed = withAutomaticCrosses(puzzle, position);
  const isReasoning = ({ stage }: HintStage) => stage === "why" || stage === "move";
  return stages.map((stage, index) => ({
    ...HEADINGS[status],
    text: stage.stage === "move" ? `${stages[index - 1].text}\n${stage.text}` : stage.text,
    view: { position: isReasoning(stage) ? crossed : position, ...stageView(stage) },
    onward: ONWARD[stage.stage],
  }));
}

/** The popup's copy of the position once the card's move is made. The page's is left as it is. */
export function positionAfter({ view = {} }: Card): Position {
  const position = [...(view.position ?? [])];
  for (const { cell } of view.rulesOut ?? []) position[cell] = CROSS;
  for (const { cell, value } of view.places ?? []) position[cell] = value;
  return position;
}

/** What must be said before any hint: that the board has no solution, or several. */
export function diagnosisCard(diagnosis: Diagnosis, { position, source }: Board): Card | undefined {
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

function solutionCard(title: string, position: Position, onward?: string): Card {
  const size = Math.sqrt(position.length);
  const queens = [...position.keys()].filter((cell) => position[cell] === QUEEN);
  const text = `The queens stand at ${cellList({ rows: size, columns: size }, queens)}.`;
  return { tone: "good", title, text, view: { position }, onward };
}

export function solutionCards(diagnosis: Diagnosis): Card[] {
  switch (diagnosis.status) {
    case "unique":
      return [solutionCard("The only solution", diagnosis.solution)];
    case "several":
      return [
        solutionCard("One solution", diagnosis.solutions[0], "Show another"),
        solutionCard("Another solution", diagnosis.solutions[1], "Show the first"),
      ];
    case "gave-up":
      return diagnosis.solution
        ? [solutionCard("A solution, maybe of several", diagnosis.solution)]
        : [];
    case "none":
      return [];
  }
}
