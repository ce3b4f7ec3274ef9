import { availableParallelism } from "node:os";
import { OperatorError } from "./errors.ts";
import { type DatabaseLocation, databaseLocation } from "./storage/location.ts";

export interface Address {
  readonly host: string;
  readonly port: number;
}

export interface Backups {
  readonly folder: string;
  readonly keep: number;
}

export interface Settings {
  readonly token: string;
  /** For signing people in to the Activity. */
  readonly clientSecret: string | null;
  readonly database: DatabaseLocation;
  readonly discordApiUrl: string | null;
  readonly dailySeed: string | null;
  /** `null` runs as many shards as Discord recommends, all in this process. */
  readonly shards: { readonly count: number; readonly ids: readonly number[] } | null;
  /** `publicUrl` ends with a slash. */
  readonly web: (Address & { readonly publicUrl: string }) | null;
  readonly health: Address | null;
  readonly backups: Backups | null;
  /** For each of the two worker pools. */
  readonly workerThreads: number;
  readonly applicationEmoji: boolean;
  readonly logLevel: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;

const DEFAULT_DATABASE = "data/gridwright.db";
const DEFAULT_WEB_PORT = 8080;
const DEFAULT_BACKUPS_KEPT = 7;
const LOOPBACK = "127.0.0.1";

/** A variable left empty, as in a copied `.env.example`, is not set. */
function text(env: Environment, name: string): string | null {
  return env[name]?.trim() || null;
}

function wholeNumber(name: string, written: string, least: number, most: number): number {
  const value = /^\d+$/.test(written) ? Number(written) : Number.NaN;
  if (value >= least && value <= most) return value;
  throw new OperatorError(
    `${name} must be a whole number from ${least} to ${most}, not ${JSON.stringify(written)}.`,
  );
}

function number(env: Environment, name: string, least: number, most: number): number | null {
  const written = text(env, name);
  return written === null ? null : wholeNumber(name, written, least, most);
}

function httpUrl(env: Environment, name: string): URL | null {
  const written = text(env, name);
  if (written === null) return null;
  const url = URL.canParse(written) ? new URL(written) : null;
  if (url && /^https?:$/.test(url.protocol) && !(url.search || url.hash || url.username))
    return url;
  throw new OperatorError(`${name} must be a plain address that starts with http:// or https://.`);
}

function withoutFinalSlash(url: URL): string {
  return url.href.replace(/\/+$/, "");
}

function readToken(env: Environment): string {
  const token = text(env, "DISCORD_TOKEN")?.replace(/^Bot\s+/i, "");
  if (!token) {
    throw new OperatorError(
      "DISCORD_TOKEN is not set: copy the token from the Bot page of Discord's developer portal into .env.",
    );
  }
  if (/[^!-~]/.test(token)) {
    throw new OperatorError("DISCORD_TOKEN holds a space or a stray character: copy it again.");
  }
  return token;
}

function readShards(env: Environment): Settings["shards"] {
  const count = number(env, "SHARD_COUNT", 1, 4096);
  const list = text(env, "SHARD_IDS");
  if (count === null) {
    if (list === null) return null;
    throw new OperatorError("SHARD_IDS needs SHARD_COUNT, the number of shards in all processes.");
  }
  const ids = list?.split(/[\s,]+/).map((id) => wholeNumber("SHARD_IDS", id, 0, count - 1));
  return { count, ids: [...new Set(ids ?? Array(count).keys())] };
}

function readWeb(env: Environment): Settings["web"] {
  const url = httpUrl(env, "PUBLIC_URL");
  if (!url) return null;
  return {
    publicUrl: `${withoutFinalSlash(url)}/`,
    host: text(env, "WEB_HOST") ?? LOOPBACK,
    port: number(env, "WEB_PORT", 0, 65535) ?? Number(url.port || DEFAULT_WEB_PORT),
  };
}

function readHealth(env: Environment): Settings["health"] {
  const port = number(env, "HEALTH_PORT", 0, 65535);
  return port === null ? null : { host: text(env, "HEALTH_HOST") ?? LOOPBACK, port };
}

function readBackups(env: Environment): Backups | null {
  const folder = text(env, "BACKUP_DIR");
  const keep = number(env, "BACKUP_KEEP", 1, 1000) ?? DEFAULT_BACKUPS_KEPT;
  return folder === null ? null : { folder, keep };
}

function readClientSecret(env: Environment): string | null {
  const secret = text(env, "DISCORD_CLIENT_SECRET");
  if (secret === null || text(env, "PUBLIC_URL") !== null) return secret;
  throw new OperatorError(
    "DISCORD_CLIENT_SECRET needs PUBLIC_URL, the address from which Discord loads the Activity.",
  );
}

/** The first choice is the default. */
function oneOf(env: Environment, name: string, choices: readonly string[]): string {
  const choice = text(env, name)?.toLowerCase() ?? choices[0];
  if (choices.includes(choice)) return choice;
  throw new OperatorError(`${name} must be one of: ${choices.join(", ")}.`);
}

export function readDatabaseSetting(env: Environment): DatabaseLocation {
  return databaseLocation(text(env, "DATABASE_URL") ?? DEFAULT_DATABASE);
}

/** Throws an `OperatorError` that names the first bad setting. */
export function readSettings(env: Environment): Settings {
  const api = httpUrl(env, "DISCORD_API_URL");
  return {
    token: readToken(env),
    clientSecret: readClientSecret(env),
    database: readDatabaseSetting(env),
    // discord.js adds the version itself.
    discordApiUrl: api && withoutFinalSlash(api).replace(/\/v\d+$/, ""),
    dailySeed: text(env, "DAILY_SEED"),
    shards: readShards(env),
    web: readWeb(env),
    health: readHealth(env),
    backups: readBackups(env),
    workerThreads: number(env, "WORKER_THREADS", 1, 64) ?? (availableParallelism() >= 8 ? 2 : 1),
    applicationEmoji: oneOf(env, "APPLICATION_EMOJI", ["on", "off"]) === "on",
    logLevel: oneOf(env, "LOG_LEVEL", ["info", "debug", "warn", "error", "silent"]),
  };
}
