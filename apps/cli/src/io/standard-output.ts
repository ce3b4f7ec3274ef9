import { once } from "node:events";
import { EXIT } from "../exit.ts";
import { complain } from "./terminal.ts";

let endsWithReader = true;
let hasReader = true;

export function watchStandardStreams(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") {
      complain(`Cannot write to standard output: ${error.message}.`);
      process.exit(EXIT.badInput);
    }
    // A reader such as `head` has all that it wants.
    hasReader = false;
    if (endsWithReader) process.exit();
  });
  // With nowhere to report to, the results are still worth writing.
  process.stderr.on("error", () => {});
}

/** For a command that has a file to finish, even if standard output closes early. */
export function outliveReader(): void {
  endsWithReader = false;
}

export async function writeStandardOutput(data: string | Uint8Array): Promise<void> {
  if (!hasReader || process.stdout.write(data)) return;
  // The watcher deals with a failure.
  await once(process.stdout, "drain").catch(() => {});
}
