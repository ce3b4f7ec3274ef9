import type { IncomingMessage, ServerResponse } from "node:http";
import type { Bot } from "../bot.ts";
import type { Settings } from "../settings.ts";
import { serveFiles } from "./files.ts";
import { LINK_ROUTES } from "./link-api.ts";
import { listen, sendJson } from "./listen.ts";
import { failureOf, HttpError } from "./requests.ts";
import { SignIn } from "./sign-in.ts";
import { Sockets } from "./sockets.ts";

type Routes = Record<string, (bot: Bot, request: IncomingMessage) => object | Promise<object>>;

const SAFETY_HEADERS = new Map([
  ["x-content-type-options", "nosniff"],
  ["referrer-policy", "no-referrer"],
]);

function apiFor(bot: Bot) {
  const signIn = new SignIn(bot);
  const routes: Routes = {
    ...LINK_ROUTES,
    "GET /api/application": () => signIn.application(),
    "POST /api/sign-in": (_, request) => signIn.admit(request),
  };
  return async (request: IncomingMessage, response: ServerResponse) => {
    try {
      const route = routes[`${request.method} ${request.url?.split("?")[0]}`];
      if (!route) throw new HttpError(404, "There is no such address.");
      sendJson(response, 200, await route(bot, request));
    } catch (error) {
      const { status, message } = failureOf(bot, error);
      sendJson(response, status, { error: message });
    }
  };
}

/** The pages, the API and the WebSocket, with or without the path of `PUBLIC_URL` before them. */
export async function serveSite(
  bot: Bot,
  web: NonNullable<Settings["web"]>,
  studioFiles?: () => Promise<string>,
) {
  const base = new URL(web.publicUrl).pathname;
  const pathOf = ({ url = "/" }: IncomingMessage) =>
    url.startsWith(base) ? url.slice(base.length - 1) : url;
  const [api, files] = [apiFor(bot), serveFiles(bot.log, studioFiles)];
  const { server, port, close } = await listen("WEB_PORT", web, (request, response) => {
    request.url = pathOf(request);
    response.setHeaders(SAFETY_HEADERS);
    return (request.url.startsWith("/api/") ? api : files)(request, response);
  });
  const sockets = new Sockets(bot);
  server.on("upgrade", (request, socket, head) => {
    if (pathOf(request) === "/api/live") sockets.accept(request, socket, head);
    else socket.destroy();
  });
  return {
    port,
    close() {
      sockets.close();
      return close();
    },
  };
}
