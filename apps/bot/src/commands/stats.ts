import { playerStreak, todayIn } from "../daily/days.ts";
import { DAILY_CHOICES, DAILY_KINDS } from "../daily/kinds.ts";
import type { Call, Command } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import type { Player } from "../storage/players.ts";
import { headToHead, raceRecord } from "../storage/races.ts";
import { ownSolves, solvesIn } from "../storage/solves.ts";
import { statsMessage } from "../views/stats.ts";
import { playerName } from "../views/text.ts";
import { memberNamed, playerCommand, publicOption, serverOf } from "./builders.ts";

async function racesOf({ bot: { db }, serverId, player }: Call, member: Player) {
  if (!serverId) return null;
  const versus =
    member.id === player.id ? null : await headToHead(db, serverId, player.id, member.id);
  return { ...(await raceRecord(db, serverId, member.id)), versus };
}

export const stats: Command = {
  data: playerCommand("stats", "Streaks, a calendar and the trend of times")
    .addUserOption((option) => option.setName("member").setDescription("Whose; by default, yours"))
    .addStringOption((option) =>
      option
        .setName("kind")
        .setDescription("Draw the times of this puzzle alone")
        .addChoices(DAILY_CHOICES),
    )
    .addBooleanOption(publicOption)
    .toJSON(),
  async run(call) {
    const { bot, reply, player, serverId, interaction } = call;
    if (interaction.options.getBoolean("public")) reply.setTarget("public");
    const member = memberNamed(call) ?? player;
    const isOwn = member.id === player.id;
    // Of another member, only the times that this server's tables show already.
    const solves = await (isOwn
      ? ownSolves(bot.db, player.id)
      : solvesIn(bot.db, serverOf(call), member.id));
    const races = await racesOf(call, member);
    if (solves.length === 0 && !races?.run) {
      throw new Refusal(
        isOwn
          ? "No dailies solved yet. Start with `/today`!"
          : `${playerName(member)} has solved no dailies here yet.`,
      );
    }
    const { streak, solved } = await playerStreak(bot, member.id, serverId);
    const kind = DAILY_KINDS.find((known) => known === interaction.options.getString("kind"));
    const today = await todayIn(bot, serverId);
    await reply.send(
      await statsMessage(bot, { member, solves, solvedDays: solved, streak, races, today, kind }),
    );
  },
};
