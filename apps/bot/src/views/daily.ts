import { describePuzzle } from "@gridwright/core";
import { altText } from "@gridwright/render";
import { emojiKey } from "@gridwright/render/internal";
import { type APIMessageTopLevelComponent, ComponentType, roleMention } from "discord.js";
import type { Bot } from "../bot.ts";
import { dateOf } from "../daily/calendar.ts";
import { boardName, dailyNamed } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import { attachmentUrl, type Message, type Upload } from "../discord/message.ts";
import type { DailyBoard, DailyId } from "../storage/boards.ts";
import type { Schedule } from "../storage/schedules.ts";
import { gridText } from "./pictures.ts";
import { recapEmbed } from "./recap.ts";
import { COLOURS, dotted, lines, small } from "./text.ts";

/** Ends the Play button's id in a scheduled post, and nowhere else. */
const POST_MARK = "post";

async function pictureOf(bot: Bot, board: DailyBoard, side: "puzzle" | "answer"): Promise<Upload> {
  return {
    name: `${board.kind}-${board.number}-${side}.png`,
    bytes: await bot.boards.picture(board, side),
    description: altText(board.puzzle, side === "answer" ? { position: board.solution } : {}),
  };
}

/** The grid is the message's own text, which is all that "Copy Text" takes on a phone. */
async function boardMessage(bot: Bot, board: DailyBoard, remark?: string) {
  const { puzzle, number, difficulty } = board;
  const file = await pictureOf(bot, board, "puzzle");
  const content = lines(
    `## ${boardName(board)}`,
    small(dotted(dateOf(number).toFormat("cccc d LLLL"), difficulty, remark)),
    gridText(puzzle),
  );
  const description = describePuzzle(puzzle).rules.join(" ");
  const image = { url: attachmentUrl(file) };
  return { content, embeds: [{ description, image, color: COLOURS.brand }], files: [file] };
}

function playButton({ kind, number }: DailyId, ...mark: string[]) {
  return button(customId("play", kind, number, ...mark), "Play", { emoji: "▶️", style: "Success" });
}

function answerButton({ kind, number }: DailyId, label: string) {
  return button(customId("answer", kind, number), label, { emoji: "🔎" });
}

/** The reply to `/daily`. */
export async function dailyMessage(bot: Bot, board: DailyBoard, today: number): Promise<Message> {
  const { kind, number } = board;
  const isPast = number < today;
  const buttons = [
    playButton(board),
    button(customId("submit", kind, number, bot.now()), "Submit", { emoji: "✏️" }),
    ...(isPast ? [answerButton(board, "Answer")] : []),
  ];
  const message = await boardMessage(bot, board, isPast ? "unranked" : undefined);
  return { ...message, components: [row(buttons)] };
}

/** The scheduled post. */
export async function postMessage(bot: Bot, schedule: Schedule, id: DailyId): Promise<Message> {
  const { content, embeds, files } = await boardMessage(bot, await bot.boards.get(id));
  // One ping a day, however many kinds are posted.
  const pingRole = (id.kind === schedule.kinds[0] && schedule.roleId) || undefined;
  const yesterday = { kind: id.kind, number: id.number - 1 };
  return {
    content: lines(pingRole && roleMention(pingRole), content),
    embeds: [...embeds, await recapEmbed(bot, schedule, id)],
    components: [row([playButton(id, POST_MARK), answerButton(yesterday, "Yesterday's answer")])],
    files,
    pingRole,
  };
}

export async function answerMessage(
  bot: Bot,
  board: DailyBoard,
  remark?: string,
): Promise<Message> {
  const { kind, number, puzzle, solution } = board;
  const file = await pictureOf(bot, board, "answer");
  const key = emojiKey(puzzle, { position: solution });
  const explain = button(customId("explain-daily", kind, number), "Explain", { emoji: "🧠" });
  return {
    content: lines(
      `### ${boardName(board)}: the answer`,
      small(remark),
      gridText(puzzle, solution),
    ),
    embeds: [
      {
        image: { url: attachmentUrl(file) },
        color: COLOURS.good,
        ...(key && { footer: { text: key } }),
      },
    ],
    components: [row([explain])],
    files: [file],
  };
}

/** Recognises one of our daily messages by its Play button. */
export function dailyShownIn(message: {
  readonly components?: readonly APIMessageTopLevelComponent[];
}): (DailyId & { isPost: boolean }) | null {
  const [first] = message.components ?? [];
  const play = first?.type === ComponentType.ActionRow ? first.components[0] : undefined;
  const [action, kind, number, mark] = play && "custom_id" in play ? play.custom_id.split(":") : [];
  return action === "play" ? { ...dailyNamed(kind, number), isPost: mark === POST_MARK } : null;
}
