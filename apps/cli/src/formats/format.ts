import type { ThemeName } from "@gridwright/render";
import type { TextStyle } from "../io/terminal.ts";

export const FORMATS = [
  "text",
  "emoji",
  "json",
  "jsonl",
  "csv",
  "svg",
  "png",
  "pdf",
  "tatham",
  "puzzlink",
] as const;
export type Format = (typeof FORMATS)[number];

/** A game id or an address has room for a puzzle, but not for what was found out about it. */
export const ANSWER_FORMATS = FORMATS.filter(
  (format) => format !== "tatham" && format !== "puzzlink",
);

export const ONE_BOARD_FORMATS = ANSWER_FORMATS.filter(
  (format) => format !== "csv" && format !== "pdf",
);

/** How each puzzle is written, as plain data for a worker. */
export interface Look {
  readonly format: Format;
  readonly style: TextStyle;
  readonly theme?: ThemeName;
  readonly title?: string;
}

/** For programs to read, where speed matters more than reasons. */
export function isData(format: Format): boolean {
  return format === "json" || format === "jsonl" || format === "csv";
}
