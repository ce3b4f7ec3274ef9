import { getSystemErrorMap } from "node:util";
import type { Choice, PuzzleError, Reading, ReadOptions } from "@gridwright/core";

/** The flag that sets an option: `--all-clues` for `allClues`. */
export function flagFor(option: string, value: unknown): string {
  const name = option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  if (typeof value === "boolean") return value ? `--${name}` : `--no-${name}`;
  return `--${name} ${value}`;
}

function flagsFor(options: ReadOptions): string {
  return Object.entries(options)
    .map(([option, value]) => flagFor(option, value))
    .join(" ");
}

function offerOf(choices: readonly Choice[] = []): string {
  const ways = choices.map(({ label, options }) => `${flagsFor(options)} for "${label}"`);
  return ways.length > 0 ? ` Add ${ways.join(", or ")}.` : "";
}

/** An error in the command line's terms: with the flags that settle an ambiguity. */
export function explainError(error: PuzzleError): string {
  if (error.code === "invalid-request") return error.message;
  return error.describe() + offerOf(error.choices);
}

/** What the reader took for granted, and the flags that choose otherwise. */
export function assumptionOf({ assumptions, alternatives }: Reading): string | undefined {
  if (assumptions.length === 0 && !alternatives) return undefined;
  return `Assumed: ${assumptions.join("; ") || "the likeliest reading"}.${offerOf(alternatives)}`;
}

/** "no such file or directory". Anything but a refusal by the system is a fault of ours, and is thrown. */
export function systemCause(error: unknown): string {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
  if (cause === undefined) throw error;
  return cause;
}
