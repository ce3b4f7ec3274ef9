import { setTimeout as sleep } from "node:timers/promises";
import {
  check,
  describePuzzle,
  type Position,
  type Puzzle,
  PuzzleError,
  writePosition,
} from "@gridwright/core";
import { counted } from "@gridwright/core/internal";
import { releasedBoard } from "../daily/days.ts";
import { boardName, dailyNamed } from "../daily/kinds.ts";
import { customId, modal } from "../discord/components.ts";
import { type ActionCall, type Actions, typedInto } from "../discord/handler.ts";
import type { Board } from "../storage/boards.ts";
import { findDailyGame } from "../storage/games.ts";
import { preferencesOf } from "../storage/players.ts";
import { SECOND } from "../time.ts";
import { brokenRules, excuseFor, lines } from "../views/text.ts";
import { boardMessage } from "./board-message.ts";
import { newPlay, type Play, positionIn } from "./play.ts";
import { loadSession, openDaily, rankHereToo, type Session, withPosition } from "./sessions.ts";
import { changeOwn, ownSession } from "./taps.ts";

const FIELD = "answer";

function howToType(puzzle: Puzzle): string {
  const { input, values } = describePuzzle(puzzle);
  if (input === "mark")
    return "Give each row's column, like 2 4 1 3, or only moves, like r1c2 r2c4.";
  const named = values.filter(({ value, name }) => name !== String(value));
  const key = named.map(({ value, name }) => `${value} is a ${name}`).join(", ");
  return `Fill in the dots${key && ` (${key})`}, or give only moves, like r1c2=1 r2c4=1.`;
}

function typingModal(id: string, board: Board, play: Play) {
  const { puzzle } = board;
  return modal(id, boardName(board), {
    id: FIELD,
    label: "Your answer, whole or in part",
    description: howToType(puzzle),
    value: play.draft ?? writePosition(puzzle, positionIn(puzzle, play)),
  });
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
  if (typed instanceof PuzzleError) return `❓ I could not read that. ${excuseFor(typed)}`;
  const verdict = check(puzzle, typed);
  if (verdict.status === "solved") return undefined;
  if (verdict.status === "wrong") return lines("❌ **Not yet.**", ...brokenRules(verdict));
  return `No rule is broken so far, with ${counted(verdict.remaining, "move")} to make.`;
}

/** Playing an answer that contradicts a given would silently mend it. */
function changesGiven(puzzle: Puzzle, typed: Position): boolean {
  return check(puzzle, typed).violations.some(({ rule }) => rule === "given");
}

/** `judge`: whether to name broken rules even to a player who has switched error marks off. */
async function enterTyped(call: ActionCall, before: Session, judge: boolean): Promise<void> {
  const { puzzle } = before.board;
  const text = typedInto(call, FIELD);
  const typed = await readTyped(call, before);
  const isPlayable = !(typed instanceof PuzzleError) && !changesGiven(puzzle, typed);
  const session = await changeOwn(call, before.id, (latest) =>
    isPlayable ? withPosition(latest, typed) : { ...latest, play: { ...latest.play, draft: text } },
  );
  const wasSolved = before.solvedAt !== null;
  const notice = lines(
    (judge || !isPlayable) && verdictOn(puzzle, typed),
    wasSolved && "You had already solved this board, and that result stands.",
    !wasSolved && !isPlayable && "Your text is kept: press **Type** to mend it.",
  );
  const preferences = await preferencesOf(call.bot.db, call.player.id);
  await call.reply.send(await boardMessage(call, session, preferences, notice));
}

export const TYPING_ACTIONS: Actions = {
  type: {
    answer: "modal",
    weight: "tap",
    async run(call, [gameId]) {
      // The modal should show the taps before it, but it cannot be deferred for them.
      await Promise.race([
        call.bot.queues.idle(call.player.id),
        sleep(SECOND, null, { ref: false }),
      ]);
      const { board, play, revision } = await ownSession(call, gameId);
      // A new id each time, lest a client restore what was in the modal when it was last closed.
      await call.reply.openModal(typingModal(customId("typed", gameId, revision), board, play));
    },
  },
  typed: {
    answer: "update",
    run: (call, [gameId]) =>
      call.bot.queues.run(call.player.id, async () =>
        enterTyped(call, await ownSession(call, gameId), false),
      ),
  },
  submit: {
    answer: "modal",
    async run({ bot, reply, player, serverId }, [kind, number, shownAt]) {
      const board = await releasedBoard(bot, serverId, dailyNamed(kind, number));
      const game = await findDailyGame(bot.db, player.id, board);
      const play = game ? (await loadSession(bot, game.id)).play : newPlay(board.puzzle);
      await reply.openModal(typingModal(customId("submitted", kind, number, shownAt), board, play));
    },
  },
  submitted: {
    answer: "private",
    run: (call, [kind, number, shownAt]) =>
      call.bot.queues.run(call.player.id, async () => {
        const { bot, player, serverId } = call;
        const board = await releasedBoard(bot, serverId, dailyNamed(kind, number));
        // Someone who never pressed Play is timed from when the board was shown.
        const since = Math.min(Number(shownAt) || bot.now(), bot.now());
        const session = await openDaily(bot, player, board, since);
        await rankHereToo(bot, serverId, session);
        await enterTyped(call, session, true);
      }),
  },
};
