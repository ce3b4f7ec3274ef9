import { listOf } from "@gridwright/core/internal";
import { KIND_NAMES } from "../daily/kinds.ts";
import type { Command } from "../discord/handler.ts";
import { COLOURS, lines } from "../views/text.ts";
import { playerCommand } from "./builders.ts";

const SECTIONS = {
  "▶️ Play": [
    `\`/daily\` is today's ${listOf(KIND_NAMES, "or")}: easy on Monday, expert by Sunday. Press **Play** for a private board, which waits for you if you leave.`,
    "`/play` makes a practice board of any grade.",
  ],
  "🧠 Stuck on any puzzle?": [
    "`/solve` takes a pasted grid or a Queens screenshot, and solves, checks, hints or explains. Try `/solve grid: AABB ACBB CCDB CDDD`.",
    "Or hold a message, then choose **Apps**, **Solve this puzzle**.",
  ],
  "🏆 Results": [
    "`/stats` has your streaks and times, and `/leaderboard` this server's best.",
    "`/my-data` exports or deletes all that I keep about you.",
  ],
  "🛠️ For admins": [
    "`/setup` starts a daily post. `/schedule` shows its status, pauses it or posts now. `/server-data` exports or resets the rankings.",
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
