import type { DailyEntry, Finish, GameSnapshot, Race, Today } from "@gridwright/browser/live";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import type { Bot } from "../bot.ts";
import { finishSummary } from "../club/finish.ts";
import { todaysBoards } from "../club/today.ts";
import { makeBoard } from "../daily/boards.ts";
import { recipeOf, sizeAndGrade } from "../daily/kinds.ts";
import { hasTime } from "../daily/points.ts";
import { canPause, elapsedMs } from "../play/clock.ts";
import { isUnaidedDaily } from "../play/hints.ts";
import { type Session, sessionName } from "../play/sessions.ts";
import { currentRace } from "../race/races.ts";
import type { RaceState } from "../race/state.ts";
import type { Board } from "../storage/boards.ts";
import { shareMessage } from "../views/share.ts";
import { aidUsed, dotted } from "../views/text.ts";
import type { Member } from "./links.ts";

// What pages are sent. Each field is named here, so that no solution can slip in.

const samples = new Map<RecipeName, Promise<Board>>();

async function sampleOf({ workers }: Bot, kind: RecipeName): Promise<DailyEntry["sample"]> {
  const request = { kind, size: OFFERS[kind].practiceSizes[0], seed: "sample" };
  const sample = samples.get(kind) ?? makeBoard(workers.quick, request);
  samples.set(kind, sample);
  sample.catch(() => samples.delete(kind));
  const { puzzle, solution } = await sample;
  return { puzzle, position: solution };
}

async function finishOf(bot: Bot, serverId: string | null, session: Session): Promise<Finish> {
  const { elapsedMs, lines, next, streak } = await finishSummary(bot, serverId, session);
  const solve = { ...session, timeMs: elapsedMs, difficulty: session.board.difficulty };
  const { content } = shareMessage({ id: session.userId, name: "" }, [solve], streak?.current ?? 0);
  return {
    elapsedMs,
    lines: [
      dotted(aidUsed(session), session.ranked === 0 && !session.raceId && "unranked"),
      ...lines,
    ],
    // The player posts it, so the line with their name is left out.
    shareText: content.slice(content.indexOf("\n") + 1),
    next: next && { title: next.title, target: { kind: next.kind, number: next.number } },
  };
}

export async function snapshotOf(
  bot: Bot,
  serverId: string | null,
  session: Session,
): Promise<GameSnapshot> {
  const { id, revision, board, play, hints, raceId, pausedAt, solvedAt } = session;
  return {
    id,
    revision,
    title: sessionName(session),
    detail: board.difficulty,
    board: pausedAt === null ? { puzzle: board.puzzle, game: play.game } : null,
    stored: play.stored,
    elapsedMs: hasTime(session) ? elapsedMs(session, bot.now()) : null,
    canPause: canPause(session),
    hints,
    isUnaided: isUnaidedDaily(session),
    raceId,
    finish: solvedAt === null ? null : await finishOf(bot, serverId, session),
  };
}

export function raceOf({ now }: Bot, state: RaceState): Race {
  const { id, title, phase, startsAt, racers } = state;
  const startsInMs = Math.max((startsAt ?? 0) - now(), 0);
  return { id, title, detail: sizeAndGrade(state), phase, startsInMs, racers };
}

export async function todayOf(bot: Bot, { player, serverId, channelId }: Member): Promise<Today> {
  const { streak, nextDayAt, boards } = await todaysBoards(bot, serverId, player.id);
  const race = serverId && (await currentRace(bot, { serverId, channelId }, player.id));
  const entries = boards.map(async (board) => ({
    target: { kind: board.kind, number: board.number },
    title: board.title,
    detail: sizeAndGrade(board),
    isPosted: board.posted,
    state: board.state,
    elapsedMs: board.elapsedMs,
    sample: await sampleOf(bot, recipeOf(board.kind)),
  }));
  return {
    streak: streak.current,
    nextDayInMs: nextDayAt - bot.now(),
    boards: await Promise.all(entries),
    race: race ? raceOf(bot, race) : null,
  };
}
