import {
  applyChange,
  type Change,
  type GameTarget,
  isStored,
  MAX_CHANGES,
  type Method,
  type Params,
  type Result,
} from "@gridwright/browser/live";
import { lessons, puzzleInfo } from "@gridwright/core";
import { share } from "../club/share.ts";
import { releasedBoard } from "../daily/days.ts";
import { dailyNamed, recipeOf } from "../daily/kinds.ts";
import { Refusal } from "../errors.ts";
import { withPause } from "../play/clock.ts";
import { takeHint } from "../play/hints.ts";
import { withGame } from "../play/play.ts";
import { openFreshBoard } from "../play/practice.ts";
import {
  changeSession,
  loadSession,
  newGameId,
  playDaily,
  rankHereToo,
  type Session,
  type SessionChange,
} from "../play/sessions.ts";
import { joinRace, leaveRace, raceGame, raceState, rematch, startRace } from "../race/races.ts";
import { takeLaunch } from "../storage/launches.ts";
import { preferencesOf, savePreferences } from "../storage/players.ts";
import { HttpError } from "./requests.ts";
import { raceOf, todayOf } from "./snapshots.ts";
import type { Visit } from "./visit.ts";

// A page can send anything, so each call checks its parameters and the visitor's right to them.

type Calls = { readonly [M in Method]: (visit: Visit, params: Params<M>) => Promise<Result<M>> };

const SENDERS_REMEMBERED = 16;
const RACE_STEPS = { join: joinRace, leave: leaveRace, start: startRace };

function checkedId(id: unknown): string {
  if (typeof id === "string" && /^[\w-]{1,100}$/.test(id)) return id;
  throw new HttpError(400, "That is not an id.");
}

async function ownGame(visit: Visit, gameId: string): Promise<Session> {
  return visit.owned(await loadSession(visit.bot, checkedId(gameId)));
}

function changeOwn(visit: Visit, gameId: string, change: SessionChange) {
  const place = { gameId: checkedId(gameId), serverId: visit.serverId };
  return changeSession(visit.bot, place, (session) => change(visit.owned(session)));
}

async function raceHere(visit: Visit, raceId: string) {
  const { serverId } = visit.member();
  const race = await raceState(visit.bot, checkedId(raceId));
  if (race.serverId === serverId) return race;
  throw new HttpError(403, "That race is in another server.");
}

async function sessionFor(visit: Visit, target: GameTarget): Promise<Session> {
  const { bot, player, serverId } = visit;
  if ("gameId" in target) {
    const session = await ownGame(visit, target.gameId);
    await rankHereToo(bot, serverId, session);
    return session;
  }
  if ("raceId" in target) {
    const { id } = await raceHere(visit, target.raceId);
    return ownGame(visit, await raceGame(bot, player, id));
  }
  const daily = dailyNamed(String(target.kind), String(target.number));
  return playDaily(bot, player, serverId, await releasedBoard(bot, visit.member().serverId, daily));
}

function withChange(session: Session, change: Change): Session {
  const { board, play } = session;
  const { sender, serial, effects = [] } = Object(change);
  const isList = Array.isArray(effects) && effects.every((effect) => effect instanceof Object);
  if (!Number.isSafeInteger(serial) || !isList) throw new HttpError(400, "That is not a change.");
  if (isStored(change, play.stored)) return session;
  const others = Object.entries(play.stored).filter(([name]) => name !== sender);
  const stored = Object.fromEntries(
    [...others, [checkedId(sender), serial]].slice(-SENDERS_REMEMBERED),
  );
  const game = applyChange(board.puzzle, play.game, change);
  return { ...session, play: { ...withGame(board.puzzle, play, game), stored } };
}

export const CALLS: Calls = {
  async hello({ bot, player, bearer }) {
    const { automaticCrosses, errorMarks } = await preferencesOf(bot.db, player.id);
    const wanted =
      "gameId" in bearer
        ? { gameId: bearer.gameId }
        : await takeLaunch(bot.db, player.id, bearer.channelId, bot.now());
    return { userId: player.id, switches: { automaticCrosses, errorMarks }, wanted };
  },

  async ping(visit, { visible }) {
    visit.setVisible(visible === true);
    return null;
  },

  async today(visit) {
    const today = await todayOf(visit.bot, visit.member());
    visit.leaveGame();
    return today;
  },

  open: async (visit, { target }) => visit.enterGame(await sessionFor(visit, Object(target))),

  async another(visit, { gameId }) {
    const { player } = visit.member();
    const { kind, difficulty, puzzle } = (await ownGame(visit, gameId)).board;
    const order = { kind: recipeOf(kind), difficulty, size: puzzleInfo(puzzle).rows };
    return visit.enterGame(await openFreshBoard(visit.bot, newGameId(), player, order));
  },

  async change(visit, { gameId, changes }) {
    if (!Array.isArray(changes) || changes.length > MAX_CHANGES) {
      throw new HttpError(400, `Send a list of at most ${MAX_CHANGES} changes.`);
    }
    return visit.show(
      await changeOwn(visit, gameId, (latest) => changes.reduce(withChange, latest)),
    );
  },

  async pause(visit, { gameId, paused }) {
    const change = (latest: Session) => withPause(latest, paused === true, visit.bot.now());
    return visit.show(await changeOwn(visit, gameId, change));
  },

  async hint(visit, { gameId }) {
    const { bot, player } = visit;
    const preferences = await preferencesOf(bot.db, player.id);
    let taken!: Awaited<ReturnType<typeof takeHint>>;
    const session = await changeOwn(visit, gameId, async (latest) => {
      if (latest.pausedAt !== null) throw new Refusal("Resume the game first.");
      taken = await takeHint(bot, latest, preferences);
      return taken.session;
    });
    const { hint } = taken;
    const lesson = lessons(session.board.puzzle).find(({ name }) => name === hint.technique?.name);
    return { hint, lesson: lesson?.text ?? null, snapshot: await visit.show(session) };
  },

  async share(visit, { gameId }) {
    const { player, serverId, channelId } = visit.member();
    const session = await ownGame(visit, gameId);
    if (session.solvedAt === null) throw new HttpError(400, "Solve it first, and then share it.");
    return (await share(visit.bot, player, { serverId, channelId }, session)).text;
  },

  async race(visit, { raceId, step }) {
    const { bot, player } = visit;
    let { id } = await raceHere(visit, raceId);
    if (step === "rematch") id = await rematch(bot, player, id);
    else if (step !== "watch" && Object.hasOwn(RACE_STEPS, step))
      await RACE_STEPS[step](bot, player, id);
    visit.leaveGame();
    visit.raceId = id;
    return raceOf(bot, await raceState(bot, id));
  },

  async prefer({ bot, player }, { automaticCrosses, errorMarks }) {
    const switches = {
      automaticCrosses: automaticCrosses === true,
      errorMarks: errorMarks === true,
    };
    const preferences = { ...(await preferencesOf(bot.db, player.id)), ...switches };
    await savePreferences(bot.db, player.id, preferences);
    bot.recentPreferences.delete(player.id);
    return null;
  },
};
