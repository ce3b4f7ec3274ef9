import { once } from "node:events";
import { WebSocket } from "ws";
import type { Person } from "../person.ts";
import type { StandIn } from "../stand-in.ts";

interface Waiting {
  resolve(result: never): void;
  reject(error: Error): void;
}

/** What the Activity's page says to the bot, without a browser. */
export class ActivityPage {
  /** The newest data of each push, by its name. */
  readonly pushed: Record<string, unknown> = {};
  readonly socket: WebSocket;
  /** The answer to `hello`. */
  welcome: unknown;
  readonly #waiting = new Map<number, Waiting>();
  #lastId = 0;

  constructor(origin: string) {
    this.socket = new WebSocket(`${origin}/api/live`);
    this.socket.on("message", (text) => {
      const { id, result, status, error, push, data } = JSON.parse(String(text));
      if (push) this.pushed[push] = data;
      else if (error) this.#waiting.get(id)?.reject(Object.assign(new Error(error), { status }));
      else this.#waiting.get(id)?.resolve(result as never);
      this.#waiting.delete(id);
    });
    this.socket.on("close", () => {
      for (const { reject } of this.#waiting.values()) reject(new Error("The socket closed."));
    });
  }

  /** With a link's token, or one from signing in. */
  static async connect(origin: string, token: string): Promise<ActivityPage> {
    const page = new ActivityPage(origin);
    await once(page.socket, "open");
    page.welcome = await page.call("hello", { token });
    return page;
  }

  /** Launches the Activity in the person's channel, and signs in. */
  static async open({ world }: StandIn, { user, channel }: Person, origin: string) {
    const instanceId = world.activities.join(user, channel).id;
    const code = world.activities.authorize({ user, applicationId: world.bot.id });
    const body = JSON.stringify({ code, instanceId });
    const response = await fetch(`${origin}/api/sign-in`, { method: "POST", body });
    const { token, error } = Object(await response.json());
    if (error) throw new Error(error);
    return ActivityPage.connect(origin, token);
  }

  /** A refusal rejects with an error that has the bot's `status`. */
  call<T>(method: string, params: object = {}): Promise<T> {
    const id = ++this.#lastId;
    this.socket.send(JSON.stringify({ id, method, params }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  close(): void {
    this.socket.close();
  }
}
