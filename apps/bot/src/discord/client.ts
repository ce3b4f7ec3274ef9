import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  Client,
  DiscordjsErrorCodes,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  OAuth2Scopes,
  Options,
  PermissionsBitField,
  Routes,
  Status,
} from "discord.js";
import { messageOf, OperatorError } from "../errors.ts";
import type { Log } from "../log.ts";
import type { Settings } from "../settings.ts";
import { MINUTE } from "../time.ts";
import { POSTING_PERMISSIONS, THREAD_PERMISSIONS } from "./permissions.ts";

export function refusedToken(): OperatorError {
  return new OperatorError(
    "Discord refused DISCORD_TOKEN: reset the token on the Bot page of the developer portal, and copy it again.",
  );
}

export function createClient({ discordApiUrl, shards }: Settings): Client {
  const onlyItself = ({ id, client }: { id: string; client: Client }) => id === client.user?.id;
  return new Client({
    intents: [GatewayIntentBits.Guilds],
    ...(shards ? { shards: shards.ids, shardCount: shards.count } : { shards: "auto" }),
    rest: {
      ...(discordApiUrl && { api: discordApiUrl }),
      // Discord exempts replies from its global limit, but discord.js would still queue edits.
      // All that does count goes through `PacedApi`.
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      // It keeps a queue for every interaction's token.
      handlerSweepInterval: MINUTE,
    },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: { maxSize: 1, keepOverLimit: onlyItself },
      GuildMemberManager: { maxSize: 1, keepOverLimit: onlyItself },
    }),
  });
}

/** `isReady()` alone stays true after a connection is lost. */
export function isConnected(client: Client): boolean {
  return client.isReady() && client.ws.shards.every(({ status }) => status === Status.Ready);
}

/** discord.js reconnects after every other close by itself. */
export function onFatalClose(client: Client): Promise<OperatorError> {
  return new Promise((resolve) => {
    client.once(Events.ShardDisconnect, ({ code }) => {
      const closed = `Discord closed the connection for good: ${GatewayCloseCodes[code]} (${code}).`;
      const isToken = code === GatewayCloseCodes.AuthenticationFailed;
      resolve(isToken ? refusedToken() : new OperatorError(closed));
    });
  });
}

export function loginFailure(error: unknown): OperatorError {
  const isToken =
    Object(error).status === 401 ||
    Object(error).code === DiscordjsErrorCodes.TokenInvalid ||
    /authentication failed/i.test(messageOf(error));
  return isToken ? refusedToken() : new OperatorError(`Cannot reach Discord: ${messageOf(error)}`);
}

/**
 * Discord resets a token that starts over 1,000 sessions in a day. Once half are used, the rest are
 * spread over what is left of the day, so that no restart policy can use them up.
 */
export function waitBeforeLogin({ shards, session_start_limit: limit }: APIGatewayBotInfo): number {
  if (!(limit.remaining < limit.total / 2)) return 0;
  return limit.reset_after / Math.max(limit.remaining / shards - 1, 1);
}

async function connect(client: Client, token: string, log: Log): Promise<void> {
  const info = (await client.rest.setToken(token).get(Routes.gatewayBot())) as APIGatewayBotInfo;
  const waitMs = Math.round(waitBeforeLogin(info));
  if (waitMs > 0) {
    const { remaining } = info.session_start_limit;
    log.warn({ remaining, waitMs }, "few of today's logins are left, so this one waits");
    await sleep(waitMs);
  }
  await Promise.all([once(client, Events.ClientReady), client.login(token)]);
}

export async function logIn(
  client: Client,
  token: string,
  closed: Promise<OperatorError>,
  log: Log,
): Promise<Client<true>> {
  const ready = connect(client, token, log);
  const failure = await Promise.race([ready.then(() => null, loginFailure), closed]);
  if (failure || !client.isReady()) throw failure;
  client.on(Events.Error, (err) => log.error({ err }, "the Discord client failed"));
  client.on(Events.ShardError, (err, shard) => log.warn({ err, shard }, "a shard failed"));
  client.on(Events.ShardResume, (shard) => log.info({ shard }, "a shard resumed"));
  return client;
}

/** The shards of this process, out of how many. */
export function shardsOf(client: Client<true>): { ids: number[]; count: number } {
  return { ids: [...client.ws.shards.keys()], count: client.options.shardCount ?? 1 };
}

/** One process does what concerns the whole application. */
export function isLeader(client: Client<true>): boolean {
  return client.ws.shards.has(0);
}

/** Not `generateInvite`, which would send people to a proxy's address where one is set. */
export function inviteLink({ application }: Client<true>): string {
  const query = new URLSearchParams({
    client_id: application.id,
    scope: `${OAuth2Scopes.Bot} ${OAuth2Scopes.ApplicationsCommands}`,
    permissions: String(
      PermissionsBitField.resolve([...POSTING_PERMISSIONS, ...THREAD_PERMISSIONS]),
    ),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
