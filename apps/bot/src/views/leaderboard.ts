import { counted } from "@gridwright/core";
import { ComponentType } from "discord.js";
import type { Bot } from "../bot.ts";
import { runningStreaks } from "../club/streaks.ts";
import { numberAt } from "../daily/calendar.ts";
import { calendarOf, groupStreak } from "../daily/days.ts";
import { boardName, DAILY_CHOICES, dailyKindOf, inOfferOrder } from "../daily/kinds.ts";
import { type Period, periodDays, periodName } from "../daily/periods.ts";
import { DAYS_FOR_A_FREEZE } from "../daily/streaks.ts";
import { button, customId, type Row, row, rowsOf } from "../discord/components.ts";
import type { Message } from "../discord/message.ts";
import { dayRanking, type Placed, periodRanking, type Ranking } from "../storage/rankings.ts";
import { boardsSolved, firstSolvedDay } from "../storage/results.ts";
import type { Tables } from "../storage/schema.ts";
import type { Standing } from "../storage/standings.ts";
import { dayName } from "./daily.ts";
import { groupStreakLine, resultLine, STANDINGS_KEY, standingLine } from "./recap.ts";
import { COLOURS, dotted, lines, placeMark, playerName } from "./text.ts";

type Span = Period | "today" | "streaks";

interface TableRequest {
  readonly serverId: string;
  /** Whose own place is shown, if it is not on the page. */
  readonly userId: string;
  readonly kind: Standing["kind"];
  readonly span: Span;
  /** Any day of the period to show. By default, today. */
  readonly number: number | null;
  /** From 0. */
  readonly page: number;
}

type Settled = TableRequest & { readonly number: number };

interface Table {
  readonly text: string;
  readonly page: number;
  readonly pages: number;
}

export const SCOPE_CHOICES = [{ name: "All puzzles", value: "all" }, ...DAILY_CHOICES];

export const SPAN_CHOICES: { name: string; value: Span }[] = [
  { name: "Today", value: "today" },
  { name: "Week", value: "week" },
  { name: "Month", value: "month" },
  { name: "All time", value: "all-time" },
  { name: "Streaks", value: "streaks" },
];

const PLACES = 10;
const PLACES_SIDE_BY_SIDE = 5;
const BOARDS_ON_A_PAGE = 4;

const STREAKS_KEY = `Any daily keeps a streak. Every ${DAYS_FOR_A_FREEZE} days of it earn a freeze, which covers a missed day.`;

function paging(count: number, perPage: number, wanted: number) {
  const pages = Math.max(Math.ceil(count / perPage), 1);
  return { pages, page: Math.min(Math.max(wanted, 0), pages - 1) };
}

/** One page of places, with the asker's own if it is on another. */
async function tableOf<Entry extends { userId: string }>(
  ranking: Ranking<Entry>,
  request: Pick<TableRequest, "userId" | "page">,
  line: (entry: Placed<Entry>) => string,
  places = PLACES,
): Promise<Table> {
  const { page, pages } = paging(await ranking.size(), places, request.page);
  const entries = await ranking.top(places, page * places);
  const isListed = pages === 1 || entries.some(({ userId }) => userId === request.userId);
  const own = isListed ? null : await ranking.placeOf(request.userId);
  const shown = [...entries, ...(own ? [own] : [])].sort((a, b) => a.place - b.place);
  return { text: lines(...shown.map(line)), page, pages };
}

/** One board is paged by its places. Several are shown a few at a time, each with its first places. */
async function dayTables({ db }: Bot, request: Settled): Promise<Table> {
  const { serverId, userId, kind: scope, number } = request;
  const solved = (await boardsSolved(db, serverId, number)).map((kind) => ({ kind, number }));
  const dailies = inOfferOrder(solved).filter(
    ({ kind }) => scope === "all" || dailyKindOf(kind) === scope,
  );
  const boardTable = async (daily: (typeof solved)[number], page: number, places: number) => {
    const table = await tableOf(
      dayRanking(db, serverId, daily),
      { userId, page },
      resultLine,
      places,
    );
    return { ...table, text: table.text && lines(`### ${boardName(daily)}`, table.text) };
  };
  if (dailies.length === 1) return boardTable(dailies[0], request.page, PLACES);
  const { page, pages } = paging(dailies.length, BOARDS_ON_A_PAGE, request.page);
  const shown = dailies.slice(page * BOARDS_ON_A_PAGE, (page + 1) * BOARDS_ON_A_PAGE);
  const tables = await Promise.all(shown.map((daily) => boardTable(daily, 0, PLACES_SIDE_BY_SIDE)));
  return { text: lines(...tables.map(({ text }) => text)), page, pages };
}

function streakLine(streak: Placed<Tables["streaks"]>): string {
  const { place, days, best } = streak;
  return `${placeMark(place)} ${playerName(streak)} ${dotted(`🔥 **${counted(days, "day")}**`, best > days && `best ${best}`)}`;
}

async function contentsOf(bot: Bot, request: Settled, today: number) {
  const { serverId, kind, span, number } = request;
  const scope = SCOPE_CHOICES.find(({ value }) => value === kind)?.name;
  if (span === "streaks") {
    const table = await tableOf(await runningStreaks(bot, serverId), request, streakLine);
    return { ...table, title: "🔥 Streaks", key: STREAKS_KEY };
  }
  if (span === "today") {
    const title = `🏆 ${dotted(number === today ? "Today" : dayName(number), scope)}`;
    return { ...(await dayTables(bot, request)), title, key: null };
  }
  const ranking = periodRanking(bot.db, serverId, { kind, period: span, number });
  const title = `🏆 ${dotted(periodName(span, number), scope)}`;
  return { ...(await tableOf(ranking, request, standingLine)), title, key: STANDINGS_KEY };
}

/** The buttons that turn pages, and that step to the day, week or month before and after. */
function steps(request: Settled, { page, pages }: Table, first: number, today: number): Row[] {
  const { kind, span, number } = request;
  // Each id ends in the button's label, since two buttons of a message may not share one.
  const step = (label: string, day: number, to: number, isOn: boolean) =>
    button(customId("rank", kind, span, day, to, label), label, { disabled: !isOn });
  const days =
    span === "week" || span === "month"
      ? periodDays(span, number)
      : { first: number, last: number };
  const hasOtherPeriods =
    span !== "streaks" && span !== "all-time" && (first < days.first || days.last < today);
  const buttons = [
    ...(hasOtherPeriods
      ? [
          step("Earlier", days.first - 1, 0, first < days.first),
          step("Later", days.last + 1, 0, days.last < today),
        ]
      : []),
    ...(pages > 1
      ? [step("◀", number, page - 1, page > 0), step("▶", number, page + 1, page + 1 < pages)]
      : []),
  ];
  return rowsOf(buttons);
}

function switches({ kind, span, number }: Settled, today: number): Row[] {
  const spans = SPAN_CHOICES.map(({ name, value }) =>
    button(customId("rank", kind, value), name, {
      style: value === span ? "Primary" : "Secondary",
    }),
  );
  if (span === "streaks") return [row(spans)];
  const options = SCOPE_CHOICES.map(({ name, value }) => ({
    label: name,
    value,
    default: value === kind,
  }));
  const id = customId("rank", "", span, ...(number < today ? [number] : []));
  return [row(spans), row([{ type: ComponentType.StringSelect, custom_id: id, options }])];
}

export async function leaderboardMessage(bot: Bot, wanted: TableRequest): Promise<Message> {
  const { serverId } = wanted;
  const calendar = await calendarOf(bot, serverId);
  const today = numberAt(calendar, bot.now());
  const request = { ...wanted, number: Math.max(Math.min(wanted.number ?? today, today), 1) };
  const { title, key, ...table } = await contentsOf(bot, request, today);
  const isPast = request.number < today;
  const footer = lines(
    table.text && key,
    table.pages > 1 && `Page ${table.page + 1} of ${table.pages}`,
  );
  const embed = {
    title,
    description: lines(
      table.text ||
        (isPast ? "Nobody here solved one then." : "Nobody yet. Be the first, with `/today`!"),
      !isPast && groupStreakLine((await groupStreak(bot.db, serverId, calendar, today)).days),
    ),
    color: COLOURS.unsure,
    ...(footer && { footer: { text: footer } }),
  };
  const first = (await firstSolvedDay(bot.db, serverId)) ?? today;
  return {
    embeds: [embed],
    components: [...steps(request, table, first, today), ...switches(request, today)],
  };
}
