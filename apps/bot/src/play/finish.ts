import { clockTime, puzzleInfo } from "@gridwright/core";
import { type FinishSummary, finishSummary } from "../club/finish.ts";
import { dailyKindOf, recipeOf } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import { playButton } from "../views/buttons.ts";
import { aidUsed, lines, relativeTime, small } from "../views/text.ts";
import type { Panel } from "./board-message.ts";
import type { Session } from "./sessions.ts";

function buttonsAfter(
  serverId: string | null,
  { id, kind, board }: Session,
  { ranked, next }: FinishSummary,
) {
  const another = customId(
    "practice",
    recipeOf(kind),
    board.difficulty,
    puzzleInfo(board.puzzle).rows,
  );
  const leaderboard = customId("leaderboard", dailyKindOf(kind), "today");
  return [
    row([
      ...(ranked && next ? [playButton(next, { mark: "list", label: `Next: ${next.title}` })] : []),
      button(customId("share", id), "Share", {
        emoji: "📣",
        style: ranked && next ? "Secondary" : "Success",
      }),
      ...(serverId && ranked ? [button(leaderboard, "Leaderboard", { emoji: "🏆" })] : []),
    ]),
    row([
      button(customId("explain-game", id), "Explain", { emoji: "🧠" }),
      button(another, "Another like it", { emoji: "🎲" }),
    ]),
  ];
}

function closingLine({ raceId }: Session, { ranked, next, nextDayAt }: FinishSummary) {
  if (raceId) return "The race's message shows the places.";
  if (!ranked) return "This board is unranked.";
  return !next && `The next daily comes ${relativeTime(nextDayAt)}.`;
}

export async function finishedPanel(
  { bot, serverId }: Pick<Call, "bot" | "serverId">,
  session: Session,
): Promise<Panel> {
  const summary = await finishSummary(bot, serverId, session);
  const { title, elapsedMs, helped } = summary;
  const time = elapsedMs === null ? "" : ` in ${clockTime(elapsedMs)}`;
  return {
    heading: helped ? `### ✅ ${title} finished` : `### 🎉 ${title} solved${time}`,
    footer: lines(aidUsed(session), ...summary.lines, small(closingLine(session, summary))),
    rows: buttonsAfter(serverId, session, summary),
  };
}
