import type { Puzzle, Walkthrough } from "@gridwright/core";
import { stageView, type View } from "@gridwright/render";
import { addressOfLesson } from "../route.ts";
import { Notice } from "../ui/notice.tsx";

/** An explanation, open at one page. Its last page says how the reasoning ends. */
export interface OpenExplanation extends Walkthrough {
  readonly at: number;
}

const ENDINGS = {
  solved: { tone: "good", title: "Solved by reasoning alone" },
  stuck: { tone: "plain", title: "Reasoning goes no further" },
  contradiction: { tone: "bad", title: "A contradiction" },
} as const;

export function explanationView({ pages, at }: OpenExplanation): View {
  return { position: pages[at].position, ...stageView(pages[at]) };
}

export function ExplanationText(props: { puzzle: Puzzle; explanation: OpenExplanation }) {
  const { pages, at, status } = props.explanation;
  const { text, technique } = pages[at];
  if (at === pages.length - 1) return <Notice {...ENDINGS[status]}>{text}</Notice>;
  const count = `Step ${at + 1} of ${pages.length - 1}`;
  return (
    <Notice tone="hint" title={technique ? `${count}: ${technique.title}` : count} askedFor>
      {text}{" "}
      {technique && (
        <a href={addressOfLesson({ puzzle: props.puzzle }, technique)}>What is this?</a>
      )}
    </Notice>
  );
}
