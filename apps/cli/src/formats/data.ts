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
  if (format === "jsonl") {
    const hasLongId = "id" in record && typeof record.id === "bigint";
    return hasLongId ? `{${fieldsOf(record, "").join(",")}}` : JSON.stringify(record);
  }
  // A field to a line: indenting every level would give each number of a grid a line of its own.
  if (format === "json") return `{\n  ${fieldsOf(record, " ").join(",\n  ")}\n}`;
  return format === "csv" ? csvRow({ ...record, puzzle }) : undefined;
}

/** Each field as JSON. `JSON.stringify` refuses a bigint, which a long id is. */
function fieldsOf(record: object, gap: string): string[] {
  return Object.entries(record).flatMap(([name, value]) =>
    value === undefined
      ? []
      : `"${name}":${gap}${typeof value === "bigint" ? value : JSON.stringify(value)}`,
  );
}
