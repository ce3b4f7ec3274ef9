import { existsSync } from "node:fs";
import { counted, listOf } from "@gridwright/core";
import {
  type APIApplication,
  ApplicationCommandType,
  ApplicationIntegrationType as Installation,
  REST,
  Routes,
} from "discord.js";
import { loginFailure } from "../discord/client.ts";
import { COMMAND_DATA, registeredCommands, TICK_BOTH_INSTALLS } from "../discord/registration.ts";
import { messageOf, OperatorError } from "../errors.ts";
import { type Environment, readSettings, type Settings } from "../settings.ts";
import { type DatabaseLocation, describeLocation } from "../storage/location.ts";
import { probeWrite } from "../storage/meta.ts";
import { refuseNewerSchema } from "../storage/migrate.ts";
import { connect, databaseFailure, using } from "../storage/open.ts";
import { MINUTE, SECOND } from "../time.ts";
import { CLOCK_TOLERANCE, clockError } from "./clock-check.ts";

export interface Checkup {
  readonly subject: string;
  readonly ok: boolean;
  /** What was found and, unless `ok`, what to do about it. */
  readonly text: string;
}

const TIMEOUT = 10 * SECOND;

// Each check returns what it found, or throws an error that says what to fix.

function checkInstallations({ integration_types_config: ticked = {} }: APIApplication): string {
  if (Installation.GuildInstall in ticked && Installation.UserInstall in ticked) {
    return "Servers and people can both install the bot.";
  }
  throw new OperatorError(`${TICK_BOTH_INSTALLS}.`);
}

async function checkCommands(rest: REST, application: APIApplication, settings: Settings) {
  if (application.interactions_endpoint_url) {
    throw new OperatorError(
      "Commands go to another address. Clear the Interactions Endpoint URL under General Information in the developer portal.",
    );
  }
  const registered = await registeredCommands(rest, application.id);
  const missing = COMMAND_DATA.map(({ name }) => name).filter(
    (name) => !registered.some((command) => command.name === name),
  );
  if (missing.length > 0) {
    const names = registered.length === 0 ? "any command" : listOf(missing, "or");
    throw new OperatorError(`Discord does not know ${names}. Start the bot, which registers them.`);
  }
  const hasActivity = registered.some(
    ({ type }) => type === ApplicationCommandType.PrimaryEntryPoint,
  );
  if (settings.clientSecret && !hasActivity) {
    throw new OperatorError(
      "DISCORD_CLIENT_SECRET is set, but there is no Launch command. Enable Activities in the developer portal.",
    );
  }
  return `All ${COMMAND_DATA.length} are registered.`;
}

async function checkClock(rest: REST): Promise<string> {
  const error = await clockError(rest, Date.now);
  if (error === null) return "Discord did not give its time, so the clock was not checked.";
  if (Math.abs(error) <= CLOCK_TOLERANCE) return "It agrees with Discord's.";
  const by = counted(Math.round(Math.abs(error) / MINUTE), "minute");
  throw new OperatorError(
    `It is ${by} ${error > 0 ? "ahead of" : "behind"} Discord's. Switch on time synchronisation.`,
  );
}

/** It neither makes nor migrates a database. */
async function checkDatabase(location: DatabaseLocation): Promise<string> {
  const name = describeLocation(location);
  if (location.engine === "sqlite" && !existsSync(location.path)) {
    return `There is none at ${name} yet, so the bot will make one. If it has run before, check DATABASE_URL.`;
  }
  return using(connect(location, { timeoutMs: TIMEOUT }), async (db) => {
    await refuseNewerSchema(db);
    const tables = await db.introspection.getTables();
    if (!tables.some((table) => table.name === "meta")) return `${name} is empty and ready.`;
    await probeWrite(db);
    return `${name} can be read and written.`;
  }).catch((error) => {
    if (error instanceof OperatorError) throw error;
    const { message } = databaseFailure(location, "use", error);
    throw new OperatorError(`${message}. Check DATABASE_URL, the permissions and the free space.`);
  });
}

async function checkAddress({ web, clientSecret }: Settings): Promise<string> {
  if (!web) return "PUBLIC_URL is not set, so members play with buttons only.";
  const { publicUrl, host, port } = web;
  if (clientSecret && !publicUrl.startsWith("https:")) {
    throw new OperatorError("Discord loads an Activity only over HTTPS. Change PUBLIC_URL.");
  }
  const cure = `Start the bot, and have that address forward to ${host}:${port}.`;
  const response = await fetch(`${publicUrl}api/game`, {
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch((error) => {
    const cause = messageOf(error.cause ?? error);
    throw new OperatorError(`${publicUrl} did not answer (${cause}). ${cure}`);
  });
  // Asked for a game without a link, the bot refuses in its own way.
  const body = await response.json().catch(() => null);
  if (response.status === 401 && Object(body).error) return `${publicUrl} reaches the bot.`;
  throw new OperatorError(`${publicUrl} answered ${response.status}, and not as the bot. ${cure}`);
}

/** Checks an installation without logging in, so it can run beside the bot. */
export async function checkInstallation(env: Environment): Promise<Checkup[]> {
  const settings = readSettings(env);
  const { token, discordApiUrl: api } = settings;
  const rest = new REST({ ...(api && { api }), timeout: TIMEOUT, retries: 0 }).setToken(token);
  const checkups: Checkup[] = [];
  const check = async (subject: string, run: () => string | Promise<string>) => {
    try {
      checkups.push({ subject, ok: true, text: await run() });
    } catch (error) {
      checkups.push({ subject, ok: false, text: messageOf(error) });
    }
  };

  const found = await rest
    .get(Routes.currentApplication())
    .then((application) => application as APIApplication, loginFailure);
  if (found instanceof OperatorError) {
    checkups.push({ subject: "Token", ok: false, text: found.message });
  } else {
    await check("Token", () => `It belongs to ${found.name}.`);
    await check("Install contexts", () => checkInstallations(found));
    await check("Commands", () => checkCommands(rest, found, settings));
    await check("Clock", () => checkClock(rest));
  }
  await check("Database", () => checkDatabase(settings.database));
  await check("Public address", () => checkAddress(settings));
  return checkups;
}
