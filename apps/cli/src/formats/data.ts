// The formats that programs read.
import type { AnyPuzzle } from "@gridwright/core";
import { csvHeader, csvRow } from "@gridwright/core/internal";
import type { Format } from "./format.ts";

/** The line above a format's records, or an empty one. */
export function headerOf(format: Format): string {
  return format === "csv" ? csvHeader() : "";
}

/** A record in a format for programs; `undefined` in any other format. */
export function dataOf(record: object, format: Format, puzzle?: AnyPuzzle): string | undefined {
  if (format === "jsonl") return JSON.stringify(record);
  if (format === "json") return readableJson(record);
  return format === "csv" ? csvRow({ ...record, puzzle }) : undefined;
}

/** A field to a line: indenting every level would give each number of a grid a line of its own. */
function readableJson(record: object): string {
  const fields = Object.entries(record).filter(([, value]) => value !== undefined);
  return `{\n${fields.map(([name, value]) => `  "${name}": ${JSON.stringify(value)}`).join(",\n")}\n}`;
}
