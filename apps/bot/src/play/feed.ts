import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { GameTarget } from "@gridwright/browser/live";
import type { Background } from "../background.ts";
import type { Log } from "../log.ts";
import type { DatabaseLocation } from "../storage/location.ts";
import { Notifications } from "../storage/notifications.ts";
import type { Database } from "../storage/schema.ts";
import { SECOND } from "../time.ts";
import type { Presence } from "./presence.ts";

interface Topics {
  game: { readonly gameId: string; readonly revision: number; readonly userId: string };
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
const BATCH_MS = 100;
/** A notification holds 8,000 bytes, and no event is over 500. */
const BATCH_BYTES = 7000;

/**
 * News of games, for this process and, on PostgreSQL, for the others. An event can be lost on its
 * way to another process, so a listener that must not miss one also reads the database now and then.
 */
export class Feed {
  readonly #id = randomUUID();
  readonly #events = new EventEmitter();
  readonly #notifications: Notifications | null;
  readonly #log: Log;
  /** Envelopes, as JSON. */
  readonly #unsent: string[] = [];
  #timer?: NodeJS.Timeout;

  constructor(db: Database, location: DatabaseLocation, log: Log) {
    this.#notifications =
      location.engine === "postgres" ? new Notifications(db, location.url) : null;
    this.#log = log;
  }

  on<T extends keyof Topics>(topic: T, listener: (event: Topics[T]) => void): void {
    this.#events.on(topic, listener);
  }

  publish<T extends keyof Topics>(topic: T, event: Topics[T]): void {
    this.#events.emit(topic, event);
    if (!this.#notifications) return;
    this.#unsent.push(JSON.stringify([topic, event]));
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
      for (const [topic, event] of envelopes) this.#events.emit(topic, event);
    } catch (err) {
      this.#log.warn({ err }, "a notification could not be read");
    }
  }

  async #sendAll(): Promise<void> {
    try {
      while (this.#unsent.length > 0) {
        let [count, bytes] = [0, 0];
        while (count < this.#unsent.length && bytes < BATCH_BYTES) {
          bytes += Buffer.byteLength(this.#unsent[count++]) + 1;
        }
        await this.#notifications?.send(`["${this.#id}",[${this.#unsent.splice(0, count)}]]`);
      }
    } catch (err) {
      this.#unsent.length = 0;
      this.#log.warn({ err }, "other processes could not be notified");
    }
    this.#timer = undefined;
  }
}
