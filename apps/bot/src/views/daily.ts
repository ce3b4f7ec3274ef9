import { puzzleInfo } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { dateOf } from "../daily/calendar.ts";
import { boardName } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import { attachmentUrl, type Message, type Upload } from "../discord/message.ts";
import type { DailyBoard } from "../storage/boards.ts";
import { answerButton, playButton } from "./buttons.ts";
import { gridKey, gridText } from "./pictures.ts";
import { COLOURS, dotted, lines, small } from "./text.ts";

export const SEALED = "🔒 Sealed until you press Play, which starts your clock.";

export function pictureName({ kind, number }: DailyBoard, side: "puzzle" | "answer"): string {
  return `${kind.replace(".", "-")}-${number}-${side}.png`;
}

async function pictureOf(bot: Bot, board: DailyBoard, side: "puzzle" | "answer"): Promise<Upload> {
  return { name: pictureName(board, side), ...(await bot.boards.picture(board, side)) };
}

/** The board's picture, or in a sealed server its cover, under the same name. */
export async function puzzlePicture(bot: Bot, board: DailyBoard, sealed: boolean): Promise<Upload> {
  if (!sealed) return pictureOf(bot, board, "puzzle");
  const bytes = await bot.boards.gallery([board], true);
  return {
    name: pictureName(board, "puzzle"),
    bytes,
    description: `A cover over ${boardName(board)}.`,
  };
}

export function dayName(number: number): string {
  return dateOf(number).toFormat("cccc d LLLL");
}

/** Thousands of servers post the same board within a minute. */
const GRIDS = new WeakMap<DailyBoard, string | null>();

function gridOf(board: DailyBoard): string | null {
  if (!GRIDS.has(board)) GRIDS.set(board, gridText(board.puzzle));
  return GRIDS.get(board) ?? null;
}

/** The grid is the message's own text, which is all that "Copy Text" takes on a phone. */
export function boardText(board: DailyBoard, sealed: boolean, remark?: string): string {
  return lines(
    `## ${boardName(board)}`,
    small(dotted(dayName(board.number), board.difficulty, remark)),
    sealed ? SEALED : gridOf(board),
  );
}

export function rulesOf({ puzzle }: DailyBoard): string {
  return puzzleInfo(puzzle).rules.join(" ");
}

/** The reply to `/daily`. */
export async function dailyMessage(
  bot: Bot,
  board: DailyBoard,
  look: "open" | "sealed" | "past",
): Promise<Message> {
  const { kind, number } = board;
  const sealed = look === "sealed";
  const file = await puzzlePicture(bot, board, sealed);
  const buttons = [
    playButton(board),
    ...(sealed
      ? []
      : [button(customId("submit", kind, number, bot.now()), "Submit", { emoji: "✏️" })]),
    ...(look === "past" ? [answerButton(board, "Answer")] : []),
  ];
  return {
    content: boardText(board, sealed, look === "past" ? "unranked" : undefined),
    embeds: [
      { description: rulesOf(board), image: { url: attachmentUrl(file) }, color: COLOURS.brand },
    ],
    components: [row(buttons)],
    files: [file],
  };
}

export async function answerMessage(
  bot: Bot,
  board: DailyBoard,
  remark?: string,
): Promise<Message> {
  const { kind, number, puzzle, solution } = board;
  const file = await pictureOf(bot, board, "answer");
  const key = gridKey(puzzle, solution);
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
