import type { Puzzle } from "@gridwright/core";
import { emptied } from "@gridwright/core/internal";
import type { SceneView } from "@gridwright/render/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import { timeTaken } from "../ui/words.ts";
import { type ResultOf, run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import type { Lesson } from "./lesson.tsx";
import type { Drafting } from "./use-draft.ts";

/** What an action has laid over one board, and has to say about it. */
interface Showing {
  readonly puzzle: Puzzle;
  readonly message?: string;
  readonly view?: SceneView;
  readonly lesson?: Lesson;
}

function solveMessage({ count, gaveUp, tookMs }: ResultOf<"solve">): string {
  const time = timeTaken(tookMs);
  if (count === 0)
    return gaveUp ? `Gave up after ${time}.` : `Found in ${time} that there is no solution.`;
  if (gaveUp) return `Solved in ${time}, but not shown to be the only solution.`;
  return count > 1 ? `Solved in ${time}. This is one of several solutions.` : `Solved in ${time}.`;
}

/** Solve, Explain, Reset and Clear. An edit takes away whatever they showed. */
export function useShowing({ draft: { puzzle }, change }: Drafting) {
  const [latest, setShowing] = useState<Showing | null>(null);
  const job = useJob();
  const { cancel } = job;
  useLayoutEffect(cancel, [puzzle]);
  const show = (shown: Omit<Showing, "puzzle">) => setShowing({ puzzle, ...shown });

  const restart = (outcome: string, make: () => Puzzle) => () => {
    const startedAt = performance.now();
    const made = make();
    change({ puzzle: made });
    cancel();
    setShowing({
      puzzle: made,
      message: `${outcome} in ${timeTaken(performance.now() - startedAt)}.`,
    });
  };
  return {
    job,
    showing: latest?.puzzle === puzzle ? latest : null,
    show,
    reset: restart("Reset to the clues", () => puzzle),
    clear: restart("Cleared the board", () => emptied(puzzle)),
    solve: () =>
      job.start(async (signal) => {
        const result = await run("solve", [puzzle], signal);
        show({ message: solveMessage(result), view: { position: result.solution ?? undefined } });
      }),
    explain: () =>
      job.start(async (signal) =>
        show({ lesson: { ...(await run("explain", [puzzle], signal)), at: 0 } }),
      ),
  };
}
