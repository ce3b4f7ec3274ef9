import type { HintStage, Violation } from "@gridwright/core";
import { sentence } from "@gridwright/core/internal";
import { usePreferences } from "../preferences.ts";
import { Notice, Progress } from "../ui/notice.tsx";
import type { Session } from "./use-game.ts";
import type { Hints } from "./use-hints.ts";

const STAGE_TITLES: Record<HintStage["stage"], string> = {
  mistake: "A mistake",
  look: "Hint 1 of 3: where",
  why: "Hint 2 of 3: why",
  move: "Hint 3 of 3: the move",
  note: "Hint",
};

/** The hint in hand, or else the first rule that is broken. */
export function Advice({
  session,
  hints,
  faults,
}: {
  session: Session;
  hints: Hints;
  faults: readonly Violation[];
}) {
  const { errorMarks } = usePreferences().settings;
  const { stage, job } = hints;
  if (job.busy || job.problem) return <Progress job={job} doing="Looking for a hint" />;
  if (hints.warning)
    return (
      <Notice tone="hint" askedFor>
        {hints.warning}
      </Notice>
    );
  if (stage) {
    return (
      <Notice
        tone={stage.stage === "mistake" ? "bad" : "hint"}
        title={STAGE_TITLES[stage.stage]}
        askedFor
      >
        {hints.text}
      </Notice>
    );
  }
  if (faults.length > 0) return <Notice tone="bad">{sentence(faults[0].text)}</Notice>;
  const isFullButWrong = session.verdict.remaining === 0 && !session.solved;
  return isFullButWrong && !errorMarks ? (
    <Notice tone="bad">The board is full, but a rule is broken.</Notice>
  ) : null;
}
