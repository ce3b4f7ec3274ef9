import { type Entry, LIMITS, PuzzleError, type ReadOptions, writePuzzle } from "@gridwright/core";
import {
  createDecoder,
  createSplitter,
  decodeText,
  isImage,
  kindNames,
  type PuzzleRecord,
  readRecord,
  solvedLine,
} from "@gridwright/core/internal";
import { UsageError } from "../exit.ts";
import { bytesOf, isText, nameOf } from "./arguments.ts";
import { systemCause } from "./problems.ts";

export { kindNames };

/** One puzzle's worth of input, as plain data for a worker. `source` names where it came from. */
export type Input = { readonly source: string } & (
  | { readonly record: PuzzleRecord; readonly isArgument?: true }
  | { readonly image: Uint8Array }
  | { readonly failure: string }
);

/** No encoding that is read spends more than this on a character. */
const MAX_BYTES_A_CHARACTER = 4;

/** Archives and other binary files are about one part in nine control characters; text has few. */
function isLegible(text: string): boolean {
  const controls = text.replaceAll("\x1b[", "").match(/[^\P{Cc}\s\0]/gu)?.length ?? 0;
  return controls < 16 || controls < text.length / 50;
}

/** Stops reading just past `limit`, which leaves the refusal to the reader of the bytes. */
async function gather(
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
  if (isImage(first)) {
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
    const source = nameOf(argument) || '""';
    let isEmpty = true;
    try {
      for await (const group of argumentInputs(argument, onBytes)) {
        isEmpty &&= group.length === 0;
        yield group;
      }
      if (isEmpty) yield [{ source, failure: "It holds no puzzle." }];
    } catch (error) {
      const failure =
        error instanceof PuzzleError ? error.describe() : `Cannot read it: ${systemCause(error)}.`;
      yield [{ source, failure }];
    }
  }
}

async function imageEntries(image: Uint8Array): Promise<Entry[]> {
  const { readImage } = await import("@gridwright/runtime");
  try {
    const reading = await readImage(image);
    const text = writePuzzle(reading.puzzle, "text").replaceAll("\n", "/");
    const shown = `the picture shows ${text} (to correct it, pass that text instead)`;
    return [{ line: 1, reading: { ...reading, assumptions: [shown, ...reading.assumptions] } }];
  } catch (error) {
    if (error instanceof PuzzleError) return [{ line: 1, error }];
    throw error;
  }
}

/** The puzzles in an input, or the reasons why they were not read. Only a picture needs waiting for. */
export function entriesOf(input: Input, options: ReadOptions): Entry[] | Promise<Entry[]> {
  if ("record" in input) return readRecord(input.record, options);
  if ("image" in input) return imageEntries(input.image);
  return [{ line: 1, error: new PuzzleError("unreadable", input.failure) }];
}

/** An input's line of JSON with its solution, where core has a short way to it. */
export function quickRecord(input: Input): string | undefined {
  const isLine = "record" in input && input.record.header === undefined;
  return isLine ? solvedLine(input.record.text) : undefined;
}

/** Names the file or the argument that an entry came from. An error gives its own line. */
export function whereOf(input: Input, entry: Entry): string {
  const { source } = input;
  const isArgument = "isArgument" in input;
  const name = isArgument ? `"${source.length > 40 ? `${source.slice(0, 40)}…` : source}"` : source;
  if ("reading" in entry) return entry.line > 1 ? `${name}, line ${entry.line}` : name;
  const mayBeFile = isArgument && entry.error.code === "unreadable" && !/\s/.test(source);
  return mayBeFile ? `${name} is not a file, and as a puzzle` : name;
}

/** The whole of one argument: a picture's bytes, or else its text. */
export async function readWhole(argument: string): Promise<Uint8Array | string> {
  if (isText(argument)) return argument;
  const limit = Math.max(LIMITS.imageBytes, LIMITS.puzzleCharacters * MAX_BYTES_A_CHARACTER);
  const bytes = await gather(bytesOf(argument), limit).catch((error) => {
    throw new UsageError(`${nameOf(argument)}: Cannot read it: ${systemCause(error)}.`);
  });
  return isImage(bytes) ? bytes : decodeText(bytes);
}
