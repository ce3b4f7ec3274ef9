import { type Define, examples, type Host } from "../command.ts";
import { UsageError } from "../exit.ts";
import { note } from "../io/terminal.ts";

async function maintain(
  host: Host,
  task: "backUpDatabase" | "copyDatabase",
  target: string,
): Promise<void> {
  const bot = await host.loadBot();
  try {
    note(await bot[task](bot.environment(), target));
  } catch (error) {
    throw error instanceof bot.OperatorError ? new UsageError(error.message) : error;
  }
}

export const define: Define = (command, host) => {
  command
    .description("run the Discord bot, set up by the environment or a .env file")
    .addHelpText(
      "after",
      examples("DISCORD_TOKEN=... gridwright bot", "gridwright bot backup saved.db"),
    )
    .action(async () => (await host.loadBot()).runBot(host));
  command
    .command("backup")
    .description("copy the database to a new SQLite file; the bot may be running")
    .argument("<file>")
    .action((file: string) => maintain(host, "backUpDatabase", file));
  command
    .command("copy-to")
    .description("copy the database into an empty one, as from SQLite to PostgreSQL")
    .argument("<url>")
    .action((url: string) => maintain(host, "copyDatabase", url));
};
