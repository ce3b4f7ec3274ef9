import { ChannelType, OverwriteType, PermissionFlagsBits } from "discord-api-types/v10";
import { Activities } from "./activity/activities.ts";
import { ApiError } from "./errors.ts";
import type { Channel, Command, Guild, User } from "./types.ts";

const DISCORD_EPOCH = 1_420_070_400_000;

export const EVERYONE_PERMISSIONS =
  PermissionFlagsBits.ViewChannel |
  PermissionFlagsBits.SendMessages |
  PermissionFlagsBits.EmbedLinks |
  PermissionFlagsBits.AttachFiles |
  PermissionFlagsBits.ReadMessageHistory |
  PermissionFlagsBits.UseApplicationCommands |
  PermissionFlagsBits.UseExternalApps |
  PermissionFlagsBits.CreatePublicThreads |
  PermissionFlagsBits.SendMessagesInThreads;

/** The servers, channels and application that the stand-in knows. */
export class World {
  readonly guilds = new Map<string, Guild>();
  readonly channels = new Map<string, Channel>();
  readonly emojis: { id: string; name: string }[] = [];
  /** The ids of people who take no direct messages. */
  readonly unreachable = new Set<string>();
  /** The roles that were added to a server, by id. */
  readonly roles = new Map<string, { guildId: string; name: string }>();
  readonly activities = new Activities();
  readonly bot: User;
  readonly now: () => number;
  commands: Command[] = [];
  /** The install contexts that are ticked in the developer portal: 0 for servers, 1 for users. */
  installations = [0, 1];
  readonly #directChannels = new Map<string, Channel>();
  readonly #memberRoles = new Map<string, Set<string>>();
  #lastId = 0n;
  #guildsMade = 0;

  constructor(now: () => number) {
    this.now = now;
    this.bot = this.newUser("Gridwright", true);
  }

  /** A snowflake: it holds the time, and is always greater than the one before. */
  newId(): string {
    const stamp = BigInt(Math.floor(this.now()) - DISCORD_EPOCH) << 22n;
    this.#lastId = stamp > this.#lastId ? stamp : this.#lastId + 1n;
    return String(this.#lastId);
  }

  newUser(name: string, bot = false): User {
    return {
      id: this.newId(),
      username: name,
      global_name: name,
      discriminator: "0",
      avatar: null,
      bot,
    };
  }

  addGuild(name: string): Guild {
    // A server's shard comes from the time bits of its id, so these must differ from one to the next.
    const id = String((1n << 60n) + (BigInt(this.#guildsMade++) << 22n));
    const guild = {
      id,
      name,
      channelId: this.addChannel("puzzles", id).id,
      roleId: this.newId(),
      owner: this.newUser("Owner"),
      granted: PermissionFlagsBits.ManageRoles,
    };
    this.guilds.set(id, guild);
    return guild;
  }

  addChannel(name: string, guildId?: string, fields: Partial<Channel> = {}): Channel {
    const type = guildId ? ChannelType.GuildText : ChannelType.DM;
    const channel = {
      id: this.newId(),
      type,
      name,
      guild_id: guildId,
      permission_overwrites: [],
      ...fields,
    };
    this.channels.set(channel.id, channel);
    return channel;
  }

  /** It is named by the person's id. */
  directChannel(userId: string): Channel {
    const channel = this.#directChannels.get(userId) ?? this.addChannel(userId);
    this.#directChannels.set(userId, channel);
    return channel;
  }

  /** The ids of a member's roles, which can be changed in place. */
  rolesOf(guildId: string, userId: string): Set<string> {
    const key = `${guildId}/${userId}`;
    const roles = this.#memberRoles.get(key) ?? new Set();
    this.#memberRoles.set(key, roles);
    return roles;
  }

  guild(id: string): Guild {
    const guild = this.guilds.get(id);
    if (!guild) throw new ApiError(404, 10004, "Unknown Guild");
    return guild;
  }

  channel(id: string): Channel {
    const channel = this.channels.get(id);
    if (!channel) throw new ApiError(404, 10003, "Unknown Channel");
    return channel;
  }

  deny(channel: Channel, permissions: bigint): void {
    channel.permission_overwrites = [
      { id: this.bot.id, type: OverwriteType.Member, allow: "0", deny: String(permissions) },
    ];
  }

  botPermissions({ guild_id = "", permission_overwrites: [overwrite] }: Channel): bigint {
    return (
      (EVERYONE_PERMISSIONS | (this.guilds.get(guild_id)?.granted ?? 0n)) &
      ~BigInt(overwrite?.deny ?? 0)
    );
  }

  /** The channel, if the bot can see it and has `needed` there. */
  channelForBot(id: string, needed = 0n): Channel {
    const channel = this.channel(id);
    const held = this.botPermissions(channel);
    const isMember = !channel.guild_id || this.guilds.has(channel.guild_id);
    if (!isMember || !(held & PermissionFlagsBits.ViewChannel)) {
      throw new ApiError(403, 50001, "Missing Access");
    }
    if (channel.type === ChannelType.DM && this.unreachable.has(channel.name)) {
      throw new ApiError(403, 50007, "Cannot send messages to this user");
    }
    if ((held & needed) !== needed) throw new ApiError(403, 50013, "Missing Permissions");
    return channel;
  }
}
