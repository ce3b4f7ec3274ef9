import { randomBytes } from "node:crypto";
import { check, compactGame, type Position, viewGame } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { clockStart, recordFinish } from "../club/finish.ts";
import { GRACE, numberAt } from "../daily/calendar.ts";
import { calendarOf } from "../daily/days.ts";
import { boardName, raceName } from "../daily/kinds.ts";
import { Refusal } from "../errors.ts";
import type { Board, DailyBoard } from "../storage/boards.ts";
import { knownBefore } from "../storage/deletion-marks.ts";
import { findDailyGame, findGame, type GameRow, replaceGame } from "../storage/games.ts";
import { type Player, rememberPlayer } from "../storage/players.ts";
import { insertNew } from "../storage/rows.ts";
import { type Database, flag } from "../storage/schema.ts";
import { stamped } from "./clock.ts";
import { newPlay, type Play, positionIn, withAction } from "./play.ts";

/** One player's game of one board. Buttons, the link and the Activity are all views of it. */
export interface Session extends Omit<GameRow, "board" | "play"> {
  readonly board: Board;
  readonly play: Play;
}

export class MissingGame extends Refusal {
  constructor() {
    super("That game is no longer kept. Start one with `/daily` or `/play`.");
  }
}

function toRow({ board, play, ...session }: Session): GameRow {
  const ownBoard = session.number === null ? JSON.stringify(board) : null;
  return { ...session, board: ownBoard, play: JSON.stringify(play) };
}

async function fromRow({ boards }: Bot, row: GameRow | null): Promise<Session> {
  if (!row) throw new MissingGame();
  const { kind, number } = row;
  const board: Board =
    number === null ? JSON.parse(row.board ?? "") : await boards.get({ kind, number });
  return { ...row, board, play: { ...newPlay(board.puzzle), ...JSON.parse(row.play) } };
}

export async function loadSession(bot: Bot, id: string): Promise<Session> {
  return fromRow(bot, await findGame(bot.db, id));
}

export function newGameId(): string {
  return randomBytes(12).toString("base64url");
}

export function sessionName(session: Session): string {
  return session.raceId === null ? boardName(session) : raceName(session);
}

/** From 0 to 1, which only a solved board reaches. It tells nothing of the moves. */
export function progressOf({ board, play }: Session): number {
  return viewGame(board.puzzle, play.game).progress;
}

export function withPosition(session: Session, position: Position): Session {
  const play = withAction(session.board.puzzle, session.play, { type: "position", position });
  return { ...session, play: { ...play, draft: null } };
}

type Start = Pick<Session, "id" | "startedAt" | "timed" | "raceId">;

/** Does nothing if the player already has this game. */
async function begin(bot: Bot, player: Player, board: Board, start: Start): Promise<void> {
  const { kind, number } = board;
  const clock = { updatedAt: bot.now(), solvedAt: null, pausedAt: null, pausedMs: 0 };
  const known = number === null ? null : await knownBefore(bot.db, player.id, { kind, number });
  const [helped, timed] = [flag(known?.answer === true), known?.board ? 0 : start.timed];
  const record = { revision: 0, hints: 0, helped, timed, ranked: 0 } as const;
  const play = newPlay(board.puzzle);
  const game = { userId: player.id, kind, number, board, play, ...start, ...clock, ...record };
  await insertNew(bot.db, "games", toRow(game));
}

/** A second call with the same `id` gives the same game. */
export async function openPractice(
  bot: Bot,
  id: string,
  player: Player,
  board: Board,
  race?: { raceId: string; startsAt: number },
): Promise<Session> {
  const startedAt = race?.startsAt ?? bot.now();
  await rememberPlayer(bot.db, player);
  await begin(bot, player, board, { id, startedAt, timed: 1, raceId: race?.raceId ?? null });
  return loadSession(bot, id);
}

/** The player's one game of this daily. Its clock runs from the first time that it is opened. */
export async function openDaily(
  bot: Bot,
  player: Player,
  board: DailyBoard,
  { since = bot.now(), timed = true } = {},
): Promise<Session> {
  const start = { id: newGameId(), startedAt: since, timed: flag(timed), raceId: null };
  await rememberPlayer(bot.db, player);
  await begin(bot, player, board, start);
  return fromRow(bot, await findDailyGame(bot.db, player.id, board));
}

/** What Play does with a daily, on any screen. */
export async function playDaily(
  bot: Bot,
  player: Player,
  serverId: string | null,
  board: DailyBoard,
): Promise<Session> {
  const since = await clockStart(bot, serverId, player.id, board);
  const session = await openDaily(bot, player, board, { since });
  await rankHereToo(bot, serverId, session);
  return session;
}

/** Whether the game, solved at `solvedAt`, was solved on its day by this place's calendar. */
async function isInTime(bot: Bot, serverId: string | null, session: Session, solvedAt: number) {
  if (session.number === null) return false;
  const calendar = await calendarOf(bot, serverId);
  return session.number >= numberAt(calendar, Math.max(session.startedAt, solvedAt - GRACE));
}

/** Brings a result from elsewhere to this server's ranking, while its board is live here. */
export async function rankHereToo(bot: Bot, serverId: string | null, session: Session) {
  if (!session.ranked || !(await isInTime(bot, serverId, session, bot.now()))) return;
  await bot.db.transaction().execute((db) => recordFinish({ ...bot, db }, serverId, session));
}

/** What follows from a move. The rules decide whether the board is solved, not the stored answer. */
async function afterMove(bot: Bot, serverId: string | null, session: Session): Promise<Session> {
  const { board, play, updatedAt: now } = session;
  // Whoever moves during a pause has had the board in view, so that pause does not count.
  const running = { ...session, pausedAt: null };
  if (check(board.puzzle, positionIn(board.puzzle, play)).status !== "solved") return running;
  const game = compactGame(board.puzzle, play.game, 0);
  return {
    ...running,
    play: { ...newPlay(board.puzzle), game, stored: play.stored },
    solvedAt: now,
    ranked: flag(await isInTime(bot, serverId, session, now)),
  };
}

/** False if the game has changed since it was read. */
async function store(bot: Bot, serverId: string | null, session: Session): Promise<boolean> {
  const row = toRow(session);
  const write = async (tx: Database) => {
    const isStored = await replaceGame(tx, row);
    if (isStored) await recordFinish({ ...bot, db: tx }, serverId, session);
    return isStored;
  };
  const isStored = await (session.ranked ? bot.db.transaction().execute(write) : write(bot.db));
  if (isStored) bot.recentGames.set(row.id, { ...row, revision: row.revision + 1 });
  return isStored;
}

export type SessionChange = (session: Session) => Session | Promise<Session>;

/** `null` if another screen has changed the game since `before`. */
async function tryChange(
  bot: Bot,
  serverId: string | null,
  before: Session,
  change: SessionChange,
) {
  const changed = await change(before);
  if (changed === before || before.solvedAt !== null) return before;
  const timed = stamped(changed, bot.now());
  const hasMoved = changed.play.game !== before.play.game;
  const after = hasMoved ? await afterMove(bot, serverId, timed) : timed;
  if (!(await store(bot, serverId, after))) return null;
  const revision = before.revision + 1;
  bot.feed.publish("game", { gameId: after.id, revision, userId: after.userId });
  return { ...after, revision };
}

/**
 * The one way to change a game. It applies `change` to the latest revision and stores the outcome,
 * starting again if another screen got there first, and then tells the other screens.
 * A solved game never changes, so a second answer earns nothing. A solve is ranked in `serverId`.
 */
export async function changeSession(
  bot: Bot,
  { gameId, serverId }: { gameId: string; serverId: string | null },
  change: SessionChange,
): Promise<Session> {
  // Starting from the revision that this process last stored saves a read. It may be out of date,
  // so only a change that the database accepts counts. A refusal or no change is tried afresh.
  const recent = bot.recentGames.get(gameId);
  if (recent) {
    const before = await fromRow(bot, recent);
    const after = await tryChange(bot, serverId, before, async (session) => {
      try {
        return await change(session);
      } catch {
        return session;
      }
    });
    if (after && after !== before) return after;
    bot.recentGames.delete(gameId);
  }
  while (true) {
    const after = await tryChange(bot, serverId, await loadSession(bot, gameId), change);
    if (after) return after;
  }
}

/** Whether seeing the answer would change how this game, begun or not, is counted. */
export function canBeSpoilt(game: GameRow | null): boolean {
  return !game || (game.solvedAt === null && !game.helped);
}

/** Notes that the player has seen this daily's answer, which holds in every server. */
export async function markHelped(bot: Bot, player: Player, board: DailyBoard): Promise<void> {
  const { id: gameId } = await openDaily(bot, player, board);
  await changeSession(bot, { gameId, serverId: null }, (session) => ({ ...session, helped: 1 }));
}
