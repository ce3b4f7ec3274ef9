import type { Guild, StandIn } from "@gridwright/stand-in";
import { ensure } from "../../harness.ts";
import type { History } from "./history.ts";

export const PERIODS = ["today", "week", "month", "all-time", "streaks"] as const;

const ROUNDS = 5;

/** From command to reply, for the server's last player. The first, cold round counts too. */
export async function timeLeaderboards(discord: StandIn, { channelId }: Guild, { last }: History) {
  const asker = discord.person({ ...discord.world.newUser("Last"), id: last.id }, { channelId });
  const times = PERIODS.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, period] of PERIODS.entries()) {
      const startedAt = performance.now();
      const { text } = await asker.command("leaderboard", { period });
      times[index].push(performance.now() - startedAt);
      const places = ["🥇 **Player 1**", `\`${last.place}\` **Player ${last.place}**`];
      ensure(
        places.every((place) => text.includes(place)),
        `the leaderboard for ${period}: ${text}`,
      );
    }
  }
  return times;
}
