import { Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import type { Bot } from "../bot.ts";
import { sendWithFallbacks } from "../discord/fallbacks.ts";
import type { Call } from "../discord/handler.ts";
import { toRequest } from "../discord/message.ts";
import { type Preferences, preferencesOf } from "../storage/players.ts";
import { MINUTE, SECOND } from "../time.ts";
import { type Aside, boardMessage } from "./board-message.ts";
import { announce, presenceAt } from "./presence.ts";
import { loadSession, type Session } from "./sessions.ts";

/** The message that last showed a game, which its interaction's token can still edit. */
interface ButtonBoard {
  route: ReturnType<typeof Routes.webhookMessage> | null;
  serverId: string | null;
  /** The revision in the message. */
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

async function redraw(bot: Bot, gameId: string, board: ButtonBoard): Promise<void> {
  const { route, serverId } = board;
  if (!route || board.shown >= board.latest) return;
  try {
    const session = await loadSession(bot, gameId);
    const preferences = await preferencesOf(bot.db, session.userId);
    const message = await boardMessage({ bot, serverId }, session, preferences);
    await sendWithFallbacks(bot, message, (each) =>
      bot.client.rest.patch(route, { ...toRequest(each), auth: false }),
    );
    board.shown = session.revision;
  } catch (err) {
    // Most often the player has dismissed the message.
    bot.log.debug({ err }, "a button board could not follow its game");
    if (board.route === route) board.route = null;
  }
}

function catchUp(bot: Bot, gameId: string, board: ButtonBoard, revision: number): void {
  board.latest = Math.max(board.latest, revision);
  if (board.isDue || !board.route || board.shown >= board.latest) return;
  board.isDue = true;
  const run = async () => {
    await redraw(bot, gameId, board);
    board.isDue = false;
    catchUp(bot, gameId, board, board.latest);
  };
  setTimeout(() => bot.background.start("redrawing a board", run), REDRAW_DELAY).unref();
}

/** Keeps button boards abreast of moves made on other screens. */
export function followGames(bot: Bot): void {
  bot.feed.on("game", ({ gameId, revision }) => {
    const board = bot.buttonBoards.get(gameId);
    if (board) catchUp(bot, gameId, board, revision);
  });
}

/** Answers with the player's board, and has that message follow the game from now on. */
export async function sendBoard(
  call: Call,
  session: Session,
  aside: Aside & { readonly preferences?: Preferences } = {},
): Promise<void> {
  const { bot, reply, player, serverId, interaction } = call;
  const { id, revision } = session;
  const board = bot.buttonBoards.get(id) ?? {
    route: null,
    serverId,
    shown: 0,
    latest: 0,
    isDue: false,
  };
  bot.buttonBoards.set(id, board);
  if (serverId) announce(bot, presenceAt(serverId, player, session));
  const preferences = aside.preferences ?? (await preferencesOf(bot.db, player.id));
  await reply.send(await boardMessage(call, session, preferences, aside));
  const route = Routes.webhookMessage(interaction.applicationId, interaction.token, "@original");
  Object.assign(board, { route, serverId, shown: revision });
  // A slow answer may have replaced a newer one.
  catchUp(bot, id, board, revision);
}
