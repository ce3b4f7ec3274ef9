import {
  createReadStream,
  type Dirent,
  fstatSync,
  readdirSync,
  type Stats,
  statSync,
} from "node:fs";
import { extname, join } from "node:path";
import { UsageError } from "../exit.ts";
import { systemCause } from "./problems.ts";
import { note } from "./terminal.ts";

export const STANDARD_INPUT = "-";

const EXTENSIONS = /^(\.(txt|json|jsonl|ndjson|csv|tsv|sdk|sdm|ss|col|py|js|ts|png|jpe?g|webp))?$/i;
const FILE_NAME = /^[^\n:]*\.[a-z]{2,6}$/i;

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    // Pasted text can be too long for a name, as well as missing.
    return undefined;
  }
}

/** An argument that is no file, and does not look like the name of one, is the text itself. */
export function isText(argument: string): boolean {
  return argument !== STANDARD_INPUT && !statOf(argument) && !FILE_NAME.test(argument);
}

function visibleEntries(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  } catch (error) {
    throw new UsageError(`Cannot read the folder ${folder}: ${systemCause(error)}.`);
  }
}

function filesIn(folder: string): string[] {
  const entries = visibleEntries(folder);
  const paddedName = (name: string) => name.replace(/\d+/g, (digits) => digits.padStart(20, "0"));
  entries.sort((a, b) => (paddedName(a.name) < paddedName(b.name) ? -1 : 1));
  return entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return filesIn(path);
    if (EXTENSIONS.test(extname(path))) return [path];
    note(`Skipped ${path}: not a type of file that holds puzzles.`);
    return [];
  });
}

/** Rows or clues that were typed without quotes: each is too short to be a board. */
function areWordsOfOneBoard(args: readonly string[]): boolean {
  return args.length >= 4 && args.every((word) => /^\S{1,11}$/.test(word) && isText(word));
}

/** Arguments with folders opened out, 2 before 10. No argument means standard input. */
export function expandArguments(args: readonly string[]): string[] {
  if (args.length === 0 && process.stdin.isTTY) note("Paste a puzzle, then press Ctrl-D.");
  if (areWordsOfOneBoard(args)) return [args.join(" ")];
  return (args.length > 0 ? args : [STANDARD_INPUT]).flatMap((argument) => {
    if (!statOf(argument)?.isDirectory()) return [argument];
    const files = filesIn(argument);
    if (files.length === 0) throw new UsageError(`The folder ${argument} holds no puzzle files.`);
    return files;
  });
}

export function nameOf(argument: string): string {
  return argument === STANDARD_INPUT ? "standard input" : argument;
}

export function bytesOf(argument: string): AsyncIterable<Buffer> {
  return argument === STANDARD_INPUT ? process.stdin : createReadStream(argument);
}

const inputs = new Set<string>();

/** The same for every name and link of one file. */
const identityOf = ({ dev, ino }: Stats) => `${dev}:${ino}`;

/** From now on no output may replace these files, whatever name it comes to have. */
export function protectInputs(args: readonly string[]): void {
  for (const argument of args) {
    const file = argument === STANDARD_INPUT ? fstatSync(0) : statOf(argument);
    if (file) inputs.add(identityOf(file));
  }
}

export function isInput(file: Stats): boolean {
  return inputs.has(identityOf(file));
}
