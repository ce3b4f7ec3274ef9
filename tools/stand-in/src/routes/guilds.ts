import type { Routes } from "../context.ts";
import { guildPayload } from "../payloads.ts";

const MEMBER_ROLE = "/guilds/{guild_id}/members/{user_id}/roles/{role_id}";

export const guildRoutes: Routes = {
  "GET /guilds/{guild_id}": ({ world }, { params }) =>
    guildPayload(world, world.guild(params.guild_id)),

  [`PUT ${MEMBER_ROLE}`]: ({ world }, { params }) => {
    world.rolesOf(world.guild(params.guild_id).id, params.user_id).add(params.role_id);
  },

  [`DELETE ${MEMBER_ROLE}`]: ({ world }, { params }) => {
    world.rolesOf(world.guild(params.guild_id).id, params.user_id).delete(params.role_id);
  },
};
