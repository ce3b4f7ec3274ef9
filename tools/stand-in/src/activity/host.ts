import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { type Duplex, pipeline } from "node:stream";
import { json } from "node:stream/consumers";
import type { Person } from "../person.ts";
import type { World } from "../world.ts";
import { hostPage } from "./host-page.ts";

const LOOPBACK = "127.0.0.1";
const CLIENT_PATH = "/discord";

export interface HostOptions {
  /** The loopback port of the bot's site. It is asked for each time, since a bot can restart. */
  port(): number;
  /** The person whom a tab's `?as=NAME` stands for. */
  member(name: string): Person;
}

/**
 * Discord's client and its proxy, on loopback. A page at `/discord` holds the Activity in a frame
 * and answers its SDK, and every other address leads to the bot. The two share one origin because
 * the SDK listens only to Discord's origins and its own.
 */
export class ActivityHost {
  readonly #server = createServer((incoming, response) => {
    this.#serve(incoming, response).catch((error) => response.writeHead(400).end(String(error)));
  });
  readonly #sockets = new Set<Duplex>();
  readonly #world: World;
  readonly #options: HostOptions;
  #link: "up" | "down" | "one-way" = "up";

  constructor(world: World, options: HostOptions) {
    this.#world = world;
    this.#options = options;
    this.#server.on("upgrade", (incoming, socket) => this.#tunnel(incoming, socket));
  }

  async listen(): Promise<this> {
    await once(this.#server.listen(0, LOOPBACK), "listening");
    return this;
  }

  /** The value for `PUBLIC_URL`. */
  get origin(): string {
    return `http://${LOOPBACK}:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Opening this address launches the Activity as that member. */
  addressFor(name: string): string {
    return `${this.origin}${CLIENT_PATH}?${new URLSearchParams({ as: name })}`;
  }

  /** Drops every WebSocket, and refuses new ones until `restore`. */
  cut(): void {
    this.#link = "down";
    for (const socket of this.#sockets) socket.destroy();
  }

  /** The bot goes on hearing the pages, but its answers are lost. */
  loseAnswers(): void {
    this.#link = "one-way";
  }

  restore(): void {
    this.#link = "up";
  }

  async close(): Promise<void> {
    this.cut();
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(incoming.url ?? "/", this.origin);
    if (url.pathname !== CLIENT_PATH) return this.#forward(incoming, response);
    const person = this.#options.member(url.searchParams.get("as") || "you");
    if (incoming.method === "POST") {
      const { cmd, args } = Object(await json(incoming));
      response.end(JSON.stringify(this.#answer(person, cmd, args)));
      return;
    }
    const frame = new URLSearchParams({
      frame_id: this.#world.newId(),
      instance_id: this.#world.activities.join(person.user, person.channel).id,
      platform: "mobile",
      channel_id: person.channel.id,
      ...Object.fromEntries(url.searchParams),
    });
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(hostPage(frame));
  }

  /** The `data` of the reply to one of the SDK's commands. */
  #answer(person: Person, command: string, args: Record<string, string>): object {
    const { activities, bot } = this.#world;
    if (command === "AUTHORIZE") {
      return { code: activities.authorize({ user: person.user, applicationId: args.client_id }) };
    }
    if (command === "AUTHENTICATE" && activities.tokens.has(args.access_token)) {
      return {
        access_token: args.access_token,
        scopes: ["identify"],
        expires: new Date(this.#world.now()).toISOString(),
        user: { ...person.user, public_flags: 0 },
        application: { id: bot.id, name: bot.username, description: "" },
      };
    }
    if (command === "SHARE_LINK") {
      person.say(`${args.message}\nhttps://discord.com/activities/${bot.id}`);
      return { success: true, didCopyLink: false, didSendMessage: true };
    }
    throw new Error(`The stand-in refuses ${command}.`);
  }

  #forward(incoming: IncomingMessage, response: ServerResponse): void {
    const { url: path, method, headers } = incoming;
    const onward = request(
      { host: LOOPBACK, port: this.#options.port(), path, method, headers, agent: false },
      (answer) =>
        pipeline(answer, response.writeHead(answer.statusCode ?? 502, answer.headers), noop),
    );
    onward.on("error", () => (response.headersSent ? response : response.writeHead(502)).end());
    incoming.pipe(onward);
  }

  #tunnel({ url, headers }: IncomingMessage, page: Duplex): void {
    if (this.#link === "down") {
      page.destroy();
      return;
    }
    const bot = connect({ host: LOOPBACK, port: this.#options.port(), noDelay: true });
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    bot.write(`GET ${url} HTTP/1.1\r\n${fields.join("")}\r\n`);
    bot.on("data", (bytes) => this.#link === "up" && page.write(bytes));
    bot.on("close", () => page.end());
    this.#sockets.add(page);
    pipeline(page, bot, noop);
    page.on("close", () => this.#sockets.delete(page));
  }
}

/** A broken stream closes both of its ends, which is all that a proxy has to do about it. */
function noop(): void {}
