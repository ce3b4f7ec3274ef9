import { once } from "node:events";
import { EXIT } from "../exit.ts";

/** A terminal gets boards in boxes. Pipes and files get the plain notation. */
export interface TextStyle {
  readonly boxed: boolean;
  readonly colour: boolean;
}

export function textStyle(toFile: boolean): TextStyle {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  const forced = Boolean(FORCE_COLOR) && FORCE_COLOR !== "0";
  const boxed = !toFile && (forced || process.stdout.isTTY === true);
  const refused = Boolean(NO_COLOR) || FORCE_COLOR === "0" || TERM === "dumb";
  return { boxed, colour: boxed && !refused };
}

/** Users' text on one line, with nothing in it that a terminal would act on. */
export function oneLine(text: string | number): string {
  return String(text).replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]+/gu, " ");
}

export function note(text: string): void {
  process.stderr.write(`${text.split("\n").map(oneLine).join("\n")}\n`);
}

export function complain(text: string): void {
  note(`gridwright: ${text}`);
}

export function duration(ms: number): string {
  if (ms >= 1000) return `${(ms / 1000).toFixed(2)} s`;
  if (ms < 0.1) return `${Number((ms * 1000).toPrecision(2))} µs`;
  return `${ms >= 100 ? Math.round(ms) : Number(ms.toPrecision(2))} ms`;
}

export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** "1 step", "50,000 steps". */
export function amount(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The first column is aligned left and the others, which hold figures, right. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number) =>
    column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]);
  return rows.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

let endsWithReader = true;
let hasReader = true;

export function watchStandardStreams(): void {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") {
      complain(`Cannot write to standard output: ${error.message}.`);
      process.exit(EXIT.badInput);
    }
    // A reader such as `head` has all that it wants.
    hasReader = false;
    if (endsWithReader) process.exit();
  });
  // With nowhere to report to, the results are still worth writing.
  process.stderr.on("error", () => {});
}

/** For a command that has a file to finish, even if standard output closes early. */
export function outliveReader(): void {
  endsWithReader = false;
}

export async function writeStandardOutput(data: string | Uint8Array): Promise<void> {
  if (!hasReader || process.stdout.write(data)) return;
  // `watchStandardStreams` reports a failure.
  await once(process.stdout, "drain").catch(() => {});
}
