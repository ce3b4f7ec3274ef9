import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { WebSocketServer } from "ws";
import type { Bot } from "../bot.ts";
import { Rooms } from "../play/presence.ts";
import { raceState } from "../race/races.ts";
import { revisionsOf } from "../storage/games.ts";
import { SECOND } from "../time.ts";
import { Connection } from "./connection.ts";
import { raceOf } from "./snapshots.ts";

const MAX_CONNECTIONS = 10_000;
const MAX_MESSAGE_BYTES = 256 * 1024;

/** The pages connected to this process, and the news that each of them should hear. */
export class Sockets {
  readonly #bot: Bot;
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  readonly #connections = new Set<Connection>();
  readonly #byPlayer = new Map<string, Set<Connection>>();
  readonly #rooms = new Rooms();

  constructor(bot: Bot) {
    const { feed, background } = bot;
    this.#bot = bot;
    feed.on("game", ({ userId, gameId, revision }) => {
      for (const connection of this.#byPlayer.get(userId) ?? []) {
        if (connection.visit?.game?.id === gameId) connection.refresh(revision);
      }
    });
    feed.on("launch", ({ userId, channelId, target }) => {
      for (const connection of this.#byPlayer.get(userId) ?? []) {
        if (connection.visit?.channelId === channelId) connection.push("wanted", target);
      }
    });
    feed.on("presence", (presence) => this.#rooms.hear(presence));
    background.repeat("telling pages who is playing", 2 * SECOND, async () => this.#sendCompany());
    background.repeat("telling pages of races", SECOND, () => this.#sendRaces());
    background.repeat("checking pages", 5 * SECOND, () => this.#sweep());
  }

  accept(request: IncomingMessage, stream: Duplex, head: Buffer): void {
    if (this.#connections.size >= MAX_CONNECTIONS) {
      stream.destroy();
      return;
    }
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      const connection: Connection = new Connection(this.#bot, socket, (userId) => {
        if (socket.readyState === socket.CLOSED) return;
        const own = this.#byPlayer.get(userId) ?? new Set();
        this.#byPlayer.set(userId, own.add(connection));
        socket.on("close", () => {
          own.delete(connection);
          if (own.size === 0) this.#byPlayer.delete(userId);
        });
      });
      this.#connections.add(connection);
      socket.on("close", () => this.#connections.delete(connection));
    });
  }

  close(): void {
    this.#server.close();
    for (const connection of this.#connections) connection.close();
  }

  #sendCompany(): void {
    this.#rooms.forgetIdle();
    for (const connection of this.#connections) {
      const { visit } = connection;
      if (!visit?.channelId || !visit.room) continue;
      connection.pushIfNew("company", this.#rooms.companyOf(visit.room, visit.player.id));
    }
  }

  async #sendRaces(): Promise<void> {
    const connections = [...this.#connections].filter(({ visit }) => visit?.raceId);
    for (const raceId of new Set(connections.flatMap(({ visit }) => visit?.raceId ?? []))) {
      // A race that cannot be read, perhaps since its server's data was deleted, has no news.
      const state = await raceState(this.#bot, raceId).catch(() => null);
      for (const connection of connections) {
        if (state && connection.visit?.raceId === raceId) {
          connection.pushIfNew("race", raceOf(this.#bot, state));
        }
      }
    }
  }

  /** Finds what the feed has missed: a lost notification, another process on SQLite, a deletion. */
  async #sweep(): Promise<void> {
    const open = [...this.#connections].flatMap((connection) => {
      connection.closeIfSilent();
      const id = connection.visit?.game?.id;
      return id ? { connection, id } : [];
    });
    const ids = open.map(({ id }) => id);
    const revisions = await revisionsOf(this.#bot.db, ids);
    for (const { connection, id } of open) {
      if (connection.visit?.game?.id === id) connection.refresh(revisions.get(id) ?? Infinity);
    }
  }
}
