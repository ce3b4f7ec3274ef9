import { setTimeout as sleep } from "node:timers/promises";
import { recordResult } from "@gridwright/bot/internal";
import { type Guild, type StandIn, textOf } from "@gridwright/stand-in";
import type { History } from "./history.ts";

export const FINISHES_IN_A_SERVER = 2;

const WATCH_MS = 250;
/** Faster than anyone in the stored history, so that each finish changes its podium. */
const WINNING_MS = 15_000;
const LAST_WINNER = "0:14";

/** Members finish in every server at once. It returns when every post shows that, or at the limit. */
export async function finishEverywhere(
  discord: StandIn,
  guilds: readonly Guild[],
  { db, today }: History,
  limitMs: number,
) {
  const earlierRequests = discord.requests.length;
  const startedAt = performance.now();
  const storingMs = [];
  for (const { id: serverId } of guilds) {
    for (let finish = 0; finish < FINISHES_IN_A_SERVER; finish++) {
      const result = {
        serverId,
        kind: "queens",
        number: today,
        userId: String(finish + 1),
      } as const;
      const outcome = {
        elapsedMs: WINNING_MS - 1000 * finish,
        hints: 0,
        helped: 0,
        solvedAt: Date.now(),
      } as const;
      const before = performance.now();
      await db.transaction().execute((tx) => recordResult(tx, { ...result, ...outcome }));
      storingMs.push(performance.now() - before);
    }
    // The stand-in shares this thread, and must go on answering.
    await sleep(0);
  }
  const isShown = ({ channelId }: Guild) =>
    discord
      .messagesIn(channelId)
      .some((message) => textOf(message).includes(`🥇 **Someone** ${LAST_WINNER}`));
  let stale = guilds;
  while (stale.length > 0 && performance.now() - startedAt < limitMs) {
    await sleep(WATCH_MS);
    stale = stale.filter((guild) => !isShown(guild));
  }
  const edits = discord.requests
    .slice(earlierRequests)
    .filter(({ request }) => request.startsWith("PATCH /channels/"));
  return {
    lastAfterMs: performance.now() - startedAt,
    stale: stale.length,
    made: edits.length,
    rateLimited: edits.filter(({ status }) => status === 429).length,
    storingMs,
  };
}
