import { randomBytes } from "node:crypto";
import { check, type Position } from "@gridwright/core";
import type { Bot } from "../bot.ts";
import { GRACE, numberAt } from "../daily/calendar.ts";
import { calendarOf } from "../daily/days.ts";
import { Refusal } from "../errors.ts";
import type { Board, DailyBoard } from "../storage/boards.ts";
import { addGame, findDailyGame, findGame, type GameRow, replaceGame } from "../storage/games.ts";
import { type Player, rememberPlayer } from "../storage/players.ts";
import { recordResult } from "../storage/results.ts";
import { type Database, flag } from "../storage/schema.ts";
import { isSpent } from "../storage/spent.ts";
import { folded, newPlay, type Play, positionIn, withTurn } from "./play.ts";

/** One player's game of one board. */
export interface Session extends Omit<GameRow, "board" | "play"> {
  readonly board: Board;
  readonly play: Play;
}

function toRow({ board, play, ...session }: Session): GameRow {
  const ownBoard = session.number === null ? JSON.stringify(board) : null;
  return { ...session, board: ownBoard, play: JSON.stringify(play) };
}

async function fromRow({ boards }: Bot, row: GameRow | null): Promise<Session> {
  if (!row) throw new Refusal("That game is no longer kept. Start one with `/daily` or `/play`.");
  const { kind, number } = row;
  const board: Board =
    number === null ? JSON.parse(row.board ?? "") : await boards.get({ kind, number });
  return { ...row, board, play: { ...newPlay(board.puzzle), ...JSON.parse(row.play) } };
}

export async function loadSession(bot: Bot, id: string): Promise<Session> {
  return fromRow(bot, await findGame(bot.db, id));
}

export function elapsedMs({ startedAt, solvedAt }: Session, now: number): number {
  return Math.max((solvedAt ?? now) - startedAt, 0);
}

/** Writes only the cells that differ, so that the pencil marks of the others survive. */
export function withPosition(session: Session, position: Position): Session {
  const { board, play } = session;
  const before = positionIn(board.puzzle, play);
  const edits = position.flatMap((value, cell) => (value === before[cell] ? [] : { cell, value }));
  return { ...session, play: { ...withTurn(board.puzzle, play, edits), draft: null } };
}

async function begin(bot: Bot, id: string, player: Player, board: Board, startedAt: number) {
  const { kind, number } = board;
  const clock = { startedAt, updatedAt: bot.now(), solvedAt: null };
  const helped = flag(number !== null && (await isSpent(bot.db, player.id, { kind, number })));
  const record = { revision: 0, hints: 0, helped, ranked: 0 } as const;
  const play = newPlay(board.puzzle);
  await rememberPlayer(bot.db, player);
  await addGame(
    bot.db,
    toRow({ id, userId: player.id, kind, number, board, play, ...clock, ...record }),
  );
}

export async function openPractice(bot: Bot, id: string, player: Player, board: Board) {
  await begin(bot, id, player, board, bot.now());
  return loadSession(bot, id);
}

/** The player's one game of this daily. Its clock runs from the first time that it is opened. */
export async function openDaily(bot: Bot, player: Player, board: DailyBoard, since = bot.now()) {
  await begin(bot, randomBytes(12).toString("base64url"), player, board, since);
  return fromRow(bot, await findDailyGame(bot.db, player.id, board));
}

/** Whether the game, solved at `solvedAt`, was solved on its day by this place's calendar. */
async function isInTime(bot: Bot, serverId: string | null, session: Session, solvedAt: number) {
  if (session.number === null) return false;
  const calendar = await calendarOf(bot, serverId);
  return session.number >= numberAt(calendar, Math.max(session.startedAt, solvedAt - GRACE));
}

async function rank(tx: Database, serverId: string | null, session: Session): Promise<void> {
  const { kind, number, userId, hints, helped, solvedAt, ranked } = session;
  if (serverId === null || number === null || solvedAt === null || !ranked) return;
  const result = { serverId, kind, number, userId, hints, helped, solvedAt };
  await recordResult(tx, { ...result, elapsedMs: elapsedMs(session, solvedAt) });
}

/** Brings a result from elsewhere to this server's ranking, while its board is live here. */
export async function rankHereToo(bot: Bot, serverId: string | null, session: Session) {
  if (!session.ranked || !(await isInTime(bot, serverId, session, bot.now()))) return;
  await bot.db.transaction().execute((tx) => rank(tx, serverId, session));
}

/** Stops the clock if the board is solved, which the rules decide and not the stored answer. */
async function judged(bot: Bot, serverId: string | null, session: Session): Promise<Session> {
  const { board, play } = session;
  const now = bot.now();
  const { status } = check(board.puzzle, positionIn(board.puzzle, play));
  if (status !== "solved") return { ...session, updatedAt: now };
  return {
    ...session,
    play: { ...newPlay(board.puzzle), game: folded(board.puzzle, play.game, 0) },
    updatedAt: now,
    solvedAt: now,
    ranked: flag(await isInTime(bot, serverId, session, now)),
  };
}

/**
 * Applies `change` and stores the outcome, starting again if another process got there first.
 * A solved game never changes, so a second answer earns nothing. A solve is ranked in `serverId`.
 */
export async function changeSession(
  bot: Bot,
  { gameId, serverId }: { gameId: string; serverId: string | null },
  change: (session: Session) => Session | Promise<Session>,
): Promise<Session> {
  while (true) {
    const before = await loadSession(bot, gameId);
    const changed = await change(before);
    if (changed === before || before.solvedAt !== null) return before;
    const after = await judged(bot, serverId, changed);
    const finish = async (tx: Database) => {
      const isStored = await replaceGame(tx, toRow(after));
      if (isStored) await rank(tx, serverId, after);
      return isStored;
    };
    const isStored = await (after.ranked ? bot.db.transaction().execute(finish) : finish(bot.db));
    if (isStored) return after;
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
