import { clockTime, counted } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { DAILY_KINDS, type DailyKind, dailyKindOf, titleOf } from "../daily/kinds.ts";
import { median } from "../daily/points.ts";
import { DAYS_FOR_A_FREEZE, MAX_FREEZES, type Streak } from "../daily/streaks.ts";
import { attachmentUrl, type Message } from "../discord/message.ts";
import type { Player } from "../storage/players.ts";
import { isUnaided } from "../storage/results.ts";
import type { Solve } from "../storage/solves.ts";
import { statsScene } from "./stats-picture.ts";
import { COLOURS, dotted, lines, playerName } from "./text.ts";

interface Stats {
  readonly member: Player;
  readonly solves: readonly Solve[];
  /** In any place, since those are what the streak counts. */
  readonly solvedDays: readonly number[];
  readonly streak: Streak;
  /** `versus` is the asker's record against this member. */
  readonly races: { run: number; won: number; versus: { won: number; lost: number } | null } | null;
  readonly today: number;
  /** The one kind whose times to draw. By default, the most played. */
  readonly kind?: DailyKind;
}

const TRENDS_DRAWN = 4;

function summary(solves: readonly Solve[]): string {
  const times = solves.flatMap(({ timeMs }) => timeMs ?? []);
  const middle = median(times);
  const hints = solves.reduce((sum, solve) => sum + solve.hints, 0);
  return lines(
    dotted(
      `✅ ${solves.length} solved`,
      `${solves.filter(isUnaided).length} unaided`,
      hints > 0 && counted(hints, "hint"),
    ),
    middle !== null &&
      dotted(`⏱️ Best ${clockTime(Math.min(...times))}`, `median ${clockTime(middle)}`),
  );
}

function overview({ streak: { current, best, freezes }, races, member }: Stats): string {
  const daysToGo = DAYS_FOR_A_FREEZE - (current % DAYS_FOR_A_FREEZE);
  const { versus } = races ?? {};
  return lines(
    dotted(`🔥 Streak **${current}**`, `best ${best}`),
    dotted(
      `🧊 ${counted(freezes, "freeze")} in hand`,
      freezes < MAX_FREEZES && `another in ${counted(daysToGo, "day")}`,
    ),
    races && races.run > 0 && `🏁 Won ${races.won} of ${counted(races.run, "race")} here`,
    versus &&
      versus.won + versus.lost > 0 &&
      `⚔️ Head to head: you ${versus.won}–${versus.lost} ${playerName(member)}`,
  );
}

/** The member's name is in the message and not the picture, whose font lacks most scripts. */
export async function statsMessage({ workers }: Bot, stats: Stats): Promise<Message> {
  const { member, solves, solvedDays, streak, today } = stats;
  const played = DAILY_KINDS.map((kind) => ({
    kind,
    title: titleOf(kind),
    solves: solves.filter((solve) => dailyKindOf(solve.kind) === kind),
  })).filter((each) => each.solves.length > 0);
  const trends = played
    .filter(
      ({ kind, solves }) =>
        kind === (stats.kind ?? kind) && solves.some(({ timeMs }) => timeMs !== null),
    )
    .sort((a, b) => b.solves.length - a.solves.length)
    .slice(0, TRENDS_DRAWN);
  const scene = statsScene({ solvedDays, frozen: streak.frozen, today, trends });
  const file = {
    name: "stats.png",
    bytes: await workers.quick.run("scenePng", [scene]),
    description: scene.description,
  };
  const embed = {
    author: { name: `${member.name}'s dailies` },
    description: overview(stats),
    fields: played.map(({ title, solves }) => ({
      name: title,
      value: summary(solves),
      inline: true,
    })),
    image: { url: attachmentUrl(file) },
    color: COLOURS.brand,
  };
  return { embeds: [embed], files: [file] };
}
