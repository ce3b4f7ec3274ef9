import {
  check,
  controlsOf,
  counted,
  type Position,
  type Puzzle,
  PuzzleError,
  puzzleInfo,
  writePosition,
} from "@gridwright/core";
import { emojiBoard } from "@gridwright/render";
import { ComponentType } from "discord.js";
import { releasedBoard } from "../daily/days.ts";
import { boardName, dailyNamed } from "../daily/kinds.ts";
import { customId, MAX_INPUT, modal } from "../discord/components.ts";
import { type ActionCall, type Actions, typedInto } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import type { Board } from "../storage/boards.ts";
import { findDailyGame } from "../storage/games.ts";
import { firstOnView, noteSighting } from "../storage/sightings.ts";
import { SECOND, within } from "../time.ts";
import { brokenRules, explanationOf, lines } from "../views/text.ts";
import { sendBoard } from "./button-boards.ts";
import { elapsedMs } from "./clock.ts";
import { newPlay, type Play, positionIn } from "./play.ts";
import { loadSession, openDaily, rankHereToo, type Session, withPosition } from "./sessions.ts";
import { changeOwn, inTurn, ownSession } from "./taps.ts";

const FIELD = "answer";

/** Nobody both solves a board and types its answer faster than this. */
const QUICKEST = { toStart: 15 * SECOND, forEachMove: SECOND / 2 };

function typingModal(id: string, board: Board, play: Play) {
  const { puzzle } = board;
  const position = positionIn(puzzle, play);
  const form = modal(id, boardName(board), {
    id: FIELD,
    label: "Your answer, whole or in part",
    description: controlsOf(puzzle).help.typing,
    value: play.draft ?? writePosition(puzzle, position),
  });
  // The form covers the message, and its own grid has no signs, regions or clues.
  const content = emojiBoard(puzzle, { position, maxLength: MAX_INPUT })?.grid;
  const drawn = content ? [{ type: ComponentType.TextDisplay, content } as const] : [];
  return { ...form, components: [...drawn, ...form.components] };
}

/** The form would show the board. */
function unpaused(session: Session): Session {
  if (session.pausedAt === null) return session;
  throw new Refusal("That game is paused. Press **Play**, and resume it first.");
}

async function readTyped(call: ActionCall, { board, play }: Session) {
  const start = positionIn(board.puzzle, play);
  try {
    const text = typedInto(call, FIELD);
    return await call.bot.workers.quick.run("readPosition", [board.puzzle, text, start]);
  } catch (error) {
    if (error instanceof PuzzleError) return error;
    throw error;
  }
}

function verdictOn(puzzle: Puzzle, typed: Position | PuzzleError): string | undefined {
  if (typed instanceof PuzzleError) return `❓ I could not read that. ${explanationOf(typed)}`;
  const verdict = check(puzzle, typed);
  if (verdict.status === "solved") return undefined;
  if (verdict.status === "wrong") return lines("❌ **Not yet.**", ...brokenRules(verdict));
  return `No rule is broken so far, with ${counted(verdict.remaining, "move")} to make.`;
}

/** Playing an answer that contradicts a given would silently mend it. */
function changesGiven(puzzle: Puzzle, typed: Position): boolean {
  return check(puzzle, typed).violations.some(({ rule }) => rule === "given");
}

/**
 * Whoever solved a board from the public post could press Play and type the answer in seconds.
 * So an answer that comes faster than anyone solves has no time, if the board was on view earlier.
 */
async function withTyped({ bot, serverId }: ActionCall, before: Session, typed: Position) {
  const after = withPosition(before, typed);
  const { board, kind, number, userId } = before;
  if (number === null) return after;
  const movesLeft = (position: Position) => check(board.puzzle, position).remaining;
  // All that is filled in counts, or an answer could be typed in parts.
  const moves = movesLeft(puzzleInfo(board.puzzle).givens) - movesLeft(typed);
  const isMostOfIt = moves > movesLeft(typed);
  const leastMs = QUICKEST.toStart + moves * QUICKEST.forEachMove;
  // A move cancels a pause.
  const timeMs = elapsedMs({ ...before, pausedAt: null }, bot.now());
  if (!isMostOfIt || timeMs >= leastMs) return after;
  const shownAt = await firstOnView(bot.db, userId, serverId, { kind, number });
  return bot.now() - shownAt < leastMs ? after : { ...after, timed: 0 as const };
}

/** `judge`: whether to name broken rules even to a player who has switched error marks off. */
async function enterTyped(call: ActionCall, before: Session, judge: boolean) {
  const { puzzle } = before.board;
  const text = typedInto(call, FIELD);
  const typed = await readTyped(call, before);
  const isPlayable = !(typed instanceof PuzzleError) && !changesGiven(puzzle, typed);
  const session = await changeOwn(call, before.id, (latest) =>
    isPlayable
      ? withTyped(call, latest, typed)
      : { ...latest, play: { ...latest.play, draft: text } },
  );
  const wasSolved = before.solvedAt !== null;
  const notice = lines(
    (judge || !isPlayable) && verdictOn(puzzle, typed),
    wasSolved && "You had already solved this board, and that result stands.",
    !wasSolved && !isPlayable && "Your text is kept: press **Type** to mend it.",
  );
  return () => sendBoard(call, session, { notice });
}

export const TYPING_ACTIONS: Actions = {
  type: {
    answer: "modal",
    weight: "tap",
    async run(call, [gameId]) {
      // The modal should show the taps before it, but it cannot be deferred for them.
      await within(SECOND, call.bot.queues.idle(call.player.id), null);
      const { board, play, revision } = unpaused(await ownSession(call, gameId));
      // A new id each time, lest a client restore what was in the modal when it was last closed.
      await call.reply.openModal(typingModal(customId("typed", gameId, revision), board, play));
    },
  },
  typed: {
    answer: "update",
    run: (call, [gameId]) =>
      inTurn(call, async () => enterTyped(call, await ownSession(call, gameId), false)),
  },
  submit: {
    answer: "modal",
    async run({ bot, reply, player, serverId }, [kind, number, shownAt]) {
      const board = await releasedBoard(bot, serverId, dailyNamed(kind, number));
      const game = await findDailyGame(bot.db, player.id, board);
      const play = game ? unpaused(await loadSession(bot, game.id)).play : newPlay(board.puzzle);
      await reply.openModal(typingModal(customId("submitted", kind, number, shownAt), board, play));
      await noteSighting(bot.db, player.id, board, bot.now());
    },
  },
  submitted: {
    answer: "private",
    run: (call, [kind, number, shownAt]) =>
      inTurn(call, async () => {
        const { bot, player, serverId } = call;
        const board = await releasedBoard(bot, serverId, dailyNamed(kind, number));
        // Without Play there is no time, but when the board was shown still decides its day.
        const since = Math.min(Number(shownAt) || bot.now(), bot.now());
        const session = await openDaily(bot, player, board, { since, timed: false });
        await rankHereToo(bot, serverId, session);
        return enterTyped(call, session, true);
      }),
  },
};
