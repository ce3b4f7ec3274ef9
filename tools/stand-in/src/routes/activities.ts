import { randomUUID } from "node:crypto";
import type { Routes } from "../context.ts";
import { ApiError } from "../errors.ts";

const TOKEN_LIFE_SECONDS = 7 * 24 * 3600;

export const activityRoutes: Routes = {
  "POST /oauth2/token": ({ world }, { form }) => {
    const { clientSecret, codes, tokens } = world.activities;
    if (form?.get("client_id") !== world.bot.id || form.get("client_secret") !== clientSecret) {
      throw new ApiError(401, 0, "invalid_client");
    }
    const code = form.get("code") ?? "";
    const grant = form.get("grant_type") === "authorization_code" && codes.get(code);
    if (!grant) throw new ApiError(400, 0, "invalid_grant");
    const token = randomUUID();
    codes.delete(code);
    tokens.set(token, grant);
    return {
      access_token: token,
      token_type: "Bearer",
      expires_in: TOKEN_LIFE_SECONDS,
      scope: "identify",
    };
  },

  "GET /oauth2/@me": ({ world }, { authorization }) => {
    const grant = world.activities.tokens.get(authorization?.replace(/^Bearer /, "") ?? "");
    if (!grant) throw new ApiError(401, 0, "401: Unauthorized");
    return { application: { id: grant.applicationId }, scopes: ["identify"], user: grant.user };
  },

  "GET /applications/{application_id}/activity-instances/{instance_id}": (
    { world },
    { params },
  ) => {
    const instance = world.activities.instances.get(params.instance_id);
    if (!instance) throw new ApiError(404, 0, "404: Not Found");
    const { id: channel_id, guild_id } = instance.channel;
    return {
      application_id: world.bot.id,
      instance_id: instance.id,
      location: { kind: guild_id ? "gc" : "pc", channel_id, guild_id },
      users: [...instance.userIds],
    };
  },
};
