import {
  type BotMessage,
  type Method,
  type Params,
  PING_MS,
  type Result,
  type Welcome,
} from "@gridwright/browser/live";

/** `status` is the bot's, or 0 if it was not reached. */
export class CallError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }

  /** Whether asking again could help. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export const unreachable = () => new CallError(0, "The bot cannot be reached just now.");

/** Gives the token for `hello`. `renew` says that the bot has refused the last one. */
export type TokenSource = (renew: boolean) => Promise<string>;

interface Listener {
  onOpen(welcome: Welcome): void;
  onDrop(): void;
  onPush(message: Extract<BotMessage, { push: string }>): void;
  /** There will be no more attempts. */
  onRefusal(error: Error): void;
}

interface Waiting {
  resolve(result: never): void;
  reject(error: CallError): void;
}

/** The id under which the opening of the socket is awaited. */
const OPENING = 0;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;
/** A phone that changes network keeps a socket that looks open and carries nothing. */
const TIMEOUT_MS = 15_000;

/** The WebSocket to the bot. It reconnects by itself. */
export class Connection {
  readonly #listener: Listener;
  readonly #waiting = new Map<number, Waiting>();
  #socket: WebSocket | null = null;
  #lastId = 0;
  /** Ends whatever the loop in `#keepOpen` is waiting for. */
  #interrupt = () => {};

  constructor(tokens: TokenSource, listener: Listener) {
    this.#listener = listener;
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("online", () => this.#wake());
    addEventListener("offline", () => this.#drop());
    document.addEventListener("visibilitychange", () => this.#wake());
    this.#keepOpen(tokens);
  }

  call<M extends Method>(method: M, params: Params<M>): Promise<Result<M>> {
    if (this.#socket?.readyState !== WebSocket.OPEN) return Promise.reject(unreachable());
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, method, params }));
    return this.#answerTo(id);
  }

  #answerTo<T>(id: number): Promise<T> {
    const timer = setTimeout(() => this.#drop(), TIMEOUT_MS);
    const answer = new Promise<T>((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
    return answer.finally(() => {
      clearTimeout(timer);
      this.#waiting.delete(id);
    });
  }

  #ping(): void {
    // A ping that goes unanswered drops the socket, so its failure needs no handling here.
    this.call("ping", { visible: !document.hidden }).catch(() => {});
  }

  #wake(): void {
    if (this.#socket) this.#ping();
    else this.#interrupt();
  }

  #untilInterrupted(longestMs?: number): Promise<void> {
    return new Promise((resolve) => {
      this.#interrupt = resolve;
      if (longestMs) setTimeout(resolve, longestMs);
    });
  }

  async #keepOpen(tokens: TokenSource): Promise<void> {
    let renew = false;
    for (let failures = 0; ; failures++) {
      try {
        const token = await tokens(renew);
        await this.#open();
        const welcome = await this.call("hello", { token });
        [failures, renew] = [0, false];
        this.#listener.onOpen(welcome);
        await this.#untilInterrupted();
      } catch (error) {
        this.#drop();
        const { status, isTemporary } = Object(error);
        if (status === 401 && !renew) renew = true;
        else if (!isTemporary) return this.#listener.onRefusal(error as Error);
      }
      this.#listener.onDrop();
      // At random, so that a restarted bot does not get all its players at once.
      const pause = Math.min(FIRST_RETRY_MS * 2 ** failures, LONGEST_RETRY_MS);
      await this.#untilInterrupted(pause * (0.5 + Math.random()));
    }
  }

  #open(): Promise<void> {
    const socket = new WebSocket(new URL("api/live", location.href).href.replace("http", "ws"));
    this.#socket = socket;
    socket.onopen = () => this.#receive({ id: OPENING, result: null });
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop();
    return this.#answerTo(OPENING);
  }

  #receive(message: BotMessage): void {
    if ("push" in message) this.#listener.onPush(message);
    else if ("result" in message) this.#waiting.get(message.id)?.resolve(message.result as never);
    else {
      this.#waiting.get(message.id)?.reject(new CallError(message.status, message.error));
      if (message.status === 401) this.#drop();
    }
  }

  #drop(): void {
    const socket = this.#socket;
    if (!socket) return;
    this.#socket = null;
    Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
    for (const { reject } of this.#waiting.values()) reject(unreachable());
    this.#interrupt();
  }
}
