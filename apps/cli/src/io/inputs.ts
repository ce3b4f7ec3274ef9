import { createReadStream, readdirSync, type Stats, statSync } from "node:fs";
import { extname, join } from "node:path";
import { LIMITS, PuzzleError } from "@gridwright/core";
import { createDecoder, createSplitter, type PuzzleRecord } from "@gridwright/core/internal";
import { UsageError } from "../exit.ts";
import { systemCause } from "./problems.ts";
import { note } from "./terminal.ts";

/** One puzzle's worth of input, as plain data for a worker. `source` names where it came from. */
export type Input = { readonly source: string } & (
  | { readonly record: PuzzleRecord; readonly isArgument?: boolean }
  | { readonly image: Uint8Array }
  | { readonly failure: string }
);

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

function filesIn(folder: string): string[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(
    ({ name }) => !name.startsWith("."),
  );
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

/** Arguments with folders opened out, 2 before 10. No argument means standard input. */
export function expandArguments(args: readonly string[]): string[] {
  if (args.length === 0 && process.stdin.isTTY) note("Paste a puzzle, then press Ctrl-D.");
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

/** PNG, JPEG, WebP and GIF, by their first bytes. */
export function startsLikeImage(bytes: Buffer): boolean {
  return /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a)/s.test(bytes.toString("latin1", 0, 12));
}

/** Archives and other binary files are about one part in nine control characters; text has few. */
function isLegible(text: string): boolean {
  const controls = text.replaceAll("\x1b[", "").match(/[^\P{Cc}\s\0]/gu)?.length ?? 0;
  return controls < 16 || controls < text.length / 50;
}

/** Stops reading just past `limit`, which leaves the refusal to the reader of the bytes. */
export async function gather(
  chunks: AsyncIterable<Buffer>,
  limit: number,
  first: Buffer[] = [],
): Promise<Buffer> {
  const gathered = [...first];
  let length = 0;
  for await (const chunk of chunks) {
    gathered.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return Buffer.concat(gathered);
}

async function* fileInputs(source: string, chunks: AsyncIterable<Buffer>): AsyncGenerator<Input[]> {
  const [decoder, splitter] = [createDecoder(), createSplitter()];
  const iterator = chunks[Symbol.asyncIterator]();
  const rest = { [Symbol.asyncIterator]: () => iterator };
  const first: Buffer = (await iterator.next()).value ?? Buffer.alloc(0);
  if (startsLikeImage(first)) {
    yield [{ source, image: await gather(rest, LIMITS.imageBytes, [first]) }];
    return;
  }
  const inputsOf = (records: readonly PuzzleRecord[]) =>
    records.map((record) => ({ source, record }));
  const opening = decoder.push(first);
  if (!isLegible(opening)) {
    await iterator.return?.();
    yield [
      {
        source,
        failure: "It is neither text nor a PNG, JPEG or WebP picture. Save a spreadsheet as CSV.",
      },
    ];
    return;
  }
  yield inputsOf(splitter.push(opening));
  for await (const chunk of rest) yield inputsOf(splitter.push(decoder.push(chunk)));
  yield inputsOf([...splitter.push(decoder.end()), ...splitter.end()]);
}

async function* argumentInputs(
  argument: string,
  onBytes: (count: number) => void,
): AsyncGenerator<Input[]> {
  if (isText(argument)) {
    const splitter = createSplitter();
    const records = [...splitter.push(argument), ...splitter.end()];
    yield records.map((record) => ({ source: argument, record, isArgument: true }));
    return;
  }
  async function* counted() {
    for await (const chunk of bytesOf(argument)) {
      onBytes(chunk.length);
      yield chunk;
    }
  }
  yield* fileInputs(nameOf(argument), counted());
}

/** Streams the puzzles of files or texts. One that cannot be read becomes a `failure`. */
export async function* readInputs(
  args: readonly string[],
  onBytes: (count: number) => void = () => {},
): AsyncGenerator<Input[]> {
  for (const argument of args) {
    const source = nameOf(argument);
    let isEmpty = true;
    try {
      for await (const lot of argumentInputs(argument, onBytes)) {
        isEmpty &&= lot.length === 0;
        yield lot;
      }
      if (isEmpty) yield [{ source, failure: "It holds no puzzle." }];
    } catch (error) {
      const failure =
        error instanceof PuzzleError ? error.describe() : `Cannot read it: ${systemCause(error)}.`;
      yield [{ source, failure }];
    }
  }
}
