import { listOf } from "@gridwright/core";
import { DAILY_KINDS } from "../daily/kinds.ts";
import type { Command } from "../discord/handler.ts";
import { COLOURS, lines } from "../views/text.ts";
import { playerCommand } from "./builders.ts";

const SECTIONS = {
  "▶️ Play": [
    "`/today` lists today's puzzles: easy on Monday, expert by Sunday. Press one for a private board, which waits for you if you leave.",
    `\`/daily\` shows one of them: ${listOf(DAILY_KINDS, "or")}.`,
    "`/race` opens a race on a fresh board, and `/play` makes a practice board of any grade.",
  ],
  "🧠 Stuck on any puzzle?": [
    "`/solve` takes a pasted grid or a screenshot, and solves, checks, hints or explains. Try `/solve grid: AABB ACBB CCDB CDDD`.",
    "Or hold a message, then choose **Apps**, **Solve this puzzle**.",
    "`/learn` teaches each technique, with positions to practise it on.",
  ],
  "🏆 Results": [
    "`/leaderboard` has this server's day, week, month and streaks. `/stats` has your calendar and times, or another member's.",
    "`/remind` sends you a message when your streak is at risk.",
    "`/my-data` exports or deletes all that I keep about you.",
  ],
  "🛠️ For admins": [
    "`/setup` starts a daily post. `/schedule` shows its status, pauses it or posts now. `/server-data` removes a result, or exports or resets the rankings.",
  ],
};

export const help: Command = {
  data: playerCommand("help", "What Gridwright can do").toJSON(),
  run({ reply }) {
    const embed = {
      title: "Gridwright",
      description: "Logic puzzles with exactly one solution, and never a need to guess.",
      color: COLOURS.brand,
      fields: Object.entries(SECTIONS).map(([name, text]) => ({ name, value: lines(...text) })),
    };
    return reply.send({ embeds: [embed] });
  },
};
