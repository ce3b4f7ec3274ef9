import type { Position, Puzzle } from "@gridwright/core";
import { counted, sentence, validated } from "@gridwright/core/internal";
import type { SceneView } from "@gridwright/render/internal";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { Button } from "../ui/buttons.tsx";
import { Notice, Progress } from "../ui/notice.tsx";
import { type ResultOf, run } from "../work/run.ts";
import { pause, useJob } from "../work/use-job.ts";

const SETTLING_MS = 150;

function flawIn(puzzle: Puzzle): string | undefined {
  try {
    validated(puzzle);
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** What the solver makes of the board, worked out again after every edit. */
export function useAssessment(puzzle: Puzzle) {
  const flaw = useMemo(() => flawIn(puzzle), [puzzle]);
  const [latest, setLatest] = useState<(ResultOf<"assess"> & { puzzle: Puzzle }) | null>(null);
  const job = useJob();
  const { start, cancel } = job;
  useLayoutEffect(() => {
    if (flaw) return cancel();
    start(async (signal) => {
      await pause(SETTLING_MS, signal);
      setLatest({ puzzle, ...(await run("assess", [puzzle], signal)) });
    });
  }, [puzzle, flaw, start, cancel]);
  const found = latest?.puzzle === puzzle ? latest : null;
  const errors = found?.diagnosis.status === "none" ? found.diagnosis.conflict : undefined;
  return { flaw, job, found, errors };
}

interface StatusProps {
  readonly assessment: ReturnType<typeof useAssessment>;
  onShow(view: SceneView, message: string): void;
  onRepair(puzzle: Puzzle): void;
}

export function Status({ assessment: { flaw, job, found }, onShow, onRepair }: StatusProps) {
  const [compared, setCompared] = useState(0);
  if (flaw) return <Notice title="Not a puzzle yet">{flaw}</Notice>;
  if (!found)
    return job.busy || job.problem ? (
      <Progress job={job} doing="Checking" />
    ) : (
      <Notice title="Not checked" />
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
    const position: Position = solutions[compared];
    onShow(
      { position, highlight: { cells: differences } },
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
    <Notice tone="hint" title="Several solutions" actions={actions}>
      Two of them differ in {counted(differences.length, "cell")}.{" "}
      {repair && `To leave one, ${repair.text}.`}
    </Notice>
  );
}
