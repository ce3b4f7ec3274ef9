import type { PuzzleError } from "@gridwright/core";

export const EXIT = { done: 0, wrong: 1, badInput: 2, gaveUp: 3 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

const BY_SEVERITY: readonly ExitCode[] = [EXIT.done, EXIT.wrong, EXIT.gaveUp, EXIT.badInput];

/** A batch exits with the code of its worst puzzle. */
export function worse(first: ExitCode, second: ExitCode): ExitCode {
  return BY_SEVERITY.indexOf(first) > BY_SEVERITY.indexOf(second) ? first : second;
}

export function exitCodeOf({ code }: PuzzleError): ExitCode {
  return code === "gave-up" ? EXIT.gaveUp : EXIT.badInput;
}

/** A command line that cannot be carried out. The message is a whole sentence. */
export class UsageError extends Error {}
