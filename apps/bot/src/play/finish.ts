import { clockTime, counted } from "@gridwright/core/internal";
import { nextDayStart } from "../daily/calendar.ts";
import { calendarOf, playerStreaks } from "../daily/days.ts";
import { boardName } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Call } from "../discord/handler.ts";
import { rankedGames } from "../storage/games.ts";
import { dayRanking } from "../storage/rankings.ts";
import { aidUsed, dotted, lines, relativeTime, small } from "../views/text.ts";
import type { Panel } from "./board-message.ts";
import { elapsedMs, type Session } from "./sessions.ts";

async function streakLine({ bot, serverId }: Call, { userId, kind, ranked }: Session) {
  if (!ranked) return null;
  const count = await playerStreaks(bot, userId, serverId);
  const games = (await rankedGames(bot.db, userId)).filter((game) => game.kind === kind);
  const { current } = count(games.map(({ number }) => number));
  return current > 0 ? `🔥 ${current}-day streak` : null;
}

async function placeLine({ bot, serverId }: Call, { userId, kind, number }: Session) {
  if (serverId === null || number === null) return null;
  const ranking = dayRanking(bot.db, serverId, { kind, number });
  const own = await ranking.placeOf(userId);
  return own && `🏆 Place ${own.place} of ${counted(await ranking.size(), "solver")} here`;
}

/** Tells how it went, and nothing of the board. */
export async function shareText(call: Call, session: Session): Promise<string> {
  const { board, ranked, number } = session;
  const time = `⏱️ ${clockTime(elapsedMs(session, call.bot.now()))}`;
  return lines(
    dotted(
      `Gridwright ${boardName(board)}`,
      board.difficulty,
      !ranked && number !== null && "unranked",
    ),
    dotted(!session.helped && time, aidUsed(session), await streakLine(call, session)),
  );
}

function buttonsAfter({ serverId }: Call, { id, kind, board, ranked }: Session) {
  const another = customId("practice", kind, board.difficulty, board.puzzle.size);
  const leaderboard = button(customId("leaderboard", kind, "today"), "Leaderboard", {
    emoji: "🏆",
  });
  return [
    row([
      button(customId("share", id), "Share", { emoji: "📣", style: "Success" }),
      ...(serverId && ranked ? [leaderboard] : []),
    ]),
    row([
      button(customId("explain-game", id), "Explain", { emoji: "🧠" }),
      button(another, "Another like it", { emoji: "🎲" }),
    ]),
  ];
}

export async function finishedPanel(call: Call, session: Session): Promise<Panel> {
  const { bot, serverId } = call;
  const { board, ranked, helped } = session;
  const time = clockTime(elapsedMs(session, bot.now()));
  const next = relativeTime(nextDayStart(await calendarOf(bot, serverId), bot.now()));
  return {
    heading: helped
      ? `### ✅ ${boardName(board)} finished`
      : `### 🎉 ${boardName(board)} solved in ${time}`,
    footing: lines(
      dotted(aidUsed(session), await streakLine(call, session)),
      await placeLine(call, session),
      small(ranked ? `The next daily comes ${next}.` : "This board is unranked."),
    ),
    rows: buttonsAfter(call, session),
  };
}
