import { clockTime } from "@gridwright/core/internal";
import { ComponentType } from "discord.js";
import type { Bot } from "../bot.ts";
import { numberAt } from "../daily/calendar.ts";
import { calendarOf, groupStreak } from "../daily/days.ts";
import { boardName, KIND_CHOICES, KIND_NAMES } from "../daily/kinds.ts";
import { button, customId, type Row, row } from "../discord/components.ts";
import type { Message } from "../discord/message.ts";
import { dayRanking, periodRanking, type Ranking } from "../storage/rankings.ts";
import type { Named, Period, Standing } from "../storage/results.ts";
import { groupStreakLine, resultLine } from "./recap.ts";
import { COLOURS, dotted, lines, placeMark, playerName } from "./text.ts";

type Scope = Standing["kind"];
type Span = Period | "today";

interface Asker {
  readonly serverId: string;
  readonly userId: string;
}

export const SCOPE_CHOICES = [{ name: "All puzzles", value: "all" }, ...KIND_CHOICES];

export const SPAN_CHOICES: { name: string; value: Span }[] = [
  { name: "Today", value: "today" },
  { name: "Week", value: "week" },
  { name: "Month", value: "month" },
  { name: "All time", value: "all-time" },
];

const PLACES = 10;
const PLACES_SIDE_BY_SIDE = 5;

function standingLine(standing: Named<Standing>, place: number): string {
  const { unaided, solved, totalMs } = standing;
  const facts = dotted(`✨ ${unaided}`, `✅ ${solved}`, `⏱️ ${clockTime(totalMs / solved)}`);
  return `${placeMark(place)} ${playerName(standing)} ${facts}`;
}

/** The first few, and the asker's own place if it is lower. */
async function table<Entry extends { userId: string }>(
  ranking: Ranking<Entry>,
  { userId }: Asker,
  places: number,
  line: (entry: Named<Entry>, place: number) => string,
): Promise<string> {
  const top = await ranking.top(places);
  const isListed = top.length < places || top.some((entry) => entry.userId === userId);
  const own = isListed ? null : await ranking.placeOf(userId);
  return lines(...top.map((entry, index) => line(entry, index + 1)), own && line(own, own.place));
}

/** A table for each of today's boards that anyone has solved. */
async function todayTables({ db }: Bot, asker: Asker, scope: Scope, number: number) {
  const solved = [];
  for (const kind of scope === "all" ? KIND_NAMES : [scope]) {
    const ranking = dayRanking(db, asker.serverId, { kind, number });
    if ((await ranking.top(1)).length > 0) solved.push({ kind, ranking });
  }
  const places = solved.length > 1 ? PLACES_SIDE_BY_SIDE : PLACES;
  const tables = solved.map(async ({ kind, ranking }) =>
    lines(`### ${boardName({ kind, number })}`, await table(ranking, asker, places, resultLine)),
  );
  return lines(...(await Promise.all(tables)));
}

function controls(scope: Scope, span: Span): Row[] {
  const spans = SPAN_CHOICES.map(({ name, value }) =>
    button(customId("rank", scope, value), name, {
      style: value === span ? "Primary" : "Secondary",
    }),
  );
  const options = SCOPE_CHOICES.map(({ name, value }) => ({
    label: name,
    value,
    default: value === scope,
  }));
  const id = customId("rank", "", span);
  return [row(spans), row([{ type: ComponentType.StringSelect, custom_id: id, options }])];
}

export async function leaderboardMessage(
  bot: Bot,
  asker: Asker,
  kind: Scope,
  span: Span,
): Promise<Message> {
  const { serverId } = asker;
  const calendar = await calendarOf(bot, serverId);
  const number = numberAt(calendar, bot.now());
  const tables =
    span === "today"
      ? await todayTables(bot, asker, kind, number)
      : await table(
          periodRanking(bot.db, serverId, { kind, period: span, number }),
          asker,
          PLACES,
          standingLine,
        );
  const nameIn = (choices: typeof SCOPE_CHOICES, wanted: string) =>
    choices.find(({ value }) => value === wanted)?.name;
  const embed = {
    title: `🏆 ${dotted(nameIn(SPAN_CHOICES, span), nameIn(SCOPE_CHOICES, kind))}`,
    description: lines(
      tables || "Nobody yet. Be the first, with `/daily`!",
      groupStreakLine(await groupStreak(bot, serverId, calendar, kind)),
    ),
    color: COLOURS.unsure,
    ...(tables && span !== "today" && { footer: { text: "✨ unaided · ✅ solved · ⏱️ average" } }),
  };
  return { embeds: [embed], components: controls(kind, span) };
}
