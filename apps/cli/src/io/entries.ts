import { PuzzleError, type Reading, type ReadOptions, writePuzzle } from "@gridwright/core";
import { readRecord } from "@gridwright/core/internal";
import type { Input } from "./inputs.ts";
import { explainError } from "./problems.ts";

/** A puzzle that was read, or the reason why one was not. `where` is a file, with its line if that helps. */
export type Entry = { readonly where: string } & (
  | { readonly reading: Reading }
  | { readonly error: PuzzleError; readonly message: string; readonly id?: string | number }
);

function failed(where: string, error: PuzzleError, id?: string | number): Entry {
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
      entry.id,
    );
  });
}
