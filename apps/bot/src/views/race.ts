import { clockTime, listOf } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { sizeAndGrade } from "../daily/kinds.ts";
import { type Button, button, customId, rowsOf } from "../discord/components.ts";
import type { Message } from "../discord/message.ts";
import type { RacerState, RaceState } from "../race/state.ts";
import { headToHead } from "../storage/races.ts";
import { PLAY } from "./buttons.ts";
import { COLOURS, dotted, lines, placeMark, playerName, relativeTime, small } from "./text.ts";

const BAR_LENGTH = 10;

function racerLine(racer: RacerState, isOver: boolean): string {
  const { place, elapsedMs, hints, gaveUp, progress } = racer;
  const name = playerName(racer);
  const aid = hints > 0 ? ` 💡${hints}` : "";
  if (place !== null) return `${placeMark(place)} ${name} ${clockTime(elapsedMs ?? 0)}${aid}`;
  if (gaveUp) return `🏳️ ${name} gave up`;
  if (isOver) return `▫️ ${name} did not finish`;
  const bar = "█".repeat(Math.floor(progress * BAR_LENGTH)).padEnd(BAR_LENGTH, "░");
  return `\`${bar}\` ${name}${aid}`;
}

async function recordLine({ db }: Bot, { serverId, racers: [winner, second] }: RaceState) {
  if (!second || winner.place === null) return null;
  const { won, lost } = await headToHead(db, serverId, winner.userId, second.userId);
  return `⚔️ Head to head: ${playerName(winner)} ${won}–${lost} ${playerName(second)}`;
}

async function contentsOf(bot: Bot, race: RaceState): Promise<[string, Button[]]> {
  const { id, phase, startsAt, endsAt, racers } = race;
  const action = (name: string) => customId(`race-${name}`, id);
  const names = racers.length > 0 ? listOf(racers.map(playerName)) : "nobody yet";
  const table = lines(...racers.map((racer) => racerLine(racer, phase === "over")));
  const play = button(action("play"), "Play", PLAY);
  const again = button(action("again"), race.rematchId ? "Join the rematch" : "Rematch", {
    emoji: "🔁",
    style: "Primary",
  });
  if (phase === "lobby") {
    const buttons = [
      button(action("join"), "Join", { emoji: "🙋", style: "Success" }),
      button(action("start"), "Start", {
        emoji: "🏁",
        style: "Primary",
        disabled: racers.length < 2,
      }),
      button(action("leave"), "Leave"),
    ];
    const rule =
      "Everyone gets the same fresh board. Any racer can press Start, once there are two.";
    return [lines(`Racing: ${names}`, small(rule)), buttons];
  }
  if (startsAt === null) return ["Nobody started this race. Open another with `/race`.", []];
  if (phase === "countdown") {
    const call = "Press **Play** now, and your board appears at the start.";
    return [lines(`### Starts ${relativeTime(startsAt)}`, call, `Racing: ${names}`), [play]];
  }
  if (phase === "running") {
    return [
      lines(
        table,
        small(`Ends ${relativeTime(endsAt)}. Hints rank you below those who take fewer.`),
      ),
      [play],
    ];
  }
  return [lines(table, await recordLine(bot, race)), [again]];
}

/** The one public message of a race, from its lobby to its podium. */
export async function raceMessage(bot: Bot, race: RaceState): Promise<Message> {
  const { title, phase } = race;
  const [description, buttons] = await contentsOf(bot, race);
  const heading = `${phase === "over" ? "🏆" : "🏁"} ${dotted(title, sizeAndGrade(race))}`;
  return {
    embeds: [
      { title: heading, description, color: phase === "over" ? COLOURS.gold : COLOURS.brand },
    ],
    components: rowsOf(buttons),
  };
}
