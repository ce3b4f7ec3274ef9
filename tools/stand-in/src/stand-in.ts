import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { ApplicationCommandType } from "discord-api-types/v10";
import type { Context } from "./context.ts";
import type { Fault } from "./faults.ts";
import { Gateway } from "./gateway.ts";
import { MessageStore } from "./message-store.ts";
import { guildPayload, rolePayload } from "./payloads.ts";
import { Person } from "./person.ts";
import { type LoggedRequest, Rest } from "./rest.ts";
import { findSchema } from "./rules/schema.ts";
import type { Attachment, Channel, Guild, Message, User } from "./types.ts";
import { World } from "./world.ts";

export interface StandInOptions {
  /** The clock for ids, nonces and token expiry. Deadlines and rate limits use real time. */
  readonly now?: () => number;
  /** The number of shards to recommend. */
  readonly shards?: number;
  readonly deadlineMs?: number;
  /** How long a person waits for an answer once it has been deferred. */
  readonly patienceMs?: number;
  readonly requestsPerSecond?: number;
  /** Whether to hold bodies to Discord's OpenAPI schema, where that file is present. */
  readonly schema?: boolean;
}

export interface PersonOptions {
  /** By default, a direct message with the bot. */
  readonly channelId?: string;
  /** Has Manage Server and Manage Roles. */
  readonly admin?: boolean;
}

/** Discord on loopback, and the handles that a test pulls to play its people and its failures. */
export class StandIn {
  readonly token = "stand-in-token";
  /** The value for `DISCORD_API_URL`. */
  readonly apiUrl: string;
  readonly world: World;
  readonly #server: Server;
  readonly #context: Context;
  readonly #rest: Rest;

  constructor(server: Server, options: StandInOptions) {
    const {
      now = Date.now,
      shards = 1,
      deadlineMs = 3000,
      patienceMs = 60_000,
      requestsPerSecond = 50,
      schema = true,
    } = options;
    const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
    const world = new World(now);
    const store = new MessageStore(world, `http://${host}`);
    const gateway = new Gateway(server, `ws://${host}`, world, this.token);
    this.apiUrl = `http://${host}/api`;
    this.world = world;
    this.#server = server;
    this.#context = { world, store, gateway, exchanges: new Map(), shards, deadlineMs, patienceMs };
    this.#rest = new Rest(
      this.#context,
      this.token,
      requestsPerSecond,
      schema ? findSchema() : undefined,
    );
    server.on("request", (request, response) => this.#rest.serve(request, response));
  }

  get requests(): readonly LoggedRequest[] {
    return this.#rest.log;
  }

  /** The requests that broke one of Discord's rules. */
  get refusals(): LoggedRequest[] {
    return this.#rest.log.filter(({ error }) => error !== undefined);
  }

  /** Gateway connections that have identified and are open. */
  get sessions(): number {
    return this.#context.gateway.sessions;
  }

  addGuild(name = "Puzzle Club"): Guild {
    const guild = this.world.addGuild(name);
    this.announceGuild(guild);
    return guild;
  }

  /** The bot joins the server again, or an outage ends. */
  announceGuild(guild: Guild): void {
    this.world.guilds.set(guild.id, guild);
    this.#context.gateway.dispatch("GUILD_CREATE", guildPayload(this.world, guild), guild.id);
  }

  /** The bot is removed, or with `outage` the server is unavailable for a while. */
  removeGuild({ id }: Guild, { outage = false } = {}): void {
    if (!outage) this.world.guilds.delete(id);
    this.#context.gateway.dispatch(
      "GUILD_DELETE",
      { id, ...(outage && { unavailable: true }) },
      id,
    );
  }

  addRole(guild: Guild, name: string): string {
    const role = rolePayload(this.world.newId(), name);
    this.world.roles.set(role.id, { guildId: guild.id, name });
    this.#context.gateway.dispatch("GUILD_ROLE_CREATE", { guild_id: guild.id, role }, guild.id);
    return role.id;
  }

  /** By default a text channel. `fields` can make it another type, such as a private thread. */
  addChannel(guild: Guild, name: string, fields?: Partial<Channel>): string {
    const channel = this.world.addChannel(name, guild.id, fields);
    this.#context.gateway.dispatch("CHANNEL_CREATE", channel, guild.id);
    return channel.id;
  }

  /** A channel in a server without the bot, where people can use it as a user-installed app. */
  addForeignChannel(): string {
    return this.world.addChannel("elsewhere", this.world.newId()).id;
  }

  deleteChannel(id: string): void {
    const channel = this.world.channel(id);
    this.world.channels.delete(id);
    this.#context.gateway.dispatch("CHANNEL_DELETE", channel, channel.guild_id);
  }

  /** Sets the permissions that the bot lacks in a channel. */
  deny(channelId: string, permissions: bigint): void {
    const channel = this.world.channel(channelId);
    this.world.deny(channel, permissions);
    this.#context.gateway.dispatch("CHANNEL_UPDATE", channel, channel.guild_id);
  }

  /** A new person by name, or an existing person's `user` in another place. */
  person(who: string | User, { channelId, admin = false }: PersonOptions = {}): Person {
    const user = typeof who === "string" ? this.world.newUser(who) : who;
    const channel = channelId ? this.world.channel(channelId) : this.world.directChannel(user.id);
    return new Person(this.#context, user, channel, admin);
  }

  /** A channel's public messages, oldest first. */
  messagesIn(channelId: string): Message[] {
    return this.#context.store.inChannel(channelId);
  }

  directMessagesTo({ id }: User): Message[] {
    return this.messagesIn(this.world.directChannel(id).id);
  }

  closeDirectMessages({ id }: User): void {
    this.world.unreachable.add(id);
  }

  /** Resolves when the bot has read every gateway event so far. */
  delivered(): Promise<void> {
    return this.#context.gateway.delivered();
  }

  bytesOf({ id }: Attachment): Uint8Array | undefined {
    return this.#context.store.file(id)?.bytes;
  }

  fail(fault: Fault): void {
    this.#rest.faults.add(fault);
  }

  clearFaults(): void {
    this.#rest.faults.clear();
  }

  /** As if minutes had passed: a repeated nonce no longer prevents a second message. */
  forgetNonces(): void {
    this.#context.store.forgetNonces();
  }

  /** Closes every gateway connection with this code. */
  disconnect(code: number): void {
    this.#context.gateway.disconnect(code);
  }

  /** Takes the gateway away. What happens meanwhile is replayed if the bot resumes. */
  cutGateway(): void {
    this.#context.gateway.cut();
  }

  /** Unless `resumable`, the bot must start a new session and hears nothing of the gap. */
  restoreGateway({ resumable = true } = {}): void {
    this.#context.gateway.restore(resumable);
  }

  /** As if three seconds had passed: every interaction that is not yet acknowledged has failed. */
  expireInteractions(): void {
    for (const exchange of this.#context.exchanges.values()) exchange.expire();
  }

  /** As the developer portal does, this adds an Entry Point command. */
  enableActivities(): void {
    const { world } = this;
    const type = ApplicationCommandType.PrimaryEntryPoint;
    world.commands.push({
      id: world.newId(),
      type,
      name: "launch",
      description: "Play",
      handler: 1,
    });
  }

  async close(): Promise<void> {
    this.#context.gateway.close();
    this.#server.close().closeAllConnections();
    await once(this.#server, "close");
  }
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  // An idle connection that closed just as a client reused it would look like a fault.
  const server = createServer({ keepAliveTimeout: 600_000 }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return new StandIn(server, options);
}
