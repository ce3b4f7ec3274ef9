import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { GameTarget } from "@gridwright/browser/live";
import type { Background } from "../background.ts";
import type { Log } from "../log.ts";
import type { GameRow } from "../storage/games.ts";
import type { DatabaseLocation } from "../storage/location.ts";
import { Notifications } from "../storage/notifications.ts";
import type { Database } from "../storage/schema.ts";
import { SECOND } from "../time.ts";
import type { Presence } from "./presence.ts";

export interface GameChanged {
  readonly gameId: string;
  readonly revision: number;
  readonly userId: string;
  /** Where the change was made. */
  readonly serverId: string | null;
  readonly kind: GameRow["kind"];
  readonly number: number | null;
  readonly raceId: string | null;
  readonly solved: boolean;
}

interface Topics {
  game: GameChanged;
  presence: Presence;
  /** The player has pressed Play, and an Activity that is already open should show that board. */
  launch: {
    readonly userId: string;
    readonly channelId: string | null;
    readonly target: GameTarget;
  };
}

type Envelope = [topic: keyof Topics, event: object];

/** Every NOTIFY takes a lock on the whole database, so events are sent together. */
const BATCH_MS = 25;
/** No event is over 400 bytes, and a notification holds 8,000. */
const BATCH_SIZE = 18;

/**
 * News of games, for this process and, on PostgreSQL, for the others. An event can be lost on its
 * way to another process, so a listener that must not miss one also reads the database now and then.
 */
export class Feed {
  readonly #id = randomUUID();
  readonly #events = new EventEmitter();
  readonly #notifications: Notifications | null;
  readonly #log: Log;
  readonly #unsent: Envelope[] = [];
  #timer?: NodeJS.Timeout;

  constructor(db: Database, location: DatabaseLocation, log: Log) {
    this.#notifications =
      location.engine === "postgres" ? new Notifications(db, location.url) : null;
    this.#log = log;
  }

  /** `local` tells whether this process published the event. */
  on<T extends keyof Topics>(
    topic: T,
    listener: (event: Topics[T] & { readonly local: boolean }) => void,
  ): void {
    this.#events.on(topic, listener);
  }

  publish<T extends keyof Topics>(topic: T, event: Topics[T]): void {
    this.#events.emit(topic, { ...event, local: true });
    if (!this.#notifications) return;
    this.#unsent.push([topic, event]);
    this.#timer ??= setTimeout(() => this.#sendAll(), BATCH_MS);
  }

  /** Starts hearing the other processes. */
  async start(background: Background): Promise<void> {
    const listen = async () =>
      this.#notifications
        ?.listen((payload) => this.#hear(payload))
        .catch((err) => this.#log.warn({ err }, "other processes cannot be heard"));
    await listen();
    if (this.#notifications) background.repeat("hearing other processes", 5 * SECOND, listen);
  }

  async close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#notifications?.close();
  }

  #hear(payload: string): void {
    try {
      const [sender, envelopes]: [string, Envelope[]] = JSON.parse(payload);
      if (sender === this.#id) return;
      for (const [topic, event] of envelopes) this.#events.emit(topic, { ...event, local: false });
    } catch (err) {
      this.#log.warn({ err }, "a notification could not be read");
    }
  }

  async #sendAll(): Promise<void> {
    try {
      while (this.#unsent.length > 0) {
        const batch = this.#unsent.splice(0, BATCH_SIZE);
        await this.#notifications?.send(JSON.stringify([this.#id, batch]));
      }
    } catch (err) {
      this.#unsent.length = 0;
      this.#log.warn({ err }, "other processes could not be notified");
    }
    this.#timer = undefined;
  }
}
