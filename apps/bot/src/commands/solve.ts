import {
  ApplicationCommandType,
  ComponentType,
  ContextMenuCommandBuilder,
  type Message,
  type MessageSnapshot,
} from "discord.js";
import { isLiveAnywhere, releasedBoard } from "../daily/days.ts";
import type { Call, Command, MessageCommand } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import { positionIn } from "../play/play.ts";
import { ownSession } from "../play/taps.ts";
import { show, solveSource } from "../solve/actions.ts";
import { pasteModal } from "../solve/messages.ts";
import { pasteOf, type Source } from "../solve/pastes.ts";
import type { DailyId } from "../storage/boards.ts";
import { findDailyGame } from "../storage/games.ts";
import { dailyShownIn, gameShownIn } from "../views/buttons.ts";
import { SEALED } from "../views/daily.ts";
import { lines } from "../views/text.ts";
import { EVERY_INSTALLATION, EVERY_PLACE, playerCommand, publicOption } from "./builders.ts";

const READABLE = /^(image|text)\/|json|octet-stream/;

export const solve: Command = {
  data: playerCommand("solve", "Solve, check or explain a pasted grid or a screenshot")
    .addStringOption((option) =>
      option
        .setName("grid")
        .setDescription("The puzzle, like AABB ACBB CCDB CDDD. Leave it out for a bigger box"),
    )
    .addAttachmentOption((option) =>
      option.setName("image").setDescription("A screenshot of the board, or a text file"),
    )
    .addStringOption((option) =>
      option.setName("answer").setDescription("Your answer or progress, to be checked"),
    )
    .addBooleanOption(publicOption)
    .toJSON(),
  weight: "search",
  async run(call) {
    const { options } = call.interaction;
    const audience = options.getBoolean("public") ? "public" : "private";
    const grid = options.getString("grid") ?? undefined;
    const file = options.getAttachment("image") ?? undefined;
    const answer = options.getString("answer") ?? undefined;
    if (grid && file) throw new Refusal("Give me a grid or an image, but not both.");
    if (grid || file) await solveSource(call, { grid, file, answer }, audience);
    else await call.reply.openModal(pasteModal(audience, { answer }));
  },
};

function textOf({ content, embeds, components }: Message | MessageSnapshot): string {
  const displays = components.map(
    (part) => part.type === ComponentType.TextDisplay && part.content,
  );
  return content || lines(...embeds.map(({ description }) => description), ...displays);
}

/** A person's upload comes before their words. Our own pictures only repeat the text. */
function sourceIn(target: Message): Source {
  const message = target.messageSnapshots.first() ?? target;
  const grid = textOf(message);
  const file = message.attachments.find(({ contentType }) => READABLE.test(contentType ?? "text/"));
  if (grid && target.author.id === target.client.user.id) return { grid };
  if (grid || file) return { grid, file };
  throw new Refusal("That message holds no text or picture for me to read.");
}

/** Reading the board under a cover would start the clock of someone who has seen nothing. */
async function refuseUnopened({ bot, player }: Call, daily: DailyId): Promise<void> {
  if (await findDailyGame(bot.db, player.id, daily)) return;
  if (!(await isLiveAnywhere(bot, daily.number))) return;
  throw new Refusal("That board is sealed. Press **Play** to see it.");
}

export const solveMessage: MessageCommand = {
  data: new ContextMenuCommandBuilder()
    .setName("Solve this puzzle")
    .setType(ApplicationCommandType.Message)
    .setContexts(EVERY_PLACE)
    .setIntegrationTypes(EVERY_INSTALLATION)
    .toJSON(),
  weight: "search",
  async run(call) {
    const { bot, serverId, interaction } = call;
    const target = interaction.targetMessage;
    const components = target.components.map((component) => component.toJSON());
    const isOurs = target.author.id === interaction.client.user.id;
    const gameId = isOurs && gameShownIn({ components });
    if (gameId) {
      const { board, play } = await ownSession(call, gameId);
      const paste = await pasteOf(call, board.puzzle, positionIn(board.puzzle, play));
      return show(call, paste, { page: "solution" });
    }
    const daily = isOurs && dailyShownIn({ components });
    if (!daily) return solveSource(call, sourceIn(target), "private");
    if (target.content.includes(SEALED)) await refuseUnopened(call, daily);
    const { puzzle } = await releasedBoard(bot, serverId, daily);
    await show(call, await pasteOf(call, puzzle), { page: "solution" });
  },
};
