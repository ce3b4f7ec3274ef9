import { clockTime, counted } from "@gridwright/core/internal";
import { OFFERS } from "@gridwright/generator";
import { playerStreaks } from "../daily/days.ts";
import { KIND_NAMES } from "../daily/kinds.ts";
import type { Streak } from "../daily/streaks.ts";
import type { Command } from "../discord/handler.ts";
import { rankedGames } from "../storage/games.ts";
import { isUnaided } from "../storage/results.ts";
import { COLOURS, dotted, lines } from "../views/text.ts";
import { playerCommand } from "./builders.ts";

type Games = Awaited<ReturnType<typeof rankedGames>>;

function summary(games: Games, { current, best }: Streak): string {
  const times = games
    .filter(({ helped }) => !helped)
    .map(({ startedAt, solvedAt }) => solvedAt - startedAt)
    .sort((a, b) => a - b);
  const hints = games.reduce((sum, game) => sum + game.hints, 0);
  const median = (times[(times.length - 1) >> 1] + times[times.length >> 1]) / 2;
  return lines(
    dotted(`🔥 Streak **${current}**`, `best ${best}`),
    dotted(
      `✅ ${games.length} solved`,
      `${games.filter(isUnaided).length} unaided`,
      counted(hints, "hint"),
    ),
    times.length > 0 && dotted(`⏱️ Best ${clockTime(times[0])}`, `median ${clockTime(median)}`),
  );
}

export const stats: Command = {
  data: playerCommand("stats", "Your streaks and times")
    .addBooleanOption((option) =>
      option.setName("public").setDescription("Show them to the whole channel"),
    )
    .toJSON(),
  async run({ bot, reply, player, serverId, interaction }) {
    if (interaction.options.getBoolean("public")) reply.aim("public");
    const all = await rankedGames(bot.db, player.id);
    if (all.length === 0) {
      return reply.sendPrivately({ content: "No dailies solved yet. Start with `/daily`!" });
    }
    const count = await playerStreaks(bot, player.id, serverId);
    const fields = KIND_NAMES.flatMap((kind) => {
      const games = all.filter((game) => game.kind === kind);
      if (games.length === 0) return [];
      const streak = count(games.map(({ number }) => number));
      return { name: OFFERS[kind].title, value: summary(games, streak) };
    });
    const author = { name: `${player.name}'s dailies` };
    await reply.send({ embeds: [{ author, fields, color: COLOURS.brand }] });
  },
};
