import { LIMITS, PuzzleError, type Reading, type ReadOptions, writePuzzle } from "@gridwright/core";
import {
  createDecoder,
  createSplitter,
  decodeText,
  isImage,
  kindNames,
  type PuzzleRecord,
  readRecord,
} from "@gridwright/core/internal";
import { UsageError } from "../exit.ts";
import { idOf } from "../reports/heading.ts";
import { bytesOf, isText, nameOf } from "./arguments.ts";
import { explainError, systemCause } from "./problems.ts";

export { kindNames };

/** One puzzle's worth of input, as plain data for a worker. `source` names where it came from. */
export type Input = { readonly source: string } & (
  | { readonly record: PuzzleRecord; readonly isArgument?: boolean }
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

/** A puzzle that was read, or the reason why one was not. `where` is a file, with its line if that helps. */
export type Entry = { readonly where: string } & (
  | { readonly reading: Reading }
  | {
      readonly error: PuzzleError;
      readonly message: string;
      readonly id?: string | number | bigint;
    }
);

function failed(where: string, error: PuzzleError, id?: string | number | bigint): Entry {
  return { where, error, id, message: explainError(error) };
}

async function imageEntry(where: string, image: Uint8Array): Promise<Entry> {
  const { readImage } = await import("@gridwright/runtime");
  try {
    const reading = await readImage(image);
    const text = writePuzzle(reading.puzzle, "text").replaceAll("\n", "/");
    const shown = `the screenshot shows ${text} (to correct it, pass that text instead)`;
    return { where, reading: { ...reading, assumptions: [shown, ...reading.assumptions] } };
  } catch (error) {
    if (error instanceof PuzzleError) return failed(where, error);
    throw error;
  }
}

export async function entriesOf(input: Input, options: ReadOptions): Promise<Entry[]> {
  const { source } = input;
  if ("failure" in input) return [failed(source, new PuzzleError("unreadable", input.failure))];
  if ("image" in input) return [await imageEntry(source, input.image)];
  const quoted = () => `"${source.length > 40 ? `${source.slice(0, 40)}…` : source}"`;
  return readRecord(input.record, options).map((entry) => {
    const name = input.isArgument ? quoted() : source;
    if ("reading" in entry) {
      return {
        where: entry.line > 1 ? `${name}, line ${entry.line}` : name,
        reading: entry.reading,
      };
    }
    const { code, message, place, choices } = entry.error;
    const mayBeFile = input.isArgument && code === "unreadable" && !/\s/.test(source);
    const where = mayBeFile ? `${name} is not a file, and as a puzzle` : name;
    return failed(
      where,
      new PuzzleError(code, message, { line: entry.line, ...place }, choices),
      idOf(entry),
    );
  });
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
