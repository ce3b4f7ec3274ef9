import type { Command } from "commander";

/** The other apps, which the launcher builds when a command first needs them. */
export interface Host {
  loadBot(): Promise<typeof import("@gridwright/bot")>;
  /** The folder of the studio's built files, which are built on first use. */
  studioFiles(): Promise<string>;
}

/** Each file in `commands/` exports one, to add its arguments, help and action. */
export type Define = (command: Command, host: Host) => void;

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
