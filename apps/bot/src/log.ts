import { type DestinationStream, destination, type Logger, pino, stdTimeFunctions } from "pino";
import type { Settings } from "./settings.ts";

export type Log = Logger;
export type LogDestination = DestinationStream;

const STANDARD_ERROR = 2;

/** discord.js hangs the address and body of a request on its errors, and those hold tokens. */
function summary(error: unknown, token: string): object {
  const { name, message, stack, code, status } = Object(error);
  const scrubbed = (text: unknown) => String(text).replaceAll(token, "[token]");
  return { name, message: scrubbed(message ?? error), code, status, stack: scrubbed(stack ?? "") };
}

/** One JSON object a line. Pass a failure as `err`. */
export function createLog({ logLevel, token }: Settings, stream?: LogDestination): Log {
  return pino(
    {
      level: logLevel,
      base: { pid: process.pid },
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: (error) => summary(error, token) },
    },
    stream ?? destination({ dest: STANDARD_ERROR, sync: true }),
  );
}
