// How a hint is told, one stage at a time.
import type { Hint } from "@gridwright/core";

export interface HintPage {
  readonly tone: "hint" | "good" | "bad" | "plain";
  readonly title: string;
  readonly text: string;
  /** The name of the button that leads on: to the next stage or, from the last, to its edits. */
  readonly onward?: string;
}

const ENDINGS: Record<Exclude<Hint["status"], "step">, Pick<HintPage, "tone" | "title">> = {
  mistake: { tone: "bad", title: "A mistake" },
  solved: { tone: "good", title: "Well done" },
  stuck: { tone: "plain", title: "No hint" },
  unsolvable: { tone: "bad", title: "No solution" },
  "gave-up": { tone: "plain", title: "Gave up" },
};

export function hintPage({ status, stages }: Hint, index: number): HintPage {
  const { stage, text, places, takeBack } = stages[index];
  if (status !== "step")
    return { ...ENDINGS[status], text, onward: takeBack?.length ? "Take back" : undefined };
  if (stage === "look") return { tone: "hint", title: "Where", text, onward: "Why?" };
  const reasons = stages.filter((each) => each.stage === "why");
  if (stage === "why") {
    const count = reasons.indexOf(stages[index]) + 1;
    const title = reasons.length > 1 ? `What if, ${count} of ${reasons.length}` : "Why";
    return { tone: "hint", title, text, onward: count < reasons.length ? "Next" : "Reveal" };
  }
  // The move is the heading, so that it is never below the fold, and its one reason follows.
  const reason = reasons.length === 1 ? reasons[0].text : "";
  return { tone: "hint", title: text, text: reason, onward: places.length ? "Play it" : "Mark it" };
}
