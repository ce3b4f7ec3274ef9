import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import type { SignedIn } from "@gridwright/browser/live";
import {
  type APIUser,
  type Client,
  DiscordAPIError,
  type RESTGetAPIOAuth2CurrentAuthorizationResult,
  Routes,
} from "discord.js";
import type { Bot } from "../bot.ts";
import { MINUTE, SECOND } from "../time.ts";
import type { Member } from "./links.ts";
import { HttpError, readJson, throttled } from "./requests.ts";

interface Instance {
  readonly users: readonly string[];
  readonly location: { readonly channel_id: string; readonly guild_id?: string | null };
}

const TIMEOUT = 10 * SECOND;
/** Discord does not say how soon it lists someone who has joined an instance. */
const PAUSES_BEFORE_LOOKING = [0, SECOND / 4, SECOND];
const MAX_SIGNING_IN = 100;

const refused = () => new HttpError(401, "Discord did not confirm who you are.");
const unavailable = () => new HttpError(503, "Discord cannot be reached to sign you in.");
const misconfigured = () =>
  new HttpError(403, "The Activity is not set up correctly. Use Play with buttons for now.");

function nullIfUnknown(error: unknown): null {
  if (error instanceof DiscordAPIError && [403, 404].includes(error.status)) return null;
  throw unavailable();
}

/** Signs members in to the Activity. Who they are and where they are both come from Discord. */
export class SignIn {
  readonly #bot: Bot;
  #inHand = 0;
  #secretRefusedUntil = 0;

  constructor(bot: Bot) {
    this.#bot = bot;
  }

  /** What the page needs before it can ask Discord's client for a code. */
  application(): { clientId: string } {
    return { clientId: this.#client.application.id };
  }

  async admit(request: IncomingMessage): Promise<SignedIn> {
    const { code, instanceId } = await readJson(request);
    const isId = typeof instanceId === "string" && /^[\w-]{1,150}$/.test(instanceId);
    if (typeof code !== "string" || !isId) {
      throw new HttpError(400, "Signing in needs a code and an instance's id.");
    }
    if (this.#inHand >= MAX_SIGNING_IN) throw new HttpError(503, "Many people are signing in.");
    this.#inHand++;
    try {
      const accessToken = await this.#exchange(code);
      const { id, global_name, username } = await this.#userOf(accessToken);
      const place = await throttled(this.#bot, id, "request", () => this.#locate(id, instanceId));
      const player = { id, name: global_name ?? username };
      const token = this.#bot.links?.tokenFor({ player, ...place }) ?? "";
      return { accessToken, token };
    } finally {
      this.#inHand--;
    }
  }

  get #client(): Client<true> {
    const { client, settings } = this.#bot;
    if (!settings.clientSecret) throw misconfigured();
    if (!client.application) throw new HttpError(503, "The bot is starting.");
    return client as Client<true>;
  }

  /** Not through discord.js, which would sign people in one at a time. */
  async #askDiscord(route: string, request: RequestInit): Promise<Response> {
    const { api, version } = this.#client.rest.options;
    const signal = AbortSignal.timeout(TIMEOUT);
    const response = await fetch(`${api}/v${version}${route}`, { ...request, signal }).catch(
      () => null,
    );
    if (!response || response.status === 429 || response.status >= 500) throw unavailable();
    return response;
  }

  async #exchange(code: string): Promise<string> {
    // Discord bans an address that is refused too often, so a wrong secret is tried once a minute.
    if (performance.now() < this.#secretRefusedUntil) throw misconfigured();
    const body = new URLSearchParams({
      client_id: this.#client.application.id,
      client_secret: this.#bot.settings.clientSecret ?? "",
      grant_type: "authorization_code",
      code,
    });
    const response = await this.#askDiscord(Routes.oauth2TokenExchange(), { method: "POST", body });
    const { access_token } = Object(await response.json().catch(() => null));
    if (response.ok) return access_token;
    if (response.status !== 401) throw refused();
    this.#secretRefusedUntil = performance.now() + MINUTE;
    this.#bot.log.error(
      "Discord refused DISCORD_CLIENT_SECRET: copy it again from the OAuth2 page",
    );
    throw misconfigured();
  }

  async #userOf(accessToken: string): Promise<APIUser> {
    const headers = { authorization: `Bearer ${accessToken}` };
    const response = await this.#askDiscord(Routes.oauth2CurrentAuthorization(), { headers });
    const { application, user }: Partial<RESTGetAPIOAuth2CurrentAuthorizationResult> = Object(
      await response.json().catch(() => null),
    );
    if (!user || application?.id !== this.#client.application.id) throw refused();
    return user;
  }

  /** A server counts only if the bot is in it. */
  async #locate(userId: string, instanceId: string): Promise<Omit<Member, "player">> {
    const { rest, application } = this.#client;
    const route = `/applications/${application.id}/activity-instances/${instanceId}` as const;
    for (const pause of PAUSES_BEFORE_LOOKING) {
      await sleep(pause);
      await this.#bot.api.turn();
      const instance = (await rest.get(route).catch(nullIfUnknown)) as Instance | null;
      if (!instance?.users.includes(userId)) continue;
      const { guild_id: id, channel_id: channelId } = instance.location;
      return { serverId: id && (await this.#isMemberOf(id)) ? id : null, channelId };
    }
    throw new HttpError(403, "Discord does not list you in this Activity. Open it again.");
  }

  /** The cache has only the servers of this process's shards. */
  async #isMemberOf(serverId: string): Promise<boolean> {
    const { guilds, rest } = this.#client;
    if (guilds.cache.has(serverId)) return true;
    if (!this.#bot.settings.shards) return false;
    await this.#bot.api.turn();
    return (await rest.get(Routes.guild(serverId)).catch(nullIfUnknown)) !== null;
  }
}
