import type { RequestListener } from "node:http";
import sirv from "sirv";
import type { Bot } from "../bot.ts";
import { serveLinkApi } from "./link-api.ts";

const SAFETY_HEADERS = new Map([
  ["x-content-type-options", "nosniff"],
  ["referrer-policy", "no-referrer"],
]);

/** The studio's files and the link API, with or without the path of `PUBLIC_URL` before them. */
export function studioSite(bot: Bot, studioFiles?: () => Promise<string>): RequestListener {
  const base = new URL(bot.settings.web?.publicUrl ?? "http://localhost/").pathname;
  // The first build takes a while, and must hold up neither the start nor the API.
  const files = studioFiles?.()
    .then((folder) => sirv(folder, { etag: true, maxAge: 0 }))
    .catch((err) => bot.log.error({ err }, "the studio could not be built"));

  return async (request, response) => {
    const url = request.url ?? "/";
    request.url = url.startsWith(base) ? url.slice(base.length - 1) : url;
    response.setHeaders(SAFETY_HEADERS);
    if (request.url.startsWith("/api/")) return serveLinkApi(bot, request, response);
    const serve = await files;
    if (serve) serve(request, response);
    else response.writeHead(503).end("The studio is not available.");
  };
}
