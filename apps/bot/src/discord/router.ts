import { type Client, DiscordAPIError, Events, type Interaction, Routes } from "discord.js";
import type { Background } from "../background.ts";
import type { Bot } from "../bot.ts";
import { ACTIONS, COMMANDS, MESSAGE_COMMANDS } from "../commands/index.ts";
import { Refusal } from "../errors.ts";
import { MINUTE } from "../time.ts";
import { excuseFor } from "../views/text.ts";
import { isLeader } from "./client.ts";
import type { Call, Command } from "./handler.ts";
import { Reply } from "./reply.ts";

const UNKNOWN = "I no longer know that command or button. Try `/help`.";

function callFor(bot: Bot, interaction: Interaction): Call {
  const { user, guild, guildId, authorizingIntegrationOwners: owners } = interaction;
  const isOurs = guildId !== null && (guild !== null || owners.guildId === guildId);
  return {
    bot,
    interaction,
    reply: new Reply(interaction),
    player: { id: user.id, name: user.displayName ?? user.id },
    serverId: isOurs ? guildId : null,
  };
}

function named<I>(commands: readonly Command<I>[], name: string): Command<I> {
  const command = commands.find(({ data }) => data.name === name);
  if (!command) throw new Refusal(UNKNOWN);
  return command;
}

async function dispatch(call: Call): Promise<void> {
  const { interaction, reply, player } = call;
  const { throttle } = call.bot;
  const runCommand = <I>(command: Command<I>, narrowed: I) => {
    reply.aim("private");
    const run = () => command.run({ ...call, interaction: narrowed });
    return throttle.admit(player.id, command.weight ?? "request", run);
  };
  if (interaction.isAutocomplete()) {
    await reply.suggest(named(COMMANDS, interaction.commandName).suggest?.(interaction) ?? []);
  } else if (interaction.isChatInputCommand()) {
    await runCommand(named(COMMANDS, interaction.commandName), interaction);
  } else if (interaction.isMessageContextMenuCommand()) {
    await runCommand(named(MESSAGE_COMMANDS, interaction.commandName), interaction);
  } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
    const [name, ...details] = interaction.customId.split(":");
    if (!Object.hasOwn(ACTIONS, name)) throw new Refusal(UNKNOWN);
    const { answer, weight = "request", run } = ACTIONS[name];
    if (answer !== "modal") reply.aim(answer);
    await throttle.admit(player.id, weight, () => run({ ...call, interaction }, details));
  }
}

async function answer(call: Call): Promise<void> {
  const { bot, interaction, reply } = call;
  try {
    await dispatch(call);
  } catch (err) {
    const excuse = excuseFor(err);
    if (!excuse) {
      const name = "customId" in interaction ? interaction.customId : interaction.commandName;
      bot.log.error({ err, interaction: name.split(":")[0] }, "an interaction failed");
    }
    const isTooLate = err instanceof DiscordAPIError && [401, 404].includes(err.status);
    if (isTooLate || interaction.isAutocomplete()) return;
    const apology = "Something went wrong on my side. Your games are safe, so please try again.";
    await reply.sendPrivately({ content: excuse ?? apology });
  }
}

export function answerInteractions(bot: Bot, background: Background): void {
  bot.client.on(Events.InteractionCreate, (interaction) =>
    background.start("a reply", () => answer(callFor(bot, interaction))),
  );
}

/** Discord keeps the last list, so a failure here is retried and stops nothing. */
export async function registerCommands(
  { log }: Bot,
  client: Client<true>,
  background: Background,
): Promise<void> {
  if (!isLeader(client)) return;
  const body = [...COMMANDS, ...MESSAGE_COMMANDS].map(({ data }) => data);
  const register = async () => {
    await client.rest.put(Routes.applicationCommands(client.application.id), { body });
    return "done";
  };
  await register().catch((err) => {
    log.warn({ err }, "the commands are not registered yet");
    background.repeat("registering the commands", 5 * MINUTE, register);
  });
}
