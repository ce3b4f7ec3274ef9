import { clockTime, counted } from "@gridwright/core";
import type { Today, TodaysBoard } from "../club/today.ts";
import { sizeAndGrade } from "../daily/kinds.ts";
import { button, customId, rowsOf } from "../discord/components.ts";
import type { Message } from "../discord/message.ts";
import { playButton } from "./buttons.ts";
import { dayName } from "./daily.ts";
import { dotted, lines, relativeTime, small } from "./text.ts";

const MARKS = { new: "▫️", started: "⏳", solved: "✅" };

function boardLine(board: TodaysBoard): string {
  const { title, state, elapsedMs } = board;
  const facts = dotted(sizeAndGrade(board), elapsedMs !== null && `**${clockTime(elapsedMs)}**`);
  return `${MARKS[state]} **${title}** ${facts}`;
}

function boardButton(board: TodaysBoard) {
  const { kind, number, title, state, posted } = board;
  if (posted && state !== "solved") return playButton(board, { mark: "list", label: title });
  return button(customId("play", kind, number, "list"), title, {
    emoji: state === "solved" ? "✅" : null,
  });
}

/** A member's private list of today's boards. */
export function todayMessage({ number, boards, streak, nextDayAt }: Today): Message {
  const others = boards.filter(({ posted }) => !posted);
  const content = lines(
    `## Today's puzzles #${number}`,
    small(dotted(dayName(number), `the next come ${relativeTime(nextDayAt)}`)),
    ...boards.filter(({ posted }) => posted).map(boardLine),
    others.length > 0 && small("Not posted in this server, so outside its overall standings:"),
    ...others.map(boardLine),
    dotted(
      streak.current > 0 && `🔥 ${streak.current}-day streak`,
      streak.freezes > 0 && `🧊 ${counted(streak.freezes, "freeze")} in hand`,
    ),
  );
  return { content, components: rowsOf(boards.map(boardButton)) };
}
