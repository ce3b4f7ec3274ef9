import { randomUUID } from "node:crypto";
import type { Difficulty } from "@gridwright/core";
import { DiscordAPIError } from "discord.js";
import type { Bot } from "../bot.ts";
import { makeBoard } from "../daily/boards.ts";
import { type DailyKind, dailyKindOf, orderFor, recipeOf } from "../daily/kinds.ts";
import { Refusal } from "../errors.ts";
import { openPractice } from "../play/sessions.ts";
import { nonceOf } from "../posting/paced-api.ts";
import { racedBefore } from "../storage/deletion-marks.ts";
import { type Player, rememberPlayer } from "../storage/players.ts";
import { type Race, racesSince } from "../storage/races.ts";
import { deleteRows, findRow, insertNew, updateRows } from "../storage/rows.ts";
import { registerServer } from "../storage/servers.ts";
import { SECOND } from "../time.ts";
import { raceMessage } from "../views/race.ts";
import { boardOf, LOBBY_LIFE, type RaceState, stateOf, TIME_LIMIT } from "./state.ts";

export const COUNTDOWN = 10 * SECOND;

/** As many as one message can list. */
const MAX_RACERS = 20;

interface Place {
  readonly serverId: string;
  readonly channelId: string;
}

async function raceNamed({ db }: Bot, id: string): Promise<Race> {
  const race = await findRow(db, "races", { id });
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
  await registerServer(bot.db, serverId);
  const race = { id, serverId, channelId, board: JSON.stringify(board), createdAt: bot.now() };
  await insertNew(bot.db, "races", race);
  await joinRace(bot, player, id);
}

/** The message catches up shortly, whichever screen the change came from. */
function changed({ db, now }: Bot, id: string, changes: Partial<Race> = {}) {
  return updateRows(db, "races", { id }, { ...changes, editAt: now() + SECOND });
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
  const racer = { raceId: id, serverId: race.serverId, userId: player.id, joinedAt: bot.now() };
  await insertNew(bot.db, "racers", { ...racer, hints: 0, gaveUp: 0, progress: 0 });
  await changed(bot, id);
}

export async function leaveRace(bot: Bot, player: Player, id: string): Promise<void> {
  if ((await raceNamed(bot, id)).startsAt !== null)
    throw new Refusal("That race has already started.");
  await deleteRows(bot.db, "racers", { raceId: id, userId: player.id });
  await changed(bot, id);
}

/** Any racer may start it, so that nobody waits for a host who has left. */
export async function startRace(bot: Bot, player: Player, id: string): Promise<void> {
  const state = await raceState(bot, id);
  if (state.phase !== "lobby") return;
  if (!isRacing(state, player.id)) throw new Refusal("Join the race first, and then start it.");
  if (state.racers.length < 2)
    throw new Refusal("A race needs two racers. Wait for someone to join.");
  await updateRows(bot.db, "races", { id, startsAt: null }, { startsAt: bot.now() + COUNTDOWN });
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
  const message = await raceMessage(bot, await raceState(bot, id));
  try {
    const sent = await bot.api.post(channelId, message, "race", id);
    await noteRaceMessage(bot, id, sent.id);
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
  const earlier = await findRow(bot.db, "races", { id: rematchId });
  if (earlier) await joinRace(bot, player, rematchId);
  else await openRace(bot, player, rematchId, race, { kind: dailyKindOf(kind), grade: difficulty });
  if (!earlier?.messageId) await postLobby(bot, rematchId, race.channelId);
  await changed(bot, id, { rematchId });
  return rematchId;
}
