import { createHash } from "node:crypto";
import { DiscordAPIError, RateLimitError, Routes } from "discord.js";
import type { Bot } from "../bot.ts";
import { toRequest } from "../discord/message.ts";
import { REQUEST_TIMEOUT } from "../posting/paced-api.ts";
import { dueRaces, moveEdit, type Race, updateRace, updateRacer } from "../storage/races.ts";
import { flag } from "../storage/schema.ts";
import { MINUTE, SECOND } from "../time.ts";
import { raceMessage } from "../views/race.ts";
import { LOBBY_LIFE, type RaceState, stateOf } from "./state.ts";

// A race has no timer in memory. Its row says when to look at it next, so it survives a restart.

/** Well within Discord's five edits in five seconds for a channel. */
const PROGRESS_GAP = 3 * SECOND;
const RACES_AT_ONCE = 5;

/** The racers' games are deleted after a while, and the head-to-head record must last. */
async function storeOutcome({ db, now }: Bot, { id, racers, endsAt }: RaceState): Promise<void> {
  await db.transaction().execute(async (tx) => {
    if (!(await updateRace(tx, id, { endedAt: Math.min(now(), endsAt) }, "endedAt"))) return;
    for (const { userId, place, elapsedMs, hints, gaveUp, progress } of racers) {
      const outcome = {
        place,
        elapsedMs,
        hints,
        gaveUp: flag(gaveUp),
        progress: Math.floor(progress * 100),
      };
      await updateRacer(tx, id, userId, outcome);
    }
  });
}

async function editMessage(bot: Bot, { id, channelId, messageId, shown }: Race, state: RaceState) {
  const { body } = toRequest(await raceMessage(bot, state));
  const hash = createHash("sha256").update(JSON.stringify(body)).digest("base64url");
  if (messageId === null || hash === shown) return;
  try {
    await bot.api.send("patch", Routes.channelMessage(channelId, messageId), { body });
    await updateRace(bot.db, id, { shown: hash });
  } catch (err) {
    if (!(err instanceof DiscordAPIError)) throw err;
    bot.log.warn({ err, serverId: state.serverId }, "a race's message cannot be edited");
    await updateRace(bot.db, id, { messageId: null });
  }
}

function nextLook({ phase, startsAt, endsAt }: RaceState, now: number): number | null {
  if (phase === "over") return null;
  if (phase === "running") return now + PROGRESS_GAP;
  return startsAt ?? endsAt;
}

async function follow(bot: Bot, race: Race): Promise<void> {
  const claimed = { ...race, editAt: bot.now() + REQUEST_TIMEOUT + PROGRESS_GAP };
  if (!(await moveEdit(bot.db, race, claimed.editAt))) return;
  const state = await stateOf(bot, race);
  if (state.phase === "over" && state.startsAt !== null) await storeOutcome(bot, state);
  try {
    await editMessage(bot, race, state);
    await moveEdit(bot.db, claimed, nextLook(state, bot.now()));
  } catch (error) {
    if (!(error instanceof RateLimitError)) throw error;
    await moveEdit(bot.db, claimed, bot.now() + Math.ceil(error.retryAfter));
  }
}

/** Keeps each race's message up to date, and ends the races that are over. */
export async function followRaces(bot: Bot): Promise<void> {
  const { db, now, api, background } = bot;
  if (api.backlogMs > SECOND) return;
  for (const race of await dueRaces(db, now(), now() + LOBBY_LIFE + MINUTE, RACES_AT_ONCE)) {
    background.start("a race", () => follow(bot, race));
  }
}
