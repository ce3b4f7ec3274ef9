import type { GameSnapshot } from "@gridwright/browser/live";
import type { Bot } from "../bot.ts";
import { type Presence, presenceAt } from "../play/presence.ts";
import { MissingGame, type Session } from "../play/sessions.ts";
import { ownerOf } from "../storage/games.ts";
import type { Player } from "../storage/players.ts";
import type { LinkGrant, Member } from "./links.ts";
import { HttpError } from "./requests.ts";
import { snapshotOf } from "./snapshots.ts";

/** One signed-in page: who holds it, what they may do, and what it is showing. */
export class Visit {
  readonly bot: Bot;
  readonly bearer: LinkGrant | Member;
  readonly player: Player;
  /** The open game, and the revision that the page was last sent. */
  game: { readonly id: string; revision: number } | null = null;
  raceId: string | null = null;
  #presence: Presence | null = null;

  constructor(bot: Bot, bearer: LinkGrant | Member, player: Player) {
    this.bot = bot;
    this.bearer = bearer;
    this.player = player;
  }

  static async of(bot: Bot, bearer: LinkGrant | Member): Promise<Visit> {
    if ("player" in bearer) return new Visit(bot, bearer, bearer.player);
    const player = await ownerOf(bot.db, bearer.gameId);
    if (!player) throw new MissingGame();
    return new Visit(bot, bearer, player);
  }

  get serverId(): string | null {
    return this.bearer.serverId;
  }

  /** A link has none. */
  get channelId(): string | undefined {
    return "channelId" in this.bearer ? this.bearer.channelId : undefined;
  }

  /** Where the player is seen by others. */
  get room(): string | null {
    return this.serverId ?? this.channelId ?? null;
  }

  /** A link can be passed on, so it gives nothing beyond its one game. */
  member(): Member {
    if ("player" in this.bearer) return this.bearer;
    throw new HttpError(403, "A link opens only its own game.");
  }

  owned(session: Session): Session {
    const isAllowed = "gameId" in this.bearer ? this.bearer.gameId === session.id : true;
    if (isAllowed && session.userId === this.player.id) return session;
    throw new HttpError(403, "That is someone else's board.");
  }

  enterGame(session: Session): Promise<GameSnapshot> {
    this.game = { id: session.id, revision: session.revision };
    this.raceId = session.raceId;
    return this.show(session);
  }

  leaveGame(): void {
    this.setVisible(false);
    [this.game, this.raceId, this.#presence] = [null, null, null];
  }

  /** The game as the page is about to be sent it. */
  async show(session: Session): Promise<GameSnapshot> {
    const snapshot = await snapshotOf(this.bot, this.serverId, session);
    if (this.game?.id !== session.id) return snapshot;
    this.game.revision = session.revision;
    const presence = this.room ? presenceAt(this.room, this.player, session) : null;
    const isNews = JSON.stringify(presence) !== JSON.stringify(this.#presence);
    this.#presence = presence;
    if (isNews) this.setVisible(true);
    return snapshot;
  }

  setVisible(visible: boolean): void {
    const presence = this.#presence;
    if (!presence || !this.bot.settings.clientSecret) return;
    this.bot.feed.publish("presence", visible ? presence : { ...presence, player: null });
  }
}
