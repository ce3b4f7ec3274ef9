import { counted } from "@gridwright/core/internal";
import { OFFERS } from "@gridwright/generator";
import { ComponentType } from "discord.js";
import { numberAt, UTC_CALENDAR } from "../daily/calendar.ts";
import { groupStreak } from "../daily/days.ts";
import { boardName, KIND_NAMES } from "../daily/kinds.ts";
import { button, customId, row } from "../discord/components.ts";
import type { Actions, Call, Command } from "../discord/handler.ts";
import { dayRanking, periodRanking, type Ranking } from "../storage/rankings.ts";
import { type Named, PERIODS, type Period, type Standing } from "../storage/results.ts";
import { findSchedule } from "../storage/schedules.ts";
import { groupStreakLine, resultLine } from "../views/recap.ts";
import { COLOURS, dotted, duration, lines, placeMark, playerName } from "../views/text.ts";
import { KIND_CHOICES, serverCommand, serverOf } from "./builders.ts";

type Scope = Standing["kind"];

const PLACES = 10;
const SCOPES = [{ name: "All puzzles", value: "all" }, ...KIND_CHOICES];
const PERIOD_NAMES: Record<Period, string> = {
  today: "Today",
  week: "Week",
  month: "Month",
  "all-time": "All time",
};

function standingLine(standing: Named<Standing>, place: number): string {
  const { unaided, solved, totalMs } = standing;
  const facts = dotted(`✨ ${unaided}`, `✅ ${solved}`, `⏱️ ${duration(totalMs / solved)}`);
  return `${placeMark(place)} ${playerName(standing)} ${facts}`;
}

/** The first ten, and the asker's own place if it is lower. */
async function table<Row>(
  ranking: Ranking<Row>,
  userId: string,
  line: (row: Named<Row>, place: number) => string,
) {
  const top = await ranking.top(PLACES);
  const own = await ranking.placeOf(userId);
  const text = lines(
    ...top.map((entry, index) => line(entry, index + 1)),
    own && own.place > PLACES && `⋮\n${line(own, own.place)}`,
  );
  return {
    text: text || "Nobody yet. Be the first, with `/daily`!",
    players: await ranking.size(),
  };
}

function controls(kind: Scope, period: Period) {
  const periods = PERIODS.map((each) =>
    button(customId("rank", kind, each), PERIOD_NAMES[each], {
      style: each === period ? "Primary" : "Secondary",
    }),
  );
  const options = SCOPES.map(({ name, value }) => ({
    label: name,
    value,
    default: value === kind,
  }));
  const menu = {
    type: ComponentType.StringSelect,
    custom_id: customId("rank", "", period),
    options,
  } as const;
  return [row(periods), row([menu])];
}

async function showLeaderboard(call: Call, kindName: string | null, periodName: string | null) {
  const { bot, player, reply } = call;
  const serverId = serverOf(call);
  const schedule = await findSchedule(bot.db, serverId);
  const calendar = schedule ?? UTC_CALENDAR;
  const number = numberAt(calendar, bot.now());
  const usual = schedule?.kinds.length === 1 && kindName === null ? schedule.kinds[0] : "all";
  const kind = KIND_NAMES.find((known) => known === kindName) ?? usual;
  const period = PERIODS.find((known) => known === periodName) ?? "today";

  const isOneBoard = kind !== "all" && period === "today";
  const { text, players } = isOneBoard
    ? await table(dayRanking(bot.db, serverId, { kind, number }), player.id, resultLine)
    : await table(
        periodRanking(bot.db, serverId, { kind, period, number }),
        player.id,
        standingLine,
      );
  const subject = kind === "all" ? SCOPES[0].name : OFFERS[kind].title;
  const key = !isOneBoard && "✨ unaided, ✅ solved, ⏱️ average";
  const embed = {
    title: `🏆 ${dotted(isOneBoard ? boardName({ kind, number }) : subject, PERIOD_NAMES[period])}`,
    description: lines(text, groupStreakLine(await groupStreak(bot, serverId, calendar, kind))),
    footer: { text: dotted(counted(players, "player"), key) },
    color: COLOURS.unsure,
  };
  await reply.send({ embeds: [embed], components: controls(kind, period) });
}

export const leaderboard: Command = {
  data: serverCommand("leaderboard", "This server's best")
    .addStringOption((option) =>
      option
        .setName("period")
        .setDescription("By default, today")
        .addChoices(PERIODS.map((value) => ({ name: PERIOD_NAMES[value], value }))),
    )
    .addStringOption((option) =>
      option.setName("kind").setDescription("Which puzzle").addChoices(SCOPES),
    )
    .addBooleanOption((option) =>
      option.setName("public").setDescription("Show it to the whole channel"),
    )
    .toJSON(),
  run(call) {
    const { options } = call.interaction;
    if (options.getBoolean("public")) call.reply.aim("public");
    return showLeaderboard(call, options.getString("kind"), options.getString("period"));
  },
};

export const LEADERBOARD_ACTIONS: Actions = {
  leaderboard: {
    answer: "private",
    run: (call, [kind, period]) => showLeaderboard(call, kind, period),
  },
  rank: {
    answer: "update",
    run(call, [kind, period]) {
      const { interaction } = call;
      // One person's browsing must not change a leaderboard that the channel is looking at.
      if (!interaction.message?.flags.has("Ephemeral")) call.reply.aim("private");
      return showLeaderboard(
        call,
        interaction.isStringSelectMenu() ? interaction.values[0] : kind,
        period,
      );
    },
  },
};
