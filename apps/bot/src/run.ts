import { setFlagsFromString } from "node:v8";
import { config } from "dotenv";
import { messageOf, OperatorError } from "./errors.ts";
import { type Environment, readSettings } from "./settings.ts";
import { startBot } from "./start.ts";
import { SECOND } from "./time.ts";

/** The process's variables, and those of `file` or else `.env` that it does not set. */
export function environment(file?: string): Environment {
  const { error } = config({ quiet: true, path: file });
  if (error && file) throw new OperatorError(`Cannot read the settings: ${messageOf(error)}`);
  return process.env;
}

/** Under npm one Ctrl+C arrives twice, so only a later signal ends the process at once. */
function firstSignal(): Promise<void> {
  const signals = ["SIGINT", "SIGTERM"];
  return new Promise((resolve) => {
    const stopListening = () => {
      for (const signal of signals) process.off(signal, heard);
    };
    const heard = () => {
      setTimeout(stopListening, SECOND).unref();
      resolve();
    };
    for (const signal of signals) process.on(signal, heard);
  });
}

async function runUntilStopped(host: { studioFiles(): Promise<string> }): Promise<void> {
  // Left alone, the heap grows to four times what is in use before it is collected.
  setFlagsFromString("--heap-growing-percent=40");
  // On a busy machine, a pause would last until each helper thread had been given a core.
  setFlagsFromString("--no-parallel-scavenge");
  const bot = await startBot(readSettings(environment()), { studioFiles: host.studioFiles });
  const signalled = firstSignal();
  console.log(`Gridwright is online. Invite it to a server:\n${bot.inviteLink}`);
  const reason = await Promise.race([bot.failure, signalled]);
  await bot.stop();
  if (reason instanceof OperatorError) throw reason;
}

/** Runs the bot until a signal or a fatal error, and sets the exit code. */
export async function runBot(host: { studioFiles(): Promise<string> }): Promise<void> {
  try {
    await runUntilStopped(host);
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  } finally {
    // A request that Discord never answers must not keep a stopped bot alive.
    setTimeout(() => process.exit(), SECOND).unref();
  }
}
