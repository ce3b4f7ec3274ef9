import {
  type APIMessage,
  ApplicationIntegrationType as Installation,
  PermissionFlagsBits,
  InteractionContextType as Place,
  Routes,
  type SlashCommandBooleanOption,
  SlashCommandBuilder,
} from "discord.js";
import type { Call, CommandCall } from "../discord/handler.ts";
import { Refusal } from "../errors.ts";
import type { Player } from "../storage/players.ts";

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

export const publicOption = (option: SlashCommandBooleanOption) =>
  option.setName("public").setDescription("Show it to the whole channel");

/** The id of the message that answered an interaction, or `null` if Discord does not say. */
export async function postedMessageId({ interaction }: Call): Promise<string | null> {
  const { client, applicationId, token } = interaction;
  const route = Routes.webhookMessage(applicationId, token, "@original");
  const message = await client.rest.get(route, { auth: false }).catch(() => null);
  return (message as APIMessage | null)?.id ?? null;
}

/** The member named in a command's `member` option. */
export function memberNamed({ interaction }: CommandCall): Player | null {
  const user = interaction.options.getUser("member");
  return user && { id: user.id, name: user.displayName };
}
