import {
  type Puzzle,
  sentence,
  type Technique,
  type Verdict,
  type Violation,
  withRegionNames,
} from "@gridwright/core";
import { regionNames } from "@gridwright/render";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { Button } from "../ui/buttons.tsx";
import { Notice, Progress } from "../ui/notice.tsx";
import type { Hints } from "./use-hints.ts";

interface AdviceProps {
  readonly puzzle: Puzzle;
  readonly hints: Hints;
  readonly verdict: Verdict;
  readonly faults: readonly Violation[];
  /** What to show when there is no advice. */
  readonly children: ComponentChildren;
  onLesson?(technique: Technique): void;
}

/** The hint in hand, or else the first rule that is broken. */
export function Advice({ puzzle, hints, verdict, faults, children, onLesson }: AdviceProps) {
  const { errorMarks, letters } = usePreferences().settings;
  const names = useMemo(() => regionNames(puzzle, "picture"), [puzzle]);
  const worded = (text: string) => (names && !letters ? withRegionNames(text, names) : text);
  const { job, page, technique, warning } = hints;
  if (job.busy || job.problem) return <Progress job={job} doing="Looking for a hint" />;
  if (warning) {
    const confirm = <Button onClick={hints.ask}>Take a hint</Button>;
    return (
      <Notice tone="hint" actions={confirm} onClose={hints.close}>
        {warning}
      </Notice>
    );
  }
  if (page) {
    const links = (
      <>
        {hints.back && (
          <Button look="link" onClick={hints.back}>
            Back
          </Button>
        )}
        {technique && onLesson && (
          <Button look="link" onClick={() => onLesson(technique)}>
            What is this?
          </Button>
        )}
      </>
    );
    return (
      <Notice tone={page.tone} title={worded(page.title)} onClose={hints.close}>
        {worded(page.text)} {links}
      </Notice>
    );
  }
  if (faults.length > 0) return <Notice tone="bad">{worded(sentence(faults[0].text))}</Notice>;
  if (verdict.status === "wrong" && verdict.remaining === 0 && !errorMarks)
    return <Notice tone="bad">The board is full, but a rule is broken.</Notice>;
  return children;
}
