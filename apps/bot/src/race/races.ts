import { randomUUID } from "node:crypto";
import type { Difficulty } from "@gridwright/core";
import { type APIMessage, DiscordAPIError, Routes } from "discord.js";
import type { Bot } from "../bot.ts";
import { makeBoard } from "../daily/boards.ts";
import { type DailyKind, dailyKindOf, orderFor, recipeOf } from "../daily/kinds.ts";
import { toRequest } from "../discord/message.ts";
import { Refusal } from "../errors.ts";
import { openPractice } from "../play/sessions.ts";
import { nonceOf } from "../posting/paced-api.ts";
import { type Player, rememberPlayer } from "../storage/players.ts";
import {
  addRace,
  addRacer,
  deleteRacer,
  findRace,
  type Race,
  racesSince,
  updateRace,
} from "../storage/races.ts";
import { registerServer } from "../storage/servers.ts";
import { racedBefore } from "../storage/spent.ts";
import { SECOND } from "../time.ts";
import { raceMessage } from "../views/race.ts";
import { boardOf, LOBBY_LIFE, type RaceState, stateOf, TIME_LIMIT } from "./state.ts";

export type { RaceState };

export const COUNTDOWN = 10 * SECOND;

/** As many as one message can list. */
const MAX_RACERS = 20;

interface Place {
  readonly serverId: string;
  readonly channelId: string;
}

async function raceNamed({ db }: Bot, id: string): Promise<Race> {
  const race = await findRace(db, id);
  if (race) return race;
  throw new Refusal("That race is no longer kept. Open another with `/race`.");
}

export async function raceState(bot: Bot, id: string): Promise<RaceState> {
  return stateOf(bot, await raceNamed(bot, id));
}

function isRacing({ racers }: RaceState, userId: string): boolean {
  return racers.some((racer) => racer.userId === userId);
}

/** The member's own unfinished race in this server, or else the newest open one in the channel. */
export async function currentRace(bot: Bot, { serverId, channelId }: Place, userId: string) {
  let newestHere: RaceState | null = null;
  for (const race of await racesSince(bot.db, serverId, bot.now() - LOBBY_LIFE - TIME_LIMIT)) {
    if (race.endedAt !== null) continue;
    const state = await stateOf(bot, race);
    if (state.phase === "over") continue;
    if (isRacing(state, userId)) return state;
    if (race.channelId === channelId) newestHere ??= state;
  }
  return newestHere;
}

/** Makes a fresh board and a lobby, with the player in it. The caller posts its message. */
export async function openRace(
  bot: Bot,
  player: Player,
  id: string,
  { serverId, channelId }: Place,
  wanted: { kind: DailyKind; grade: Difficulty },
): Promise<void> {
  const { kind, grade } = wanted;
  const request = { kind: recipeOf(kind), ...orderFor(kind, grade), seed: randomUUID() };
  const board = { ...(await makeBoard(bot.workers.quick, request)), kind };
  const notYet = {
    messageId: null,
    startsAt: null,
    endedAt: null,
    rematchId: null,
    editAt: null,
    shown: null,
  };
  await registerServer(bot.db, serverId);
  await addRace(bot.db, {
    id,
    serverId,
    channelId,
    board: JSON.stringify(board),
    createdAt: bot.now(),
    ...notYet,
  });
  await joinRace(bot, player, id);
}

/** The message catches up shortly, whichever screen the change came from. */
function changed({ db, now }: Bot, id: string, changes: Partial<Race> = {}) {
  return updateRace(db, id, { ...changes, editAt: now() + SECOND });
}

export async function noteRaceMessage(bot: Bot, id: string, messageId: string): Promise<void> {
  // Answers to two presses can cross, so what the message now shows is unknown.
  await changed(bot, id, { messageId, shown: null });
}

/** Someone who joins late is timed from the start, like the others. */
export async function joinRace(bot: Bot, player: Player, id: string): Promise<void> {
  const race = await raceNamed(bot, id);
  const state = await stateOf(bot, race);
  if (isRacing(state, player.id)) return;
  if (state.phase === "over") throw new Refusal("That race is over. Open another with `/race`.");
  if (state.racers.length >= MAX_RACERS) {
    throw new Refusal(`That race is full, with ${MAX_RACERS} racers. Open another with \`/race\`.`);
  }
  if (await racedBefore(bot.db, player.id, id)) {
    throw new Refusal("You have already seen this race's board. Join the next one.");
  }
  await rememberPlayer(bot.db, player);
  await addRacer(bot.db, race, player.id, bot.now());
  await changed(bot, id);
}

export async function leaveRace(bot: Bot, player: Player, id: string): Promise<void> {
  if ((await raceNamed(bot, id)).startsAt !== null)
    throw new Refusal("That race has already started.");
  await deleteRacer(bot.db, id, player.id);
  await changed(bot, id);
}

/** Any racer may start it, so that nobody waits for a host who has left. */
export async function startRace(bot: Bot, player: Player, id: string): Promise<void> {
  const state = await raceState(bot, id);
  if (state.phase !== "lobby") return;
  if (!isRacing(state, player.id)) throw new Refusal("Join the race first, and then start it.");
  if (state.racers.length < 2)
    throw new Refusal("A race needs two racers. Wait for someone to join.");
  await updateRace(bot.db, id, { startsAt: bot.now() + COUNTDOWN }, "startsAt");
  await changed(bot, id);
}

/** The id of a racer's game, which is made the first time that they ask for it. */
export async function raceGame(bot: Bot, player: Player, id: string): Promise<string> {
  const race = await raceNamed(bot, id);
  const { startsAt } = race;
  if (startsAt === null || bot.now() < startsAt) throw new Refusal("The race has not started yet.");
  if (!isRacing(await stateOf(bot, race), player.id)) throw new Refusal("Join the race first.");
  const gameId = `${id}-${player.id}`;
  await openPractice(bot, gameId, player, boardOf(race), { raceId: id, startsAt });
  return gameId;
}

async function postLobby(bot: Bot, id: string, channelId: string): Promise<void> {
  const { body } = toRequest(await raceMessage(bot, await raceState(bot, id)));
  try {
    const sent = await bot.api.send("post", Routes.channelMessages(channelId), {
      body: { ...body, ...nonceOf("race", id) },
    });
    await noteRaceMessage(bot, id, (sent as APIMessage).id);
  } catch (error) {
    if (!(error instanceof DiscordAPIError)) throw error;
    throw new Refusal("I cannot post a rematch in this channel. Open one with `/race`.");
  }
}

/** Opens one new lobby of the same kind and grade, however many ask, and puts the player in it. */
export async function rematch(bot: Bot, player: Player, id: string): Promise<string> {
  const race = await raceNamed(bot, id);
  if ((await stateOf(bot, race)).phase !== "over") throw new Refusal("That race is not over yet.");
  // Two who ask at once arrive at the same id, and so at one lobby and one message.
  const rematchId = nonceOf("rematch", id).nonce;
  const { kind, difficulty } = boardOf(race);
  const earlier = await findRace(bot.db, rematchId);
  if (earlier) await joinRace(bot, player, rematchId);
  else await openRace(bot, player, rematchId, race, { kind: dailyKindOf(kind), grade: difficulty });
  if (!earlier?.messageId) await postLobby(bot, rematchId, race.channelId);
  await changed(bot, id, { rematchId });
  return rematchId;
}
