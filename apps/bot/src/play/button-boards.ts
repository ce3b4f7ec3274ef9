import { Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Bot } from "../bot.ts";
import { sendWithFallbacks } from "../discord/fallbacks.ts";
import type { Call } from "../discord/handler.ts";
import { type Message, toRequest } from "../discord/message.ts";
import { type Preferences, preferencesOf } from "../storage/players.ts";
import { MINUTE, SECOND } from "../time.ts";
import { boardMessage, type Extras } from "./board-message.ts";
import { presenceAt } from "./presence.ts";
import { loadSession, type Session } from "./sessions.ts";

/** Through this, an interaction's token can edit the message that answered it. */
type Route = ReturnType<typeof Routes.webhookMessage>;

/** The messages that show one game. */
interface ButtonBoard {
  /** The one that was last used, which follows the game. */
  newest: { readonly origin: string; readonly route: Route } | null;
  /** By origin, the others, which are edited only to hide the board during a pause. */
  readonly older: Map<string, Route>;
  serverId: string | null;
  /** The revision in the newest message. */
  shown: number;
  /** The newest revision heard of. */
  latest: number;
  isDue: boolean;
}

/** By game. Tokens stay in memory, so after a restart a board catches up at its next tap. */
export type ButtonBoards = LRUCache<string, ButtonBoard>;

/** Discord's tokens last 15 minutes. */
const TOKEN_LIFE = 14 * MINUTE;
/** A page can make several moves a second, and the message needs only the last. */
const REDRAW_DELAY = 2 * SECOND;

export function newButtonBoards(): ButtonBoards {
  return new LRUCache({ max: 20_000, ttl: TOKEN_LIFE });
}

/** False if the message cannot be edited, most often because the player has dismissed it. */
async function edit(bot: Bot, route: Route, message: Message): Promise<boolean> {
  try {
    await sendWithFallbacks(bot, message, (each) =>
      bot.client.rest.patch(route, { ...toRequest(each), auth: false }),
    );
    return true;
  } catch (err) {
    bot.log.debug({ err }, "a button board could not follow its game");
    return false;
  }
}

async function hideOlder(bot: Bot, { older }: ButtonBoard, paused: Message): Promise<void> {
  const routes = [...older.values()];
  older.clear();
  await Promise.all(routes.map((route) => edit(bot, route, paused)));
}

async function redraw(bot: Bot, gameId: string, board: ButtonBoard): Promise<void> {
  const { newest, serverId } = board;
  if (board.shown >= board.latest) return;
  const session = await loadSession(bot, gameId);
  const preferences = await preferencesOf(bot.db, session.userId);
  const message = await boardMessage({ bot, serverId }, session, preferences);
  const isGone = newest && !(await edit(bot, newest.route, message));
  if (isGone && board.newest === newest) board.newest = null;
  board.shown = session.revision;
  if (session.pausedAt !== null) await hideOlder(bot, board, message);
}

function catchUp(bot: Bot, gameId: string, board: ButtonBoard, revision: number): void {
  board.latest = Math.max(board.latest, revision);
  const isOnView = board.newest !== null || board.older.size > 0;
  if (board.isDue || !isOnView || board.shown >= board.latest) return;
  board.isDue = true;
  const run = async () => {
    try {
      await redraw(bot, gameId, board);
    } catch (err) {
      bot.log.debug({ err }, "a button board could not be drawn");
      board.shown = board.latest;
    }
    board.isDue = false;
    catchUp(bot, gameId, board, board.latest);
  };
  setTimeout(() => bot.background.start("redrawing a board", run), REDRAW_DELAY).unref();
}

/** Keeps button boards up to date with moves made on other screens. */
export function followGames(bot: Bot): void {
  bot.feed.on("game", ({ gameId, revision }) => {
    const board = bot.buttonBoards.get(gameId);
    if (board) catchUp(bot, gameId, board, revision);
  });
}

/** Names the message that answers a call by the interaction that made it, since its id is unknown. */
function originOf({ interaction, reply }: Call): string {
  const tapped = reply.isUpdate && "message" in interaction ? interaction.message : null;
  return tapped ? (tapped.interactionMetadata?.id ?? tapped.id) : interaction.id;
}

/** Answers with the player's board, and has that message follow the game from now on. */
export async function sendBoard(
  call: Call,
  session: Session,
  extras: Extras & { readonly preferences?: Preferences } = {},
): Promise<void> {
  const { bot, reply, player, serverId, interaction } = call;
  const { id, revision } = session;
  const board = bot.buttonBoards.get(id) ?? {
    newest: null,
    older: new Map(),
    serverId,
    shown: 0,
    latest: 0,
    isDue: false,
  };
  bot.buttonBoards.set(id, board);
  if (serverId && bot.settings.clientSecret) {
    bot.feed.publish("presence", presenceAt(serverId, player, session));
  }
  const preferences = extras.preferences ?? (await preferencesOf(bot.db, player.id));
  const message = await boardMessage(call, session, preferences, extras);
  await reply.send(message);
  const origin = originOf(call);
  const route = Routes.webhookMessage(interaction.applicationId, interaction.token, "@original");
  if (board.newest) board.older.set(board.newest.origin, board.newest.route);
  board.older.delete(origin);
  Object.assign(board, { newest: { origin, route }, serverId, shown: revision });
  // A slow answer may have replaced a newer one.
  catchUp(bot, id, board, revision);
  if (session.pausedAt !== null) await hideOlder(bot, board, message);
}
