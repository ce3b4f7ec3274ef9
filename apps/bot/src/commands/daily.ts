import { OFFERS } from "@gridwright/generator";
import { isLiveAnywhere, releasedBoard, todayIn } from "../daily/days.ts";
import { dailyNamed, KIND_NAMES, kindNamed } from "../daily/kinds.ts";
import { customId } from "../discord/components.ts";
import type { Actions, Command } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { boardMessage } from "../play/board-message.ts";
import { shareText } from "../play/finish.ts";
import { canBeSpoilt, markHelped, openDaily, rankHereToo } from "../play/sessions.ts";
import { ownSession } from "../play/taps.ts";
import { spoilerWarning } from "../solve/messages.ts";
import { findDailyGame } from "../storage/games.ts";
import { preferencesOf } from "../storage/players.ts";
import { answerMessage, dailyMessage } from "../views/daily.ts";
import { lines, playerName } from "../views/text.ts";
import { playerCommand } from "./builders.ts";

const NOW_HELPED = "It is still live in some places, so you now count as helped on it.";

function definition() {
  const command = playerCommand("daily", "Today's puzzle");
  for (const kind of KIND_NAMES) {
    command.addSubcommand((subcommand) =>
      subcommand
        .setName(kind)
        .setDescription(`Today's ${OFFERS[kind].title}`)
        .addIntegerOption((option) =>
          option.setName("number").setDescription("An earlier puzzle, unranked").setMinValue(1),
        )
        .addBooleanOption((option) =>
          option.setName("public").setDescription("Show it to the whole channel"),
        ),
    );
  }
  return command.toJSON();
}

export const daily: Command = {
  data: definition(),
  async run({ bot, reply, serverId, interaction: { options } }) {
    if (options.getBoolean("public")) reply.aim("public");
    const today = await todayIn(bot, serverId);
    const kind = kindNamed(options.getSubcommand());
    const number = options.getInteger("number") ?? today;
    const board = await releasedBoard(bot, serverId, { kind, number });
    await reply.send(await dailyMessage(bot, board, today));
  },
};

export const DAILY_ACTIONS: Actions = {
  play: {
    answer: "private",
    async run(call, [kind, number]) {
      const { bot, reply, player, serverId } = call;
      const board = await releasedBoard(bot, serverId, dailyNamed(kind, number));
      const session = await openDaily(bot, player, board);
      await rankHereToo(bot, serverId, session);
      await reply.send(await boardMessage(call, session, await preferencesOf(bot.db, player.id)));
    },
  },
  answer: {
    answer: "private",
    async run({ bot, reply, player, serverId }, [kind, number, confirmed]) {
      const id = dailyNamed(kind, number);
      if (id.number >= (await todayIn(bot, serverId))) {
        throw new Refusal("That puzzle is still live here, so its answer must wait.");
      }
      const board = await releasedBoard(bot, serverId, id);
      const game = await findDailyGame(bot.db, player.id, board);
      const isSpoiler = canBeSpoilt(game) && (await isLiveAnywhere(bot, board.number));
      // Most who missed a day will never play it elsewhere, so only a game in hand is asked about.
      if (isSpoiler && game && !confirmed) {
        return reply.send(spoilerWarning(board, customId("answer", kind, number, "anyway")));
      }
      if (isSpoiler) await markHelped(bot, player, board);
      await reply.send(await answerMessage(bot, board, isSpoiler ? NOW_HELPED : undefined));
    },
  },
  share: {
    answer: "public",
    async run(call, [gameId]) {
      const session = await ownSession(call, gameId);
      if (session.solvedAt === null) throw new Refusal("Solve it first, and then share it.");
      const content = lines(playerName(call.player), await shareText(call, session));
      await call.reply.send({ content });
    },
  },
};
