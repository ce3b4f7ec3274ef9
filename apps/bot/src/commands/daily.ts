import { share } from "../club/share.ts";
import { todaysBoards } from "../club/today.ts";
import { numbersPossiblyLive } from "../daily/calendar.ts";
import { isLiveAnywhere, releasedBoard, todayIn } from "../daily/days.ts";
import { DAILY_KINDS, dailyKindNamed, dailyNamed, titleOf } from "../daily/kinds.ts";
import { dayIn, seriesOn } from "../daily/line-up.ts";
import { customId, rowsOf } from "../discord/components.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import type { Message } from "../discord/message.ts";
import { Refusal } from "../errors.ts";
import { showBoard } from "../play/open.ts";
import { canBeSpoilt, markHelped } from "../play/sessions.ts";
import { ownSession } from "../play/taps.ts";
import { spoilerWarning } from "../solve/messages.ts";
import { findDailyGame } from "../storage/games.ts";
import { isPaused, noteSighting } from "../storage/sightings.ts";
import { answerButton } from "../views/buttons.ts";
import { answerMessage, dailyMessage, dayName } from "../views/daily.ts";
import { todayMessage } from "../views/today.ts";
import { playerCommand, postedMessageId, publicOption } from "./builders.ts";

const NOW_HELPED = "It is still live in some places, so you now count as helped on it.";

function definition() {
  const command = playerCommand("daily", "Today's puzzle");
  for (const kind of DAILY_KINDS) {
    command.addSubcommand((subcommand) =>
      subcommand
        .setName(kind)
        .setDescription(`Today's ${titleOf(kind)}`)
        .addIntegerOption((option) =>
          option.setName("number").setDescription("An earlier puzzle, unranked").setMinValue(1),
        )
        .addBooleanOption(publicOption),
    );
  }
  return command.toJSON();
}

export const daily: Command = {
  data: definition(),
  async run({ bot, reply, player, serverId, interaction: { options } }) {
    const isPublic = options.getBoolean("public");
    if (isPublic) reply.setTarget("public");
    const today = await todayIn(bot, serverId);
    const number = options.getInteger("number") ?? today;
    const day = await dayIn(bot, serverId, Math.min(number, today));
    const kind = seriesOn(day, dailyKindNamed(options.getSubcommand()));
    const board = await releasedBoard(bot, serverId, { kind, number });
    const isSealed =
      (number === today && day.schedule?.sealed) || (await isPaused(bot.db, player.id, board));
    const look = isSealed ? "sealed" : number < today ? "past" : "open";
    const shownAt = bot.now();
    await reply.send(await dailyMessage(bot, board, look));
    if (!isSealed && numbersPossiblyLive(bot.now()).includes(number)) {
      await noteSighting(bot.db, player.id, board, shownAt);
      if (isPublic && serverId) await noteSighting(bot.db, serverId, board, shownAt);
    }
  },
};

async function listToday({ bot, reply, player, serverId }: Call): Promise<void> {
  await reply.send(todayMessage(await todaysBoards(bot, serverId, player.id)));
}

export const today: Command = {
  data: playerCommand("today", "All of today's puzzles, and which you have solved").toJSON(),
  run: listToday,
};

export const DAILY_ACTIONS: Actions = {
  today: { answer: "private", run: listToday },
  play: {
    answer: "private",
    run: (call, [kind, number]) =>
      showBoard(call, () => releasedBoard(call.bot, call.serverId, dailyNamed(kind, number))),
  },
  answers: {
    answer: "private",
    async run({ bot, reply, serverId }, [day]) {
      const { number, lineUp } = await dayIn(bot, serverId, Math.trunc(Number(day)));
      const buttons = lineUp.map((kind) => answerButton({ kind, number }, titleOf(kind)));
      await reply.send({
        content: `Which answer of ${dayName(number)}?`,
        components: rowsOf(buttons),
      });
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
    answer: "private",
    async run(call, [gameId]) {
      const { bot, reply, player, serverId, interaction } = call;
      // Whether the answer is public depends on what is stored.
      reply.keepOpen();
      const place = { serverId, channelId: interaction.channelId ?? player.id };
      const postHere = async (message: Message) => {
        if (!reply.setTarget("public")) return null;
        await reply.send(message);
        return { channelId: place.channelId, messageId: await postedMessageId(call) };
      };
      const game = await ownSession(call, gameId);
      const { isHere, text, link } = await share(bot, player, place, game, postHere);
      if (!isHere) await reply.send({ content: text + link });
    },
  },
};
