import { PermissionFlagsBits } from "discord-api-types/v10";
import type { Call, Context, Routes } from "../context.ts";
import { ApiError } from "../errors.ts";
import { channelsOf, guildPayload } from "../payloads.ts";

const MEMBER_ROLE = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}";

function rolesToChange({ world }: Context, { params }: Call): Set<string> {
  const guild = world.guild(params.guild_id);
  if (params.role_id !== guild.roleId && !world.roles.has(params.role_id)) {
    throw new ApiError(404, 10011, "Unknown Role");
  }
  if (!(guild.granted & PermissionFlagsBits.ManageRoles)) {
    throw new ApiError(403, 50013, "Missing Permissions");
  }
  return world.rolesOf(guild.id, params.user_id);
}

export const guildRoutes: Routes = {
  // Only the gateway sends a server together with its channels and members.
  "GET /guilds/{guild_id}": ({ world }, { params }) => ({
    ...guildPayload(world, world.guild(params.guild_id)),
    channels: undefined,
    members: undefined,
  }),

  "GET /guilds/{guild_id}/channels": ({ world }, { params }) =>
    channelsOf(world, world.guild(params.guild_id).id),

  [`PUT ${MEMBER_ROLE}`]: (context, call) => {
    rolesToChange(context, call).add(call.params.role_id);
  },

  [`DELETE ${MEMBER_ROLE}`]: (context, call) => {
    rolesToChange(context, call).delete(call.params.role_id);
  },
};
