import {
  type Cell,
  check,
  type GameHint,
  gameState,
  type HintStage,
  type Puzzle,
  puzzleInfo,
  viewGame,
} from "@gridwright/core";
import type { Bot } from "../bot.ts";
import type { Preferences } from "../storage/players.ts";
import { withGesture } from "./moves.ts";
import { type OpenHint, type Play, positionIn } from "./play.ts";
import type { Session } from "./sessions.ts";

const LABEL_FOR_STAGE: Partial<Record<HintStage["stage"], string>> = { why: "Why?", move: "Move" };

export function isUnaidedDaily({ number, hints, helped }: Session): boolean {
  return number !== null && hints === 0 && !helped;
}

/** Pointing at a rule that the board already shows as broken gives nothing away. */
function isFree({ board: { puzzle }, play }: Session, { errorMarks }: Preferences): boolean {
  return errorMarks && check(puzzle, positionIn(puzzle, play)).status === "wrong";
}

/** The cells that have changed since the board last kept every rule. */
function changedSinceSound(puzzle: Puzzle, play: Play): Cell[] {
  const now = positionIn(puzzle, play);
  let [earlier, played] = [now, play.game.played];
  while (played > 0 && check(puzzle, earlier).status === "wrong") {
    earlier = gameState(puzzle, { ...play.game, played: --played }).position;
  }
  return [...now.keys()].filter((cell) => now[cell] !== earlier[cell]);
}

/** The player's cells in a broken rule, or their latest moves where that mends nothing, as on a path. */
function cellsToTakeBack(puzzle: Puzzle, play: Play, stage: HintStage): Cell[] {
  const [{ givens }, position] = [puzzleInfo(puzzle), positionIn(puzzle, play)];
  const takeBack = stage.cells.filter((cell) => position[cell] !== givens[cell]);
  const after = withGesture(puzzle, play, { type: "hint", stage: { ...stage, takeBack } });
  const faultsIn = (each: Play) => check(puzzle, positionIn(puzzle, each)).violations.length;
  return faultsIn(after) < faultsIn(play) ? takeBack : changedSinceSound(puzzle, play);
}

/** Taking back only the wrong cells would tell which are right, so a free hint chooses its own. */
function withoutSolution(hint: GameHint, { board: { puzzle }, play }: Session): GameHint {
  const stages = hint.stages.map((stage) => ({
    ...stage,
    takeBack: cellsToTakeBack(puzzle, play, stage),
  }));
  return { ...hint, stages, run: null };
}

/**
 * The next deduction from the board as the player sees it, and the game with that hint counted.
 * All the hints that lead to one placement count as one, on whichever screens they are opened.
 */
export async function takeHint(
  { workers }: Bot,
  session: Session,
  preferences: Preferences,
): Promise<{ hint: GameHint; session: Session }> {
  const { board, play, hints } = session;
  const { automaticCrosses } = preferences;
  const { state, view } = viewGame(board.puzzle, play.game, { automaticCrosses });
  const progress = { position: view.position, ruledOut: state.ruledOut };
  const hint = await workers.quick.run("nextHint", [board.puzzle, progress]);
  if (isFree(session, preferences)) return { hint: withoutSolution(hint, session), session };
  const { run } = hint;
  if (run === null || play.runs.includes(run)) return { hint, session };
  const counted = { ...play, runs: [...play.runs, run] };
  return { hint, session: { ...session, hints: hints + 1, play: counted } };
}

/** The stage that the button board shows. */
export function shownStage({ hint }: Play): HintStage | undefined {
  return hint?.stages[hint.told - 1];
}

/** The label of a button that leads to `stage` from the one that is `shown`. */
export function labelFor(stage: HintStage, shown?: HintStage): string {
  if (stage.stage === shown?.stage) return "Then?";
  return LABEL_FOR_STAGE[stage.stage] ?? "Hint";
}

/** What the Hint button will do next. */
export function hintLabel(play: Play): string {
  const [shown, next] = [shownStage(play), play.hint?.stages[play.hint.told]];
  if (next) return labelFor(next, shown);
  if (shown?.takeBack?.length) return "Take it back";
  return shown?.stage === "move" ? "Do it" : "Hint";
}

function nextStage(session: Session, hint: OpenHint): Session {
  const { board, play } = session;
  const { stages, told } = hint;
  if (told < stages.length)
    return { ...session, play: { ...play, hint: { ...hint, told: told + 1 } } };
  const followed = withGesture(board.puzzle, play, { type: "hint", stage: stages[told - 1] });
  return { ...session, play: { ...followed, hint: null } };
}

/** Whether the Hint button must ask first. */
export function endsUnaidedRun(session: Session, preferences: Preferences): boolean {
  return !session.play.hint && isUnaidedDaily(session) && !isFree(session, preferences);
}

/** One press of Hint: it opens a hint, tells its next stage, or makes its move. */
export async function pressHint(bot: Bot, before: Session, preferences: Preferences) {
  if (before.play.hint) return nextStage(before, before.play.hint);
  const { hint, session } = await takeHint(bot, before, preferences);
  const opened = { stages: hint.stages, told: 1, technique: hint.technique?.name };
  return { ...session, play: { ...session.play, hint: opened } };
}
