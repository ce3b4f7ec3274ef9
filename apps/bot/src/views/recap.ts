import { clockTime, counted, listOf } from "@gridwright/core";
import type { APIEmbed } from "discord.js";
import { boardName, titleOf } from "../daily/kinds.ts";
import { type Period, periodName } from "../daily/periods.ts";
import { hasTime, POINTS_RULE } from "../daily/points.ts";
import type { DailyId } from "../storage/boards.ts";
import { dayRanking, type Placed, periodRanking } from "../storage/rankings.ts";
import { isUnaided, type Result } from "../storage/results.ts";
import type { Database } from "../storage/schema.ts";
import type { Standing } from "../storage/standings.ts";
import { aidUsed, COLOURS, dotted, lines, placeMark, playerName } from "./text.ts";

export const PODIUM = 3;
const NAMES_SHOWN = 8;

export function resultLine(result: Placed<Result>): string {
  const name = playerName(result);
  if (hasTime(result)) {
    return `${placeMark(result.place)} ${name} ${dotted(clockTime(result.elapsedMs), aidUsed(result))}`;
  }
  return `▫️ ${name} ${dotted(!result.helped && "no time", aidUsed(result))}`;
}

/** A podium's line, which mentions hints only if there were any. */
function podiumLine(result: Placed<Result>): string {
  const hints = result.hints > 0 ? ` 💡${result.hints}` : "";
  return `${placeMark(result.place)} ${playerName(result)} ${clockTime(result.elapsedMs)}${hints}`;
}

export function standingLine(standing: Placed<Standing>): string {
  const { place, points, wins, solved, medianMs } = standing;
  const facts = dotted(
    `**${points}** ${points === 1 ? "pt" : "pts"}`,
    wins > 0 && `🏅${wins}`,
    `✅${solved}`,
    medianMs !== null && `⏱️${clockTime(medianMs)}`,
  );
  return `${placeMark(place)} ${playerName(standing)} ${facts}`;
}

export const STANDINGS_KEY = `${POINTS_RULE}\n🏅 wins · ✅ solved · ⏱️ median time`;

export function groupStreakLine(days: number): string | null {
  return days > 0 ? `🔥 Group streak: **${counted(days, "day")}**` : null;
}

/** How many have solved a board, and the lines of its first few places. */
export async function podiumOf(db: Database, serverId: string, daily: DailyId, places: number) {
  const { top, solvers } = await dayRanking(db, serverId, daily).summary(places);
  return { solvers, podium: top.filter(hasTime).map(podiumLine) };
}

async function oneBoard(db: Database, serverId: string, daily: DailyId) {
  const { top, solvers, unaided } = await dayRanking(db, serverId, daily).summary(NAMES_SHOWN);
  const title = `Yesterday: ${boardName(daily)}`;
  if (top.length === 0) return { title, text: "Nobody here solved it." };
  const names = top.filter(isUnaided).map(playerName);
  if (unaided > names.length) names.push(`${unaided - names.length} more`);
  const text = lines(
    ...top.slice(0, PODIUM).map(resultLine),
    unaided > 0 && `✨ Unaided: ${listOf(names)}`,
  );
  return { title, text, footer: { text: counted(solvers, "solver") } };
}

async function severalBoards(db: Database, serverId: string, dailies: readonly DailyId[]) {
  const winners = [];
  for (const daily of dailies) {
    const { solvers, podium } = await podiumOf(db, serverId, daily, 1);
    if (solvers > 0)
      winners.push(`${titleOf(daily.kind)}: ${dotted(...podium, `${solvers} solved`)}`);
  }
  return { title: "Yesterday", text: lines(...winners) || "Nobody here solved them." };
}

/** How the server did on some of yesterday's boards. */
export async function recapEmbed(
  db: Database,
  serverId: string,
  dailies: readonly DailyId[],
  groupStreak: number,
): Promise<APIEmbed> {
  const { text, ...heading } = await (dailies.length === 1
    ? oneBoard(db, serverId, dailies[0])
    : severalBoards(db, serverId, dailies));
  const description = lines(text, groupStreakLine(groupStreak) ?? "Start a group streak today!");
  return { ...heading, description, color: COLOURS.unsure };
}

/** The winners of the week or month that holds day `number`, if anyone scored in it. */
export async function crownEmbed(
  db: Database,
  serverId: string,
  period: Period,
  number: number,
): Promise<APIEmbed | null> {
  const top = await periodRanking(db, serverId, { kind: "all", period, number }).top(PODIUM);
  if (top.length === 0) return null;
  return {
    title: `👑 Champion of the ${period}: ${periodName(period, number)}`,
    description: lines(`Congratulations, ${playerName(top[0])}!`, ...top.map(standingLine)),
    color: COLOURS.gold,
  };
}
