import type { Guild, User } from "./types.ts";
import { EVERYONE_PERMISSIONS, type World } from "./world.ts";

const LONG_AGO = "2024-01-01T00:00:00.000Z";

export function memberPayload(user: User, roles: Iterable<string> = []): object {
  return { user, roles: [...roles], joined_at: LONG_AGO, deaf: false, mute: false, flags: 0 };
}

export function rolePayload(id: string, name: string, permissions = 0n) {
  const colors = { primary_color: 0, secondary_color: null, tertiary_color: null };
  return {
    id,
    name,
    permissions: String(permissions),
    position: 0,
    color: 0,
    colors,
    mentionable: true,
    managed: false,
    flags: 0,
  };
}

export function channelsOf(world: World, guildId: string): object[] {
  return [...world.channels.values()].filter(
    ({ guild_id, parent_id }) => guild_id === guildId && !parent_id,
  );
}

export function guildPayload(
  world: World,
  { id, name, roleId, owner, systemChannelId, granted }: Guild,
): object {
  const added = [...world.roles].filter(([, role]) => role.guildId === id);
  const botRole = {
    ...rolePayload(world.bot.id, "Gridwright", granted),
    position: 1,
    managed: true,
  };
  return {
    id,
    name,
    owner_id: owner.id,
    system_channel_id: systemChannelId ?? null,
    unavailable: false,
    joined_at: LONG_AGO,
    member_count: 1,
    preferred_locale: "en-US",
    features: [],
    emojis: [],
    stickers: [],
    threads: [],
    roles: [
      rolePayload(id, "@everyone", EVERYONE_PERMISSIONS),
      rolePayload(roleId, "puzzlers"),
      botRole,
      ...added.map(([each, role]) => rolePayload(each, role.name)),
    ],
    members: [memberPayload(world.bot, [botRole.id])],
    channels: channelsOf(world, id),
  };
}
