import { releasedBoard } from "../daily/days.ts";
import { dailyNamed } from "../daily/kinds.ts";
import { customId } from "../discord/components.ts";
import { type Action, type Actions, type Call, typedInto } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { showBoard } from "../play/open.ts";
import { canBeSpoilt, markHelped } from "../play/sessions.ts";
import { ownSession } from "../play/taps.ts";
import { findDailyGame } from "../storage/games.ts";
import { hintMessage, nextHintMessage, stepMessage } from "./lessons.ts";
import { findLiveDaily } from "./live-daily.ts";
import { type Audience, pasteModal, problemMessage, spoilerWarning } from "./messages.ts";
import {
  type BoardPaste,
  holdsBoard,
  loadPaste,
  pasteOf,
  readPaste,
  type Source,
} from "./pastes.ts";
import { gameOfPaste } from "./practice.ts";
import { mapMessage, solutionMessage } from "./solution.ts";

/** What to show of a pasted board. `page` is `hint`, `next` (the hint after it), `step`, or else the solution. */
interface Showing {
  readonly page: string;
  readonly index?: number;
  readonly audience?: Audience;
  /** The person has agreed to count as helped, should it be a live daily. */
  readonly confirmed?: boolean;
}

function audienceNamed(name: string): Audience {
  return name === "public" ? name : "private";
}

function render(call: Call, paste: BoardPaste, { page, index = 0, audience = "private" }: Showing) {
  const { bot } = call;
  if (page === "next") return nextHintMessage(call, paste);
  if (page === "hint") return hintMessage(bot, paste, index);
  if (page === "step") return stepMessage(bot, paste, index);
  return solutionMessage(bot, paste, audience);
}

/** The only way to any help with a pasted board, so none gets past the guard on live dailies. */
export async function show(call: Call, paste: BoardPaste, showing: Showing): Promise<void> {
  const { bot, reply, player } = call;
  const daily = await findLiveDaily(call, paste.reading.puzzle);
  if (!daily) return reply.send(await render(call, paste, showing));

  if (canBeSpoilt(await findDailyGame(bot.db, player.id, daily))) {
    const confirmId = customId("reveal", paste.id, showing.page, showing.index ?? 0);
    if (!showing.confirmed) return reply.sendPrivately(spoilerWarning(daily, confirmId));
    await markHelped(bot, player, daily);
  }
  const message = await render(call, paste, { ...showing, audience: "private" });
  await (showing.audience === "public" ? reply.sendPrivately(message) : reply.send(message));
}

export async function solveSource(call: Call, source: Source, audience: Audience): Promise<void> {
  call.reply.setTarget(audience);
  const { paste, problem, map } = await readPaste(call, source);
  const { reading } = paste;
  if (problem)
    await call.reply.sendPrivately(await problemMessage(call.bot, paste, problem, audience));
  else if (holdsBoard(paste)) await show(call, paste, { page: "solution", audience });
  else if (reading && map) await call.reply.send(mapMessage(paste, reading, map, audience));
}

async function loadBoard(call: Call, id: string): Promise<BoardPaste> {
  const paste = await loadPaste(call, id);
  if (holdsBoard(paste)) return paste;
  throw new Refusal("There is no board in that to show.");
}

function showing(answer: Action["answer"], confirmed = false): Action {
  return {
    answer,
    weight: "search",
    async run(call, [id, page, index]) {
      await show(call, await loadBoard(call, id), {
        page,
        index: Math.max(Math.trunc(Number(index)) || 0, 0),
        confirmed,
      });
    },
  };
}

export const SOLVE_ACTIONS: Actions = {
  show: showing("private"),
  turn: showing("update"),
  reveal: showing("update", true),
  "play-paste": {
    answer: "private",
    weight: "search",
    run: (call, [id]) => showBoard(call, async () => gameOfPaste(call, await loadBoard(call, id))),
  },
  pasted: {
    answer: "private",
    weight: "search",
    run(call, [audience]) {
      const source = { grid: typedInto(call, "grid"), answer: typedInto(call, "answer") };
      return solveSource(call, source, audienceNamed(audience));
    },
  },
  edit: {
    answer: "modal",
    run: async (call, [id, audience]) =>
      call.reply.openModal(pasteModal(audienceNamed(audience), await loadPaste(call, id))),
  },
  "read-as": {
    answer: "private",
    weight: "search",
    async run(call, [id, audience, index]) {
      call.reply.setTarget(audienceNamed(audience));
      const { grid, answer, choices } = await loadPaste(call, id);
      const options = choices.at(Number(index))?.options;
      await solveSource(call, { grid, answer, options }, audienceNamed(audience));
    },
  },
  "explain-game": {
    answer: "private",
    weight: "search",
    async run(call, [gameId]) {
      const { board } = await ownSession(call, gameId);
      await show(call, await pasteOf(call, board.puzzle), { page: "step" });
    },
  },
  "explain-daily": {
    answer: "private",
    weight: "search",
    async run(call, [kind, number]) {
      const board = await releasedBoard(call.bot, call.serverId, dailyNamed(kind, number));
      await show(call, await pasteOf(call, board.puzzle), { page: "step" });
    },
  },
};
