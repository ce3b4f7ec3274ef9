import type { Explanation, Puzzle } from "@gridwright/core";
import { kindOf, positionAfter } from "@gridwright/core/internal";
import type { SceneView } from "@gridwright/render/internal";
import { Notice } from "../ui/notice.tsx";

/** An explanation, open at one step. One place past its last step is the board as it ends. */
export interface Lesson extends Explanation {
  readonly at: number;
}

export function lessonView(puzzle: Puzzle, { steps, at }: Lesson): SceneView {
  const position = positionAfter(puzzle, steps.slice(0, at));
  const step = steps[at];
  return step
    ? { position, highlight: step, places: step.places, rulesOut: step.rulesOut }
    : { position };
}

export function LessonText({
  puzzle,
  lesson: { steps, at, difficulty },
}: {
  puzzle: Puzzle;
  lesson: Lesson;
}) {
  const step = steps[at];
  if (!step) {
    return difficulty ? (
      <Notice tone="good" title="Solved by reasoning alone" />
    ) : (
      <Notice title="Reasoning goes no further">No known technique makes a move from here.</Notice>
    );
  }
  const technique = kindOf(puzzle).reasoner.ladder.techniques.find(
    ({ name }) => name === step.technique,
  );
  const chain = step.chain && (
    <ol class="chain">
      {step.chain.map(({ text }) => (
        <li key={text}>{text}</li>
      ))}
    </ol>
  );
  return (
    <Notice
      tone="hint"
      title={`Step ${at + 1} of ${steps.length}: ${technique?.title ?? step.technique}`}
      askedFor
      actions={chain}
    >
      {step.text}
    </Notice>
  );
}
