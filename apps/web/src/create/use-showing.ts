import type { Puzzle } from "@gridwright/core";
import { draftControls, editDraft } from "@gridwright/core";
import type { View } from "@gridwright/render";
import { useLayoutEffect, useState } from "preact/hooks";
import { type ResultOf, run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import type { OpenExplanation } from "./explanation.tsx";
import type { Drafting } from "./use-draft.ts";

/** What an action shows on one board, and its message. */
interface Showing {
  readonly puzzle: Puzzle;
  readonly message?: string;
  readonly view?: View;
  readonly explanation?: OpenExplanation;
}

/** Browsers round their clocks, so a shorter time cannot be measured. */
function timeTaken(milliseconds: number): string {
  if (milliseconds < 1) return "under 1 ms";
  return milliseconds < 1000
    ? `${Math.round(milliseconds)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
}

function solveMessage({ count, gaveUp, tookMs }: ResultOf<"solve">): string {
  const time = timeTaken(tookMs);
  if (count === 0)
    return gaveUp ? `Gave up after ${time}.` : `Found in ${time} that there is no solution.`;
  if (gaveUp) return `Solved in ${time}, but not shown to be the only solution.`;
  return count > 1 ? `Solved in ${time}. This is one of several solutions.` : `Solved in ${time}.`;
}

/** Solve, Explain, Reset and Clear. An edit takes away whatever they showed. */
export function useShowing({ draft: { puzzle, position }, open }: Drafting) {
  const [latest, setShowing] = useState<Showing | null>(null);
  const job = useJob();
  const { cancel } = job;
  useLayoutEffect(cancel, [puzzle]);
  const show = (shown: Omit<Showing, "puzzle">) => setShowing({ puzzle, ...shown });

  const restart = (outcome: string, make: () => Puzzle) => () => {
    const startedAt = performance.now();
    const made = make();
    const message = `${outcome} in ${timeTaken(performance.now() - startedAt)}.`;
    open(made);
    cancel();
    setShowing({ puzzle: made, message });
  };
  return {
    job,
    showing: latest?.puzzle === puzzle ? latest : null,
    show,
    reset: restart("Reset to the clues", () => puzzle),
    clear: draftControls(puzzle)
      ? restart("Cleared the board", () => editDraft(puzzle, { type: "clear" }).draft)
      : undefined,
    solve: () =>
      job.start(async (signal) => {
        const result = await run("solve", [puzzle], signal);
        show({ message: solveMessage(result), view: { position: result.solution ?? undefined } });
      }),
    explain: () =>
      job.start(async (signal) => {
        const walkthrough = await run("walkthrough", [puzzle, position && { position }], signal);
        show({ explanation: { ...walkthrough, at: 0 } });
      }),
  };
}
