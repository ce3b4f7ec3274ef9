import {
  type APIApplicationCommand,
  ApplicationCommandType,
  type Client,
  type REST,
  Routes,
} from "discord.js";
import type { Bot } from "../bot.ts";
import { COMMANDS, MESSAGE_COMMANDS } from "../commands/index.ts";
import { MINUTE } from "../time.ts";
import { isLeader } from "./client.ts";
import { isRefusal } from "./fallbacks.ts";

export const COMMAND_DATA = [...COMMANDS, ...MESSAGE_COMMANDS].map(({ data }) => data);

export const TICK_BOTH_INSTALLS =
  "Under Installation in the developer portal, tick both Guild Install and User Install";

export async function registeredCommands(rest: REST, applicationId: string) {
  const query = new URLSearchParams({ with_localizations: "true" });
  const commands = await rest.get(Routes.applicationCommands(applicationId), { query });
  return Array.isArray(commands) ? (commands as APIApplicationCommand[]) : [];
}

/** Discord makes an Entry Point when Activities are enabled, and refuses a list that omits it. */
async function overwriteCommands({ rest, application }: Client<true>): Promise<void> {
  const registered = await registeredCommands(rest, application.id).catch((error) => {
    // A proxy may pass only the overwrite. That is still safe, since Discord would refuse it.
    if (Object(error).status === 404) return [];
    throw error;
  });
  const entryPoints = registered
    .filter(({ type }) => type === ApplicationCommandType.PrimaryEntryPoint)
    .map(({ application_id, version, ...command }) => command);
  const body = [...COMMAND_DATA, ...entryPoints];
  await rest.put(Routes.applicationCommands(application.id), { body });
}

/** Discord keeps the last list, so a failure stops nothing. All but a refusal is retried. */
export async function registerCommands({ log, background }: Bot, client: Client<true>) {
  if (!isLeader(client)) return;
  const register = async () => {
    try {
      await overwriteCommands(client);
    } catch (err) {
      if (!isRefusal(err)) {
        log.warn({ err }, "the commands are not registered yet");
        return "again";
      }
      const cause = err.message.split("\n").slice(0, 2).join(": ");
      const cure = /integration_types/.test(cause)
        ? TICK_BOTH_INSTALLS
        : "Run `gridwright bot doctor`, mend what it finds";
      log.error(`Discord refused the commands (${cause}). ${cure}, and restart the bot.`);
    }
    return "done";
  };
  if ((await register()) === "done") return;
  background.repeat("registering the commands", 5 * MINUTE, register);
}
