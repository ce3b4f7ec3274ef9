import type { Command } from "commander";
import { type Define, examples, type Host } from "../command.ts";
import { UsageError } from "../exit.ts";
import { note } from "../io/terminal.ts";

type BotModule = Awaited<ReturnType<Host["loadBot"]>>;
type Environment = ReturnType<BotModule["environment"]>;

async function maintain(
  host: Host,
  command: Command,
  task: (bot: BotModule, env: Environment) => Promise<void>,
): Promise<void> {
  const bot = await host.loadBot();
  try {
    await task(bot, bot.environment(command.opts().settings));
  } catch (error) {
    throw error instanceof bot.OperatorError ? new UsageError(error.message) : error;
  }
}

async function doctor(bot: BotModule, env: Environment): Promise<void> {
  const checkups = await bot.checkInstallation(env);
  for (const { ok, subject, text } of checkups) {
    console.log(`${ok ? "ok " : "FIX"}  ${subject}: ${text}`);
  }
  if (checkups.some(({ ok }) => !ok)) process.exitCode = 1;
}

export const define: Define = (command, host) => {
  const subcommand = (name: string, description: string) =>
    command
      .command(name)
      .description(description)
      .option("--settings <file>", "read the bot's settings from this file instead of .env");
  command
    .description("run the Discord bot, set up by the environment or a .env file")
    .addHelpText(
      "after",
      examples(
        "DISCORD_TOKEN=... gridwright bot",
        "gridwright bot doctor",
        "gridwright bot backup saved.db",
      ),
    )
    .action(async () => (await host.loadBot()).runBot(host));
  subcommand(
    "doctor",
    "check the token, commands, database and address, and say what to fix",
  ).action((_, self: Command) => maintain(host, self, doctor));
  subcommand("backup", "copy the database to a new SQLite file; the bot may be running")
    .argument("<file>")
    .action((file: string, _, self: Command) =>
      maintain(host, self, async (bot, env) => note(await bot.backUpDatabase(env, file))),
    );
  subcommand("copy-to", "copy the database into an empty one, as from SQLite to PostgreSQL")
    .argument("<url>")
    .action((url: string, _, self: Command) =>
      maintain(host, self, async (bot, env) => note(await bot.copyDatabase(env, url))),
    );
};
