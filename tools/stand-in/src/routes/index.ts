import type { Routes } from "../context.ts";
import { ApiError } from "../errors.ts";
import { activityRoutes } from "./activities.ts";
import { applicationRoutes } from "./application.ts";
import { channelRoutes } from "./channels.ts";
import { guildRoutes } from "./guilds.ts";
import { interactionRoutes } from "./interactions.ts";

const ROUTES = Object.entries({
  ...activityRoutes,
  ...applicationRoutes,
  ...channelRoutes,
  ...guildRoutes,
  ...interactionRoutes,
}).map(([name, handle]) => ({
  route: name.split(" ")[1],
  pattern: new RegExp(`^${name.replace(/\{(\w+)\}/g, "(?<$1>[^/]+)")}$`),
  handle,
}));

export function findRoute(
  method: string,
  path: string,
): { route: string; params: Record<string, string>; handle: Routes[string] } {
  for (const { route, pattern, handle } of ROUTES) {
    const match = pattern.exec(`${method} ${path}`);
    if (match) return { route, params: { ...match.groups }, handle };
  }
  throw new ApiError(404, 0, "404: Not Found");
}
