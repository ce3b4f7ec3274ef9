import { type Method, PING_MS, type Pushes } from "@gridwright/browser/live";
import type { RawData, WebSocket } from "ws";
import type { Bot } from "../bot.ts";
import { loadSession, MissingGame } from "../play/sessions.ts";
import { SECOND } from "../time.ts";
import { CALLS } from "./calls.ts";
import { bearerOf, failureOf, HttpError, throttled } from "./requests.ts";
import { Visit } from "./visit.ts";

const HELLO_TIMEOUT = 10 * SECOND;
/** A hidden tab's timers may fire only once a minute. */
const SILENCE_TOLERATED = 5 * PING_MS;
/** A page waits for each answer, so one that is this far ahead or behind is broken. */
const MAX_WAITING = 32;
const MAX_UNSENT_BYTES = 1024 * 1024;

/** These can make a board or post a message. The rest cost no more than a tap. */
const COSTLY: readonly string[] = ["open", "another", "share", "race"];

/** One page's WebSocket. Its requests are answered one at a time, in order. */
export class Connection {
  /** `null` until the page has said hello. */
  visit: Visit | null = null;
  readonly #bot: Bot;
  readonly #socket: WebSocket;
  readonly #onHello: (userId: string) => void;
  #token: unknown;
  #deadline = performance.now() + HELLO_TIMEOUT;
  #last: Promise<void> = Promise.resolve();
  #waiting = 0;
  #revisionDue = 0;
  /** By name, so that the same news is not sent twice. */
  readonly #pushed = new Map<string, string>();

  constructor(bot: Bot, socket: WebSocket, onHello: (userId: string) => void) {
    this.#onHello = onHello;
    this.#bot = bot;
    this.#socket = socket;
    socket.on("message", (data) => this.#enqueue(() => this.#answer(data)));
    socket.on("close", () => this.#enqueue(async () => this.visit?.leaveGame()));
    // The socket closes by itself after an error, such as a message that is too large.
    socket.on("error", () => {});
  }

  push<P extends keyof Pushes>(push: P, data: Pushes[P]): void {
    this.#send(JSON.stringify({ push, data }));
  }

  pushIfNew<P extends "company" | "race">(push: P, data: Pushes[P]): void {
    const text = JSON.stringify({ push, data });
    if (this.#pushed.get(push) !== text) this.#send(text);
    this.#pushed.set(push, text);
  }

  /** Sends the open game again, unless the page has this revision already or is about to. */
  refresh(revision: number): void {
    const isBehind = (latest: number) => (this.visit?.game?.revision ?? latest) < latest;
    if (!isBehind(revision)) return;
    const isQueued = this.#revisionDue > 0;
    this.#revisionDue = Math.max(this.#revisionDue, revision);
    if (isQueued) return;
    this.#enqueue(async () => {
      const latest = this.#revisionDue;
      this.#revisionDue = 0;
      if (isBehind(latest)) await this.#pushGame();
    });
  }

  closeIfSilent(): void {
    if (performance.now() > this.#deadline) this.close();
  }

  close(): void {
    this.#socket.terminate();
  }

  async #pushGame(): Promise<void> {
    const { visit } = this;
    if (!visit?.game) return;
    try {
      this.push("game", await visit.show(await loadSession(this.#bot, visit.game.id)));
    } catch (error) {
      if (!(error instanceof MissingGame)) throw error;
      visit.leaveGame();
      this.push("gone", null);
    }
  }

  #enqueue(work: () => Promise<void>): void {
    if (this.#waiting >= MAX_WAITING) {
      this.close();
      return;
    }
    this.#waiting++;
    const turn = this.#last.then(work).finally(() => this.#waiting--);
    this.#last = turn.catch(() => {});
    this.#bot.background.start("serving a page", () => turn);
  }

  async #answer(data: RawData): Promise<void> {
    // After a restart the page sends again whatever was not answered.
    if (this.#bot.background.stopping) return;
    let id = null;
    try {
      const request = Object(parsed(data));
      id = request.id;
      const result = await this.#call(request.method, Object(request.params));
      // A page forgets a race when it changes screens.
      if (request.method === "open") this.#pushed.delete("race");
      this.#deadline = performance.now() + SILENCE_TOLERATED;
      this.#send(JSON.stringify({ id, result }));
    } catch (error) {
      const { status, message } = failureOf(this.#bot, error);
      this.#send(JSON.stringify({ id, status, error: message }));
    }
  }

  async #call(method: Method, params: { token?: unknown }): Promise<unknown> {
    if (typeof method !== "string" || !Object.hasOwn(CALLS, method))
      throw new HttpError(404, "There is no such call.");
    if (method === "hello" && !this.visit) this.#token = params.token;
    // The token is read at every call, so that it expires on an open socket too.
    const bearer = bearerOf(this.#bot, this.#token);
    const visit = this.visit ?? (await Visit.of(this.#bot, bearer));
    if (!this.visit) this.#onHello(visit.player.id);
    this.visit = visit;
    const weight = COSTLY.includes(method) ? "request" : "tap";
    return throttled<unknown>(this.#bot, visit.player.id, weight, () =>
      CALLS[method](visit, params as never),
    );
  }

  #send(text: string): void {
    if (this.#socket.bufferedAmount > MAX_UNSENT_BYTES) this.close();
    else this.#socket.send(text);
  }
}

function parsed(data: RawData): unknown {
  try {
    return JSON.parse(String(data));
  } catch {
    throw new HttpError(400, "The request is not JSON.");
  }
}
