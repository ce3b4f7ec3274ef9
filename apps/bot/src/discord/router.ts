import { DiscordAPIError, Events, type Interaction } from "discord.js";
import type { Bot } from "../bot.ts";
import { ACTIONS, COMMANDS, MESSAGE_COMMANDS } from "../commands/index.ts";
import { Refusal } from "../errors.ts";
import { SECOND } from "../time.ts";
import { explanationOf } from "../views/text.ts";
import { Freshness } from "./freshness.ts";
import type { Call, Command, Weight } from "./handler.ts";
import { Reply } from "./reply.ts";

const APOLOGY = "Something went wrong on my side. Your games are safe, so please try again.";
const NO_ACTIVITY = "The Activity is not switched on here. Use `/daily` to play with buttons.";
const UNKNOWN = "I no longer know that command or button. Try `/help`.";

function callFor(bot: Bot, interaction: Interaction): Call {
  const { user, guild, guildId, authorizingIntegrationOwners: owners } = interaction;
  const isOurs = guildId !== null && (guild !== null || owners.guildId === guildId);
  return {
    bot,
    interaction,
    reply: new Reply(bot, interaction),
    player: { id: user.id, name: user.displayName ?? user.id },
    serverId: isOurs ? guildId : null,
  };
}

function named<I>(commands: readonly Command<I>[], name: string): Command<I> {
  const command = commands.find(({ data }) => data.name === name);
  if (!command) throw new Refusal(UNKNOWN);
  return command;
}

/** A search gets its person's share of the paste processes, and a deadline. */
function admit<C extends Call<unknown>>(call: C, weight: Weight, run: (call: C) => Promise<void>) {
  const { bot, player } = call;
  return bot.throttle.admit(player.id, weight, () => {
    if (weight !== "search") return run(call);
    const workers = { ...bot.workers, slow: bot.workers.slowFor(player.id) };
    return run({ ...call, bot: { ...bot, workers } });
  });
}

/** `confirm`, if given, must succeed before a button has any effect. */
async function dispatch(call: Call, confirm?: () => Promise<void>): Promise<void> {
  const { bot, interaction, reply } = call;
  const runCommand = <I>({ weight = "request", run }: Command<I>, narrowed: I) => {
    reply.setTarget("private");
    return admit({ ...call, interaction: narrowed }, weight, run);
  };
  if (interaction.isAutocomplete()) {
    await reply.suggest(named(COMMANDS, interaction.commandName).suggest?.(interaction) ?? []);
  } else if (interaction.isChatInputCommand()) {
    await runCommand(named(COMMANDS, interaction.commandName), interaction);
  } else if (interaction.isMessageContextMenuCommand()) {
    await runCommand(named(MESSAGE_COMMANDS, interaction.commandName), interaction);
  } else if (interaction.isPrimaryEntryPointCommand()) {
    if (!(bot.settings.clientSecret && (await reply.launchActivity()))) {
      throw new Refusal(NO_ACTIVITY);
    }
  } else if (interaction.isMessageComponent() || interaction.isModalSubmit()) {
    const [name, ...details] = interaction.customId.split(":");
    if (!Object.hasOwn(ACTIONS, name)) throw new Refusal(UNKNOWN);
    const { answer, weight = "request", run } = ACTIONS[name];
    if (answer !== "modal" && answer !== "own") {
      reply.setTarget(answer);
      if (confirm) await confirm();
    }
    await admit({ ...call, interaction }, weight, (admitted) => run(admitted, details));
  }
}

function isTooLate(error: unknown): boolean {
  return error instanceof DiscordAPIError && [10015, 10062, 50027].includes(Number(error.code));
}

async function answer(call: Call, confirm?: () => Promise<void>) {
  const { bot, interaction, reply } = call;
  try {
    await dispatch(call, confirm);
    return "answered";
  } catch (err) {
    const id = "customId" in interaction ? interaction.customId : interaction.commandName;
    const about = { err, interaction: id.split(":")[0] };
    if (isTooLate(err)) {
      bot.log.warn(about, "an interaction expired before it was answered");
      return "expired";
    }
    const explanation = explanationOf(err);
    if (!explanation) bot.log.error(about, "an interaction failed");
    if (!interaction.isAutocomplete()) {
      await reply
        .sendPrivately({ content: explanation ?? APOLOGY })
        .catch((err) => bot.log.warn({ ...about, err }, "an apology was not delivered"));
    }
    return explanation ? "refused" : "failed";
  }
}

export function answerInteractions(bot: Bot): void {
  const freshness = new Freshness(bot.client, bot.now);
  bot.client.on(Events.InteractionCreate, (interaction) =>
    bot.background.start("a reply", async () => {
      const verdict = freshness.judge(interaction);
      if (verdict === "expired") return bot.monitor.noteInteraction(verdict, 0);
      const startedAt = performance.now();
      const call = callFor(bot, interaction);
      const confirm = () => call.reply.defer().then(() => freshness.confirm(interaction));
      const outcome = await answer(call, verdict === "doubtful" ? confirm : undefined);
      bot.monitor.noteInteraction(outcome, (performance.now() - startedAt) / SECOND);
    }),
  );
}
