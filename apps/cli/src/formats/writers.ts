import { extname, join } from "node:path";
import { csvHeader } from "@gridwright/core/internal";
import { UsageError } from "../exit.ts";
import { isFile, isFolder, openDestination, writeWhole } from "../io/destination.ts";
import type { Format } from "./format.ts";
import type { Body } from "./piece.ts";

/** Joins the bodies of a batch's pieces into its output. */
export interface Writer {
  add(bodies: readonly Body[]): Promise<void>;
  finish(): Promise<void>;
  /** Leaves a file at `--out` as it was. */
  abandon(): void;
}

export function refuseTerminal(out: string | undefined, format: string): void {
  if (isFile(out) || !process.stdout.isTTY) return;
  throw new UsageError(`A terminal cannot show ${format}; add --out FILE.${format}.`);
}

function lineWriter(out: string | undefined, { header = "", gap = "" } = {}): Writer {
  const destination = openDestination(out);
  let lead = header && `${header}\n`;
  return {
    async add(bodies) {
      if (bodies.length === 0) return;
      await destination.write(`${lead}${bodies.join(`\n${gap}`)}\n`);
      lead = gap;
    },
    finish: () => destination.commit(),
    abandon: () => destination.discard(),
  };
}

/** One puzzle is an object and several are a list, so the first waits to see if another comes. */
function jsonWriter(out: string | undefined): Writer {
  const destination = openDestination(out);
  let first: Body | undefined;
  let count = 0;
  return {
    async add(bodies) {
      let text = "";
      for (const body of bodies) {
        if (++count === 1) first = body;
        else text += count === 2 ? `[${first}, ${body}` : `, ${body}`;
      }
      await destination.write(text);
    },
    async finish() {
      await destination.write(`${["[]", first][count] ?? "]"}\n`);
      await destination.commit();
    },
    abandon: () => destination.discard(),
  };
}

/** A picture is a file. Several go into the folder `out`, or beside each other as `name-1.png`. */
function pictureWriter(out: string | undefined, format: "svg" | "png"): Writer {
  if (format === "png") refuseTerminal(out, format);
  const intoFolder = isFile(out) && isFolder(out);
  const numbered = (number: number) => {
    if (!isFile(out)) throw new UsageError(`Several ${format} pictures need --out FOLDER.`);
    const extension = intoFolder ? "" : extname(out);
    return extension
      ? `${out.slice(0, -extension.length)}-${number}${extension}`
      : join(out, `${number}.${format}`);
  };
  let first: string | Uint8Array | undefined;
  let count = 0;
  return {
    async add(bodies) {
      for (const body of bodies as (string | Uint8Array)[]) {
        first ??= body;
        if (++count === 2) await writeWhole(numbered(1), first);
        if (count >= 2) await writeWhole(numbered(count), body);
      }
    },
    async finish() {
      if (count === 1 && first) await writeWhole(intoFolder ? numbered(1) : out, first);
    },
    abandon() {},
  };
}

export function openWriter(out: string | undefined, format: Exclude<Format, "pdf">): Writer {
  if (format === "svg" || format === "png") return pictureWriter(out, format);
  if (format === "json") return jsonWriter(out);
  if (format === "csv") return lineWriter(out, { header: csvHeader() });
  return lineWriter(out, { gap: format === "text" || format === "emoji" ? "\n" : "" });
}
