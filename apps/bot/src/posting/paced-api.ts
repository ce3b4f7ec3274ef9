import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIChannel,
  type APIMessage,
  type Client,
  DiscordAPIError,
  RateLimitError,
  REST,
  type RequestData,
  Routes,
} from "discord.js";
import { refusedToken, shardsOf } from "../discord/client.ts";
import { type Message, toRequest } from "../discord/message.ts";
import type { OperatorError } from "../errors.ts";
import type { Settings } from "../settings.ts";
import { MINUTE, SECOND } from "../time.ts";

/** Discord allows a bot 50, over all of its processes. The rest is room for jitter. */
const REQUESTS_A_SECOND = 48;

export const REQUEST_TIMEOUT = 15 * SECOND;

/** For a few minutes, Discord ignores a second message that is sent with the same parts. */
export function nonceOf(...parts: readonly (string | number)[]) {
  const nonce = createHash("sha256").update(parts.join("/")).digest("base64url").slice(0, 25);
  return { nonce, enforce_nonce: true };
}

type Method = "get" | "post" | "patch" | "put" | "delete";

/**
 * Discord's API for all but replies. Requests are spread evenly, so that a busy minute never stalls the
 * taps, and none is retried or kept waiting unseen: the caller must know what may have landed.
 */
export class PacedApi {
  readonly tokenRefused: Promise<OperatorError>;
  readonly #client: Client;
  readonly #rest: REST;
  #refuseToken?: (error: OperatorError) => void;
  #nextTurn = 0;

  constructor({ token, discordApiUrl }: Settings, client: Client) {
    this.#client = client;
    this.tokenRefused = new Promise((resolve) => {
      this.#refuseToken = resolve;
    });
    this.#rest = new REST({
      ...(discordApiUrl && { api: discordApiUrl }),
      retries: 0,
      timeout: REQUEST_TIMEOUT,
      rejectOnRateLimit: () => true,
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: MINUTE,
    }).setToken(token);
  }

  /** Each process takes the share of the rate that its shards have. */
  get spacingMs(): number {
    const { ids, count } = shardsOf(this.#client as Client<true>);
    return SECOND / ((REQUESTS_A_SECOND * Math.max(ids.length, 1)) / count);
  }

  /** How long a request made now would wait for its turn. */
  get backlogMs(): number {
    return Math.max(this.#nextTurn - performance.now(), 0);
  }

  /** Await it before each request. */
  async turn(): Promise<void> {
    const wait = this.backlogMs;
    this.#nextTurn = performance.now() + wait + this.spacingMs;
    if (wait > 0) await sleep(wait);
  }

  /** Waits for a turn, and makes the request. */
  async send(method: Method, route: `/${string}`, data: RequestData = {}): Promise<unknown> {
    await this.turn();
    return this.request(method, route, data);
  }

  /** Posts a message without files. With `nonceParts`, Discord ignores a prompt repeat. */
  async post(channelId: string, message: Message, ...nonceParts: string[]): Promise<APIMessage> {
    const body = {
      ...toRequest(message).body,
      ...(nonceParts.length > 0 && nonceOf(...nonceParts)),
    };
    return (await this.send("post", Routes.channelMessages(channelId), { body })) as APIMessage;
  }

  async postDirectly(userId: string, message: Message): Promise<APIMessage> {
    const body = { recipient_id: userId };
    const channel = (await this.send("post", Routes.userChannels(), { body })) as APIChannel;
    return this.post(channel.id, message);
  }

  async edit(channelId: string, messageId: string, message: Message): Promise<APIMessage> {
    const { body } = toRequest(message);
    const route = Routes.channelMessage(channelId, messageId);
    return (await this.send("patch", route, { body })) as APIMessage;
  }

  async request(method: Method, route: `/${string}`, data: RequestData): Promise<unknown> {
    try {
      return await this.#rest[method](route, data);
    } catch (error) {
      if (error instanceof RateLimitError && error.global) {
        this.#nextTurn = Math.max(this.#nextTurn, performance.now() + error.retryAfter);
      }
      if (error instanceof DiscordAPIError && error.status === 401) {
        this.#refuseToken?.(refusedToken());
      }
      throw error;
    }
  }
}
