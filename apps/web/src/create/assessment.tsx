import { grouped } from "@gridwright/browser";
import { counted, type Puzzle, sentence, validated } from "@gridwright/core";
import type { View } from "@gridwright/render";
import { useCallback, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Draft } from "../storage/drafts.ts";
import { Button } from "../ui/buttons.tsx";
import { Notice, Progress } from "../ui/notice.tsx";
import { type ResultOf, run } from "../work/run.ts";
import { pause, useJob } from "../work/use-job.ts";

const DEBOUNCE_MS = 150;

type Assessed = ResultOf<"assess"> & Pick<Draft, "key" | "puzzle">;

function validationError(puzzle: Puzzle): string | undefined {
  try {
    validated(puzzle);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** "No solution", "37 solutions", "1,000+ solutions". Nothing, if the search gave up. */
function tally({ diagnosis: { status }, several }: Assessed): string | undefined {
  if (several) return `${grouped(several.count)}${several.isExact ? "" : "+"} solutions`;
  return { none: "no solution", unique: "1 solution" }[status as string];
}

/** What the solver makes of the board, worked out again after every edit. */
export function useAssessment({ key, puzzle }: Draft) {
  const flaw = useMemo(() => validationError(puzzle), [puzzle]);
  const [[latest, earlier], setAssessed] = useState<Assessed[]>([]);
  const job = useJob();
  const { start, cancel } = job;
  const check = useCallback(() => {
    if (flaw) return cancel();
    start(async (signal) => {
      await pause(DEBOUNCE_MS, signal);
      const assessed = { key, puzzle, ...(await run("assess", [puzzle], signal)) };
      setAssessed(([last]) => (last?.key === key ? [assessed, last] : [assessed]));
    });
  }, [key, puzzle, flaw, start, cancel]);
  useLayoutEffect(check, [check]);
  const found = latest?.puzzle === puzzle ? latest : undefined;
  const marks = useMemo<View>(() => {
    if (found?.diagnosis.status !== "none") return {};
    const { conflict } = found.diagnosis;
    const { suspects = [] } = conflict;
    return suspects.length > 0
      ? { errors: { cells: suspects }, highlight: conflict }
      : { errors: conflict };
  }, [found]);
  const before = earlier && tally(earlier);
  return { flaw, job, check, found, marks, count: found && tally(found), before };
}

interface StatusProps {
  readonly assessment: ReturnType<typeof useAssessment>;
  onShow(view: View, message: string): void;
  onRepair(puzzle: Puzzle): void;
}

export function Status({ assessment, onShow, onRepair }: StatusProps) {
  const { flaw, job, check, found, count, before } = assessment;
  const [compared, setCompared] = useState(0);
  if (flaw) return <Notice title="Not a puzzle yet">{flaw}</Notice>;
  if (!found)
    return job.busy || job.problem ? (
      <Progress job={job} doing="Checking" />
    ) : (
      <Notice title="Not checked" actions={<Button onClick={check}>Check again</Button>} />
    );
  const { diagnosis, difficulty } = found;
  if (diagnosis.status === "unique") {
    const grading = difficulty
      ? `Graded ${difficulty}: it can be solved without guessing.`
      : "No known technique finishes it, so it has no grade.";
    return (
      <Notice tone="good" title="A unique solution">
        {grading}
      </Notice>
    );
  }
  if (diagnosis.status === "none")
    return (
      <Notice tone="bad" title="No solution">
        {sentence(diagnosis.conflict.text)}
      </Notice>
    );
  if (diagnosis.status === "gave-up") {
    return (
      <Notice title="Gave up">
        {diagnosis.solution
          ? "There is a solution, but the search for a second is too long."
          : "The search is too long to say whether there is a solution."}
      </Notice>
    );
  }
  const { solutions, differences, repair } = diagnosis;
  const compare = () => {
    onShow(
      { position: solutions[compared], highlight: { cells: differences } },
      `Showing the ${compared ? "second" : "first"} of two solutions.`,
    );
    setCompared(1 - compared);
  };
  const actions = (
    <>
      <Button onClick={compare}>Compare two</Button>
      {repair && <Button onClick={() => onRepair(repair.puzzle)}>Make it unique</Button>}
    </>
  );
  return (
    <Notice tone="hint" title={count} actions={actions}>
      {before && before !== count && `Before this edit it had ${before}. `}
      Two of them differ in {counted(differences.length, "cell")}.{" "}
      {repair && `To leave one, ${repair.text}.`}
    </Notice>
  );
}
