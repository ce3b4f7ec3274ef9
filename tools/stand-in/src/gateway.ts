import { once } from "node:events";
import type { Server } from "node:http";
import { GatewayCloseCodes, GatewayIntentBits, GatewayOpcodes } from "discord-api-types/v10";
import { type WebSocket, WebSocketServer } from "ws";
import { guildPayload } from "./payloads.ts";
import type { World } from "./world.ts";

const HEARTBEAT_MS = 41_250;
const NORMAL_CLOSE = 1000;
const EVENTS_KEPT = 100;
const PRIVILEGED =
  GatewayIntentBits.GuildMembers |
  GatewayIntentBits.GuildPresences |
  GatewayIntentBits.MessageContent;

interface Identity {
  token: string;
  intents: number;
  shard?: [number, number];
  session_id?: string;
  seq?: number;
}

interface Session {
  readonly id: string;
  readonly shard: [index: number, count: number];
  socket: WebSocket;
  sequence: number;
  /** The newest events as they were sent, for a resumed connection that missed them. */
  readonly recent: { sequence: number; text: string }[];
}

function send(socket: WebSocket, op: number, d: unknown): void {
  socket.send(JSON.stringify({ op, d }));
}

function greet(socket: WebSocket): void {
  send(socket, GatewayOpcodes.Hello, { heartbeat_interval: HEARTBEAT_MS });
}

function emit(session: Session, event: string, data: unknown): void {
  const { socket, recent } = session;
  const sequence = ++session.sequence;
  const text = JSON.stringify({ op: GatewayOpcodes.Dispatch, t: event, s: sequence, d: data });
  recent.push({ sequence, text });
  if (recent.length > EVENTS_KEPT) recent.shift();
  if (socket.readyState === socket.OPEN) socket.send(text);
}

/** Direct messages go to shard 0. */
function serves({ shard: [index, count] }: Session, guildId = "0"): boolean {
  return Number((BigInt(guildId) >> 22n) % BigInt(count)) === index;
}

export class Gateway {
  readonly url: string;
  readonly #world: World;
  readonly #token: string;
  readonly #sockets: WebSocketServer;
  readonly #sessions = new Map<string, Session>();
  /** While the gateway is cut, the connections that wait for its greeting. */
  #unanswered: WebSocket[] | null = null;

  constructor(server: Server, url: string, world: World, token: string) {
    this.url = url;
    this.#world = world;
    this.#token = token;
    this.#sockets = new WebSocketServer({ server }).on("connection", (socket) => {
      // A killed client resets its connection, which is no fault of the stand-in's.
      socket.on("error", () => socket.terminate());
      socket.on("message", (data) => this.#receive(socket, JSON.parse(String(data))));
      if (this.#unanswered) this.#unanswered.push(socket);
      else greet(socket);
    });
  }

  get sessions(): number {
    return this.#open().length;
  }

  /** Like Discord, it tells every session of the server's shard, so two copies of a bot both hear. */
  dispatch(event: string, data: unknown, guildId?: string): void {
    for (const session of this.#sessions.values())
      if (serves(session, guildId)) emit(session, event, data);
  }

  /** Resolves when every open connection has read all that was sent to it. */
  async delivered(): Promise<void> {
    const answers = this.#open().map(({ socket }) => {
      const done = new AbortController();
      const events = ["pong", "close"].map((event) => once(socket, event, done));
      socket.ping();
      return Promise.any(events).finally(() => done.abort());
    });
    await Promise.allSettled(answers);
  }

  disconnect(code: number): void {
    for (const socket of this.#sockets.clients) socket.close(code);
  }

  cut(): void {
    this.#unanswered = [];
    this.disconnect(GatewayCloseCodes.UnknownError);
  }

  restore(resumable: boolean): void {
    if (!resumable) this.#sessions.clear();
    this.#unanswered?.forEach(greet);
    this.#unanswered = null;
  }

  close(): void {
    for (const socket of this.#sockets.clients) socket.terminate();
    this.#sockets.close();
  }

  #open(): Session[] {
    return [...this.#sessions.values()].filter(({ socket }) => socket.readyState === socket.OPEN);
  }

  #receive(socket: WebSocket, { op, d }: { op: number; d: Identity }): void {
    if (op === GatewayOpcodes.Heartbeat) send(socket, GatewayOpcodes.HeartbeatAck, null);
    if (op === GatewayOpcodes.Identify) this.#identify(socket, d);
    if (op === GatewayOpcodes.Resume) this.#resume(socket, d);
  }

  #identify(socket: WebSocket, { token, intents, shard = [0, 1] }: Identity): void {
    if (token !== this.#token) socket.close(GatewayCloseCodes.AuthenticationFailed);
    else if (intents & PRIVILEGED) socket.close(GatewayCloseCodes.DisallowedIntents);
    else this.#welcome({ id: this.#world.newId(), shard, socket, sequence: 0, recent: [] });
  }

  #welcome(session: Session): void {
    const world = this.#world;
    const guilds = [...world.guilds.values()].filter(({ id }) => serves(session, id));
    this.#sessions.set(session.id, session);
    session.socket.on(
      "close",
      (code) => code === NORMAL_CLOSE && this.#sessions.delete(session.id),
    );
    emit(session, "READY", {
      v: 10,
      user: world.bot,
      application: { id: world.bot.id, flags: 0 },
      guilds: guilds.map(({ id }) => ({ id, unavailable: true })),
      session_id: session.id,
      resume_gateway_url: this.url,
      shard: session.shard,
    });
    for (const guild of guilds) emit(session, "GUILD_CREATE", guildPayload(world, guild));
  }

  #resume(socket: WebSocket, { session_id = "", seq = 0 }: Identity): void {
    const session = this.#sessions.get(session_id);
    if (!session) {
      send(socket, GatewayOpcodes.InvalidSession, false);
      return;
    }
    session.socket = socket;
    for (const { sequence, text } of session.recent) if (sequence > seq) socket.send(text);
    emit(session, "RESUMED", {});
  }
}
