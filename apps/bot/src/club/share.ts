import { DiscordAPIError, messageLink } from "discord.js";
import type { Bot } from "../bot.ts";
import { playerStreak } from "../daily/days.ts";
import { dailyOrder, inOfferOrder } from "../daily/kinds.ts";
import { hasTime } from "../daily/points.ts";
import type { Message } from "../discord/message.ts";
import { Refusal } from "../errors.ts";
import { elapsedMs } from "../play/clock.ts";
import type { Session } from "../play/sessions.ts";
import type { Player } from "../storage/players.ts";
import { boardsOf, sentPosts } from "../storage/posts.ts";
import { updateRows } from "../storage/rows.ts";
import { claimShare } from "../storage/shares.ts";
import { shareMessage } from "../views/share.ts";
import { gamesOfDay } from "./today.ts";

export interface Place {
  readonly serverId: string | null;
  readonly channelId: string;
}

interface Posted {
  readonly channelId: string;
  readonly messageId: string | null;
}

/** Posts in the place's own channel as an answer to a button. `null` if it is too late for that. */
type PostHere = (message: Message) => Promise<Posted | null>;

/** All the player's ranked solves of the game's day, or else the one game. */
async function contentsOf(bot: Bot, player: Player, serverId: string | null, game: Session) {
  const { ranked, number, board } = game;
  if (!ranked || number === null) {
    const timeMs = hasTime(game) ? elapsedMs(game, bot.now()) : null;
    const solves = [{ ...game, timeMs, difficulty: board.difficulty }];
    return { subject: game.id, message: shareMessage(player, solves, 0) };
  }
  const solves = inOfferOrder(await gamesOfDay(bot, serverId, player.id, number))
    .filter((each) => each.ranked)
    .map((each) => ({ ...each, ...dailyOrder({ kind: each.kind, number }) }));
  const { streak } = await playerStreak(bot, player.id, serverId);
  return { subject: String(number), message: shareMessage(player, solves, streak.current) };
}

/** The thread under the game's own post, or else under another of that day's. */
async function threadOf({ db }: Bot, { serverId }: Place, { kind, number, ranked }: Session) {
  if (serverId === null || number === null || !ranked) return null;
  const posts = (await sentPosts(db, serverId, number)).filter(({ threaded }) => threaded);
  return (posts.find((post) => boardsOf(post).includes(kind)) ?? posts[0])?.messageId ?? null;
}

/** `null` if Discord refuses, as it does when the message or the thread has been deleted. */
async function attempt(
  bot: Bot,
  { id: userId }: Player,
  message: Message,
  to: Posted,
): Promise<Posted | null> {
  const { channelId, messageId } = to;
  try {
    const sent = await (messageId
      ? bot.api.edit(channelId, messageId, message)
      : bot.api.post(channelId, message, channelId, userId, message.content ?? ""));
    return { channelId, messageId: sent.id };
  } catch (error) {
    if (error instanceof DiscordAPIError) return null;
    throw error;
  }
}

function linkTo({ serverId }: Place, posted: { [Key in keyof Posted]: string | null } | null) {
  if (!posted?.channelId || !posted.messageId) return "";
  return ` ${messageLink(posted.channelId, posted.messageId, serverId ?? "@me")}`;
}

interface Shared {
  /** Whether it went out through `postHere`. */
  readonly isHere: boolean;
  /** What to tell the player. */
  readonly text: string;
  /** The message's address after a space, or nothing. */
  readonly link: string;
}

/** Posts a player's results once, in the day's thread if there is one. Later solves edit that message. */
export async function share(
  bot: Bot,
  player: Player,
  place: Place,
  game: Session,
  postHere?: PostHere,
): Promise<Shared> {
  if (game.solvedAt === null) throw new Refusal("Solve it first, and then share it.");
  const { subject, message } = await contentsOf(bot, player, place.serverId, game);
  const id = { userId: player.id, placeId: place.serverId ?? place.channelId, subject };
  const { isNews, share: earlier } = await claimShare(bot.db, id, message.content, bot.now());
  if (!isNews)
    return { isHere: false, text: "You have shared this already.", link: linkTo(place, earlier) };

  const done = async (posted: Posted, text: string, isHere = false) => {
    await updateRows(bot.db, "shares", id, posted);
    return { isHere, text, link: linkTo(place, posted) };
  };
  try {
    const { channelId, messageId } = earlier ?? {};
    const edited =
      channelId && messageId && (await attempt(bot, player, message, { channelId, messageId }));
    if (edited) return await done(edited, "Your share is up to date.");
    const thread = await threadOf(bot, place, game);
    const isElsewhere = thread !== null && thread !== place.channelId;
    const threaded =
      isElsewhere && (await attempt(bot, player, message, { channelId: thread, messageId: null }));
    if (threaded) return await done(threaded, "Shared in today's thread.");
    const answered = await postHere?.(message);
    const here = { channelId: place.channelId, messageId: null };
    const posted = answered ?? (await attempt(bot, player, message, here));
    if (posted) return await done(posted, "Shared in the channel.", posted === answered);
    throw new Refusal(
      "I cannot post in this channel. Press Share on the button board to try again.",
    );
  } catch (error) {
    await updateRows(bot.db, "shares", id, { content: "" });
    throw error;
  }
}
