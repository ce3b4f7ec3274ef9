import { LIMITS, PuzzleError } from "@gridwright/core";
import {
  createDecoder,
  createSplitter,
  isImage,
  type PuzzleRecord,
} from "@gridwright/core/internal";
import { bytesOf, isText, nameOf } from "./arguments.ts";
import { systemCause } from "./problems.ts";

/** One puzzle's worth of input, as plain data for a worker. `source` names where it came from. */
export type Input = { readonly source: string } & (
  | { readonly record: PuzzleRecord; readonly isArgument?: boolean }
  | { readonly image: Uint8Array }
  | { readonly failure: string }
);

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
