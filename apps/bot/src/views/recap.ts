import { clockTime, counted, listOf } from "@gridwright/core/internal";
import type { APIEmbed } from "discord.js";
import type { Bot } from "../bot.ts";
import { groupStreak } from "../daily/days.ts";
import { boardName } from "../daily/kinds.ts";
import type { DailyId } from "../storage/boards.ts";
import { dayRanking } from "../storage/rankings.ts";
import { isUnaided, type Named, type Result } from "../storage/results.ts";
import type { Schedule } from "../storage/schedules.ts";
import { aidUsed, COLOURS, dotted, lines, placeMark, playerName } from "./text.ts";

const PODIUM = 3;
const NAMES_SHOWN = 8;

export function resultLine(result: Named<Result>, place: number): string {
  const facts = dotted(!result.helped && clockTime(result.elapsedMs), aidUsed(result));
  return `${placeMark(place)} ${playerName(result)} ${facts}`;
}

export function groupStreakLine(days: number): string | null {
  return days > 0 ? `🔥 Group streak: **${counted(days, "day")}**` : null;
}

function unaidedLine(top: readonly Named<Result>[], total: number): string | null {
  const names = top.filter(isUnaided).map(playerName);
  if (total > names.length) names.push(`${total - names.length} more`);
  return total > 0 ? `✨ Unaided: ${listOf(names)}` : null;
}

/** How the server did on the day before `today`. */
export async function recapEmbed(bot: Bot, schedule: Schedule, today: DailyId): Promise<APIEmbed> {
  const yesterday = { kind: today.kind, number: today.number - 1 };
  const ranking = dayRanking(bot.db, schedule.serverId, yesterday);
  const top = await ranking.top(NAMES_SHOWN);
  const streak = groupStreakLine(await groupStreak(bot, schedule.serverId, schedule, today.kind));
  const heading = { title: `Yesterday: ${boardName(yesterday)}`, color: COLOURS.unsure };
  if (top.length === 0) {
    const description = lines("Nobody here solved it.", streak ?? "Start a group streak today!");
    return { ...heading, description };
  }
  const { solvers, unaided } = await ranking.turnout();
  const description = lines(
    ...top.slice(0, PODIUM).map((result, index) => resultLine(result, index + 1)),
    unaidedLine(top, unaided),
    streak,
  );
  return { ...heading, description, footer: { text: counted(solvers, "solver") } };
}
