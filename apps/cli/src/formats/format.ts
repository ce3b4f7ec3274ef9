import { extname } from "node:path";
import type { ThemeName } from "@gridwright/render";
import { UsageError } from "../exit.ts";
import type { TextStyle } from "../io/terminal.ts";

/** These formats hold a puzzle, but not its solution or grade. */
const NOTATIONS = ["tatham", "puzzlink", "rush01"] as const;

export const FORMATS = [
  "text",
  "emoji",
  "json",
  "jsonl",
  "csv",
  "svg",
  "png",
  "pdf",
  ...NOTATIONS,
] as const;
export type Format = (typeof FORMATS)[number];

export function isNotation(format: Format): format is (typeof NOTATIONS)[number] {
  return NOTATIONS.some((notation) => notation === format);
}

export const ANSWER_FORMATS = FORMATS.filter((format) => !isNotation(format));

export const ONE_BOARD_FORMATS = ANSWER_FORMATS.filter(
  (format) => format !== "csv" && format !== "pdf",
);

/** How each puzzle is written, as plain data for a worker. */
export interface OutputStyle {
  readonly format: Format;
  readonly style: TextStyle;
  readonly theme?: ThemeName;
  readonly title?: string;
}

/** The formats that programs read. They leave out the slow diagnosis unless it is asked for. */
export function isData(format: Format): boolean {
  return format === "json" || format === "jsonl" || format === "csv";
}

/** A file for each board. */
export function isPicture(format: string): format is "svg" | "png" {
  return format === "svg" || format === "png";
}

/** File endings of formats that are never written. Text in such a file would not open. */
const OTHER_ENDINGS = /^(jpe?g|webp|gif|bmp|tiff?|html?|xlsx?|ods|docx?|odt|zip|gz)$/;

/** The format that the ending of `out` asks for. One that is not `offered` is refused. */
export function impliedFormat(out: string | undefined, offered: readonly string[]): string {
  const ending = extname(out ?? "")
    .slice(1)
    .toLowerCase()
    .replace("ndjson", "jsonl");
  if (offered.includes(ending)) return ending;
  if (!OTHER_ENDINGS.test(ending) && !FORMATS.includes(ending as Format)) return "text";
  throw new UsageError(`This command cannot write ${ending}. It writes ${offered.join(", ")}.`);
}
