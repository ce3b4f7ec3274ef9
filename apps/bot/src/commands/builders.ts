import {
  ApplicationIntegrationType as Installation,
  PermissionFlagsBits,
  InteractionContextType as Place,
  SlashCommandBuilder,
} from "discord.js";
import type { Call } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";

export const EVERY_PLACE = [Place.Guild, Place.BotDM, Place.PrivateChannel];
export const EVERY_INSTALLATION = [Installation.GuildInstall, Installation.UserInstall];

/** For servers, direct messages, and wherever someone takes the app with them. */
export function playerCommand(name: string, description: string): SlashCommandBuilder {
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(EVERY_PLACE)
    .setIntegrationTypes(EVERY_INSTALLATION);
}

export function serverCommand(name: string, description: string): SlashCommandBuilder {
  const command = playerCommand(name, description);
  return command.setContexts(Place.Guild).setIntegrationTypes(Installation.GuildInstall);
}

export function adminCommand(name: string, description: string): SlashCommandBuilder {
  const command = serverCommand(name, description);
  return command.setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild);
}

export function withSubcommands(
  command: SlashCommandBuilder,
  descriptions: Record<string, string>,
) {
  for (const [name, description] of Object.entries(descriptions)) {
    command.addSubcommand((subcommand) => subcommand.setName(name).setDescription(description));
  }
  return command.toJSON();
}

export function serverOf({ serverId }: Call): string {
  if (serverId) return serverId;
  throw new Refusal("That works only in a server that has added me.");
}

/** Checked here too: Discord's own check can be overridden, and does not cover buttons. */
export function managedServerOf(call: Call): string {
  const serverId = serverOf(call);
  if (call.interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild)) return serverId;
  throw new Refusal("That needs the Manage Server permission.");
}
