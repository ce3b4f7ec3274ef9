import { check, type HintStage, type Position } from "@gridwright/core";
import { withAutomaticCrosses } from "@gridwright/core/internal";
import type { Bot } from "../bot.ts";
import type { Preferences } from "../storage/players.ts";
import { followHint } from "./moves.ts";
import { type Play, positionIn } from "./play.ts";
import type { Session } from "./sessions.ts";

const LABEL_FOR_STAGE: Partial<Record<HintStage["stage"], string>> = { why: "Why?", move: "Move" };

/** The board as the player sees it. */
export function shownPosition({ board, play }: Session, preferences: Preferences): Position {
  const position = positionIn(board.puzzle, play);
  return preferences.automaticCrosses ? withAutomaticCrosses(board.puzzle, position) : position;
}

export function toldStages({ hint }: Play): readonly HintStage[] {
  return hint?.stages.slice(0, hint.told) ?? [];
}

/** The label of a button that leads to `stage`. */
export function labelFor(stage: HintStage): string {
  return LABEL_FOR_STAGE[stage.stage] ?? "Hint";
}

/** What the Hint button will do next. */
export function hintLabel(play: Play): string {
  const next = play.hint?.stages[play.hint.told];
  if (next) return labelFor(next);
  return toldStages(play).at(-1)?.stage === "move" ? "Do it" : "Hint";
}

function nextStage(session: Session, hint: NonNullable<Play["hint"]>): Session {
  const { board, play } = session;
  const { stages, told } = hint;
  if (told < stages.length)
    return { ...session, play: { ...play, hint: { stages, told: told + 1 } } };
  const last = stages[told - 1];
  if (last.stage !== "move") return session;
  return { ...session, play: followHint(board.puzzle, play, last) };
}

/** One press of Hint. All the stages for one position count as one hint. */
export async function pressHint(
  { workers }: Bot,
  session: Session,
  { preferences, confirmed }: { preferences: Preferences; confirmed: boolean },
): Promise<Session> {
  const { board, play, number, hints, helped } = session;
  if (play.hint) return nextStage(session, play.hint);
  const position = shownPosition(session, preferences);
  // Pointing at a rule that the board already shows as broken gives nothing away.
  const isFree =
    preferences.errorMarks &&
    check(board.puzzle, positionIn(board.puzzle, play)).status === "wrong";
  const endsUnaidedRun = !isFree && number !== null && hints === 0 && !helped;
  if (endsUnaidedRun && !confirmed) return { ...session, play: { ...play, asking: "hint" } };
  const { stages } = await workers.quick.run("hint", [board.puzzle, position]);
  return {
    ...session,
    hints: isFree ? hints : hints + 1,
    play: { ...play, hint: { stages, told: 1 } },
  };
}
