import { listOf } from "@gridwright/core";
import { type APIEmbed, roleMention } from "discord.js";
import type { Bot } from "../bot.ts";
import { groupStreak } from "../daily/days.ts";
import { dailyKindOf, type Series, titleOf } from "../daily/kinds.ts";
import { lineUp, unposted } from "../daily/line-up.ts";
import { periodDays } from "../daily/periods.ts";
import { button, customId, row, rowsOf } from "../discord/components.ts";
import type { Message, Upload } from "../discord/message.ts";
import type { DailyBoard, DailyId } from "../storage/boards.ts";
import { boardsOf, type Post, sentPosts } from "../storage/posts.ts";
import type { Schedule } from "../storage/schedules.ts";
import { answerButton, playButton } from "./buttons.ts";
import { boardText, dayName, pictureName, puzzlePicture, rulesOf, SEALED } from "./daily.ts";
import { crownEmbed, PODIUM, podiumOf, recapEmbed, STANDINGS_KEY } from "./recap.ts";
import { COLOURS, lines, small } from "./text.ts";

/** With more boards than this, whole podiums of long names would pass Discord's limit on embeds. */
const MOST_PODIUMS = 12;

/** If a period's first post was missed, one of the next few crowns its winners. */
const DAYS_TO_CROWN = 3;

const GALLERY_NAME = "today.png";

/** What one scheduled post is about. */
export interface PostPlan {
  readonly schedule: Schedule;
  readonly number: number;
  readonly isDigest: boolean;
  /** The day's first post has the ping and the crowns. */
  readonly isFirst: boolean;
  /** Empty if other posts have shown them all. */
  readonly boards: readonly DailyId[];
  /** Yesterday's boards that it reports on. */
  readonly recapped: readonly DailyId[];
  /** The latest day in the last few that had a post, or 0. */
  readonly previous: number;
}

export async function planPost(bot: Bot, schedule: Schedule, post: Post): Promise<PostPlan> {
  const { kind, number } = post;
  const sent = await sentPosts(bot.db, schedule.serverId, number - DAYS_TO_CROWN, number);
  const isDigest = kind === "digest";
  const isOwn = (series: Series) => isDigest || dailyKindOf(series) === kind;
  const today = lineUp(schedule, sent, number).map(dailyKindOf);
  const isFirst = isDigest || kind === today[0];
  // In a rotation, some of yesterday's kinds have no post of their own today.
  const isLeftOver = (series: Series) => isFirst && !today.includes(dailyKindOf(series));
  const shown =
    post.state === "sent" ? boardsOf(post) : unposted(schedule, sent, number).filter(isOwn);
  const recapped = lineUp(schedule, sent, number - 1).filter(
    (each) => isOwn(each) || isLeftOver(each),
  );
  return {
    schedule,
    number,
    isDigest,
    isFirst,
    boards: shown.map((series) => ({ kind: series, number })),
    recapped: recapped.map((series) => ({ kind: series, number: number - 1 })),
    previous: Math.max(0, ...sent.map((each) => each.number).filter((day) => day < number)),
  };
}

/** One at a time, so that making many boards leaves the workers free for hints in between. */
async function boardsIn(bot: Bot, { boards }: PostPlan): Promise<DailyBoard[]> {
  const made = [];
  for (const id of boards) made.push(await bot.boards.get(id));
  return made;
}

async function todayEmbed(
  { db }: Bot,
  { schedule }: PostPlan,
  boards: readonly DailyBoard[],
): Promise<APIEmbed> {
  const places = boards.length > MOST_PODIUMS ? 1 : PODIUM;
  const fields = [];
  for (const board of boards) {
    const { solvers, podium } = await podiumOf(db, schedule.serverId, board, places);
    const count = solvers > 0 ? `${solvers} solved` : "Be the first!";
    const heading = boards.length > 1 ? `${titleOf(board.kind)} · ${board.difficulty}` : "Today";
    fields.push({ name: heading, value: lines(count, ...podium), inline: boards.length > 1 });
  }
  return {
    ...(boards.length === 1 && { description: rulesOf(boards[0]) }),
    fields,
    color: COLOURS.brand,
  };
}

async function crownEmbeds({ db }: Bot, { schedule, number, isFirst, previous }: PostPlan) {
  const embeds = [];
  for (const period of ["month", "week"] as const) {
    const { first } = periodDays(period, number);
    const isDue = isFirst && previous < first && number - first < DAYS_TO_CROWN;
    if (isDue) embeds.push(await crownEmbed(db, schedule.serverId, period, first - 1));
  }
  const crowns = embeds.filter((embed) => embed !== null);
  return crowns.map((crown) =>
    crown === crowns.at(-1) ? { ...crown, footer: { text: STANDINGS_KEY } } : crown,
  );
}

/** The part of a post that changes as members finish. */
export async function postEmbeds(bot: Bot, plan: PostPlan, pictured: boolean): Promise<APIEmbed[]> {
  const { schedule, number, recapped, previous } = plan;
  const { serverId } = schedule;
  const boards = await boardsIn(bot, plan);
  const name = boards.length === 1 ? pictureName(boards[0], "puzzle") : GALLERY_NAME;
  const embeds = [
    {
      ...(await todayEmbed(bot, plan, boards)),
      ...(pictured && { image: { url: `attachment://${name}` } }),
    },
    ...(await crownEmbeds(bot, plan)),
  ];
  if (recapped.length === 0) return embeds;
  const { days, solved } = await groupStreak(bot.db, serverId, schedule, number);
  // A server's first post has no yesterday to report, unless its members played without one.
  if (previous === 0 && !solved.includes(number - 1)) return embeds;
  return [...embeds, await recapEmbed(bot.db, serverId, recapped, days)];
}

function buttonsOn({ schedule, number, boards, recapped, isDigest, isFirst }: PostPlan) {
  const mark = isDigest ? "digest" : "post";
  const answers =
    recapped.length > 1
      ? [button(customId("answers", number - 1), "Yesterday's answers", { emoji: "🔎" })]
      : recapped.map((daily) => answerButton(daily, "Yesterday's answer"));
  const others = [
    ...answers,
    ...(isFirst
      ? [button(customId("leaderboard", "all", "week"), "Standings", { emoji: "🏆" })]
      : []),
    ...(isFirst && schedule.joinable && schedule.roleId
      ? [button(customId("ping"), "Ping me", { emoji: "🔔" })]
      : []),
  ];
  if (boards.length === 1) return [row([playButton(boards[0], { mark }), ...others])];
  const plays = boards.map((daily) => playButton(daily, { mark, label: titleOf(daily.kind) }));
  return [...rowsOf(plays), ...rowsOf(others)];
}

async function pictureOf(
  bot: Bot,
  boards: readonly DailyBoard[],
  sealed: boolean,
): Promise<Upload> {
  if (boards.length === 1) return puzzlePicture(bot, boards[0], sealed);
  const titles = listOf(boards.map(({ kind }) => titleOf(kind)));
  const description = `${sealed ? "Covers over today's" : "Today's"} boards: ${titles}.`;
  return { name: GALLERY_NAME, bytes: await bot.boards.gallery(boards, sealed), description };
}

export async function postMessage(bot: Bot, plan: PostPlan): Promise<Message> {
  const { schedule, number, isFirst } = plan;
  const { sealed, roleId } = schedule;
  const boards = await boardsIn(bot, plan);
  const pingRole = (isFirst && roleId) || undefined;
  const text =
    boards.length === 1
      ? boardText(boards[0], sealed)
      : lines(`## Today's puzzles #${number}`, small(dayName(number)), sealed && SEALED);
  return {
    content: lines(pingRole && roleMention(pingRole), text),
    embeds: await postEmbeds(bot, plan, true),
    components: buttonsOn(plan),
    files: [await pictureOf(bot, boards, sealed)],
    pingRole,
  };
}
