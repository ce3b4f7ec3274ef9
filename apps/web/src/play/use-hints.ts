import type { Hint, HintStage, Position } from "@gridwright/core";
import { playTurn } from "@gridwright/core/internal";
import { useLayoutEffect, useState } from "preact/hooks";
import { usePreferences } from "../preferences.ts";
import { run } from "../work/run.ts";
import { useJob } from "../work/use-job.ts";
import { takingHint } from "./moves.ts";
import type { Session } from "./use-game.ts";

export interface HintKeeper {
  /** To be read before the first hint is given. */
  readonly warning?: string;
  /** Records that a hint is given, and returns how many have been. If it fails, none is given. */
  count(position: Position): Promise<number>;
}

interface Telling {
  readonly position: Position;
  readonly hint?: Hint;
  /** How many of its stages have been told; 0 once it is dismissed. */
  readonly told: number;
}

const INVITATIONS: Partial<Record<HintStage["stage"], string>> = {
  look: "Why?",
  why: "Reveal",
  move: "Play it",
};

/** One hint for each position, told stage by stage. */
export function useHints({ saved, table, verdict, solved, update }: Session, keeper: HintKeeper) {
  const { puzzle, position } = table;
  const { errorMarks } = usePreferences().settings;
  const job = useJob();
  const { cancel } = job;
  const [latest, setTelling] = useState<Telling | null>(null);
  const telling = latest?.position === position ? latest : null;
  const stage = telling?.hint?.stages[telling.told - 1];
  // A move makes the hint that is on its way out of date.
  useLayoutEffect(cancel, [position]);

  // Pointing at a rule that the board already shows as broken gives nothing away.
  const isFree = errorMarks && verdict.status === "wrong";
  const warning = isFree || saved.hints > 0 ? undefined : keeper.warning;
  const ask = () =>
    job.start(async (signal) => {
      const hint = await run("hint", [puzzle, position], signal);
      if (!isFree) update({ hints: await keeper.count(position) });
      setTelling({ position, hint, told: 1 });
    });
  const advance = () => {
    if (solved || job.busy) return;
    if (warning && !telling) setTelling({ position, told: 0 });
    else if (!telling?.hint) ask();
    else if (stage?.stage === "move")
      update({ game: playTurn(puzzle, saved.game, takingHint(table, stage)) });
    else setTelling({ ...telling, told: Math.min(telling.told + 1, telling.hint.stages.length) });
  };
  return {
    job,
    stage,
    // The move is told along with its reason.
    text:
      stage?.stage === "move" ? `${telling?.hint?.stages.at(-2)?.text} ${stage.text}` : stage?.text,
    warning: telling && !telling.hint ? warning : undefined,
    invitation: (stage && INVITATIONS[stage.stage]) ?? "Hint",
    advance,
    dismiss: () => setTelling(telling?.hint ? { ...telling, told: 0 } : null),
  };
}

export type Hints = ReturnType<typeof useHints>;
