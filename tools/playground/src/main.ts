import { environment, runBot } from "@gridwright/bot";
import { runPlayground } from "./playground.ts";

/** `npm start`: Discord when there is a token, and the playground when there is none. */
export async function main(
  _args: readonly string[],
  host: Parameters<typeof runBot>[0],
): Promise<void> {
  if (environment().DISCORD_TOKEN?.trim()) await runBot(host);
  else await runPlayground(host.studioFiles);
}
