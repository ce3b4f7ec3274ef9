import { hintPage } from "@gridwright/browser";
import type { Game, GameHint, HintStage } from "@gridwright/core";
import { useLayoutEffect, useState } from "preact/hooks";
import { useJob } from "../work/use-job.ts";

export interface HintSource {
  /** Gives the hint for a game, and counts it. It is called once for each position. */
  askHint(game: Game, signal: AbortSignal): Promise<GameHint>;
  /** Shown before a hint is asked for, with a button to go on. */
  readonly hintWarning?: string;
}

interface OpenHint {
  /** The board that it is about. */
  readonly board: string;
  /** Left out while the warning shows. */
  readonly hint?: GameHint;
  /** The stage on show, or -1 once the hint is closed. */
  readonly index: number;
}

/**
 * One hint for each position, shown stage by stage. `board` is text that changes when the position
 * does: a checkpoint, or a fresh copy of the same game from a server, must not close the hint.
 */
export function useHints(
  game: Game,
  board: string,
  { askHint, hintWarning }: HintSource,
  onTake: (stage: HintStage) => void,
) {
  const job = useJob();
  const { cancel } = job;
  const [latest, setOpenHint] = useState<OpenHint | null>(null);
  const { hint, index = -1 } = latest?.board === board ? latest : {};
  const stage = hint?.stages[index];
  const page = hint && stage && hintPage(hint, index);
  // A move makes the hint that is on its way out of date, and closes the one on show.
  useLayoutEffect(() => {
    cancel();
    setOpenHint((old) => old && { ...old, index: -1 });
  }, [board, cancel]);

  const turnTo = (next: number) => setOpenHint({ board, hint, index: next });
  const ask = () =>
    job.start(async (signal) => {
      const given = await askHint(game, signal);
      if (!signal.aborted) setOpenHint({ board, hint: given, index: 0 });
    });
  const advance = () => {
    if (job.busy) return;
    if (!hint) hintWarning ? turnTo(0) : ask();
    else if (index < hint.stages.length - 1) turnTo(index + 1);
    else if (stage && page?.onward) onTake(stage);
    else turnTo(-1);
  };
  return {
    job,
    stage,
    page,
    technique: stage && stage.stage !== "look" ? hint?.technique : undefined,
    warning: !hint && index === 0 ? hintWarning : undefined,
    ask,
    advance,
    back: index > 0 ? () => turnTo(index - 1) : undefined,
    close: () => turnTo(-1),
  };
}

export type Hints = ReturnType<typeof useHints>;
