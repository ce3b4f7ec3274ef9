import { extname, join } from "node:path";
import { LIMITS } from "@gridwright/core";
import { UsageError } from "../exit.ts";
import { isFile, isFolder, openDestination, writeWhole } from "../io/destination.ts";
import { headerOf } from "./data.ts";
import { type Format, isPicture } from "./format.ts";
import type { Body } from "./piece.ts";

/** Joins the bodies of a batch's pieces into its output. */
export interface Writer {
  /** A puzzle that failed may have no body. */
  add(bodies: readonly (Body | undefined)[]): Promise<void>;
  finish(): Promise<void>;
  /** Leaves a file at `--out` as it was. */
  abandon(): void;
}

export function refuseTerminal(out: string | undefined, format: string): void {
  if (isFile(out) || !process.stdout.isTTY) return;
  throw new UsageError(`A terminal cannot show ${format}; add --out FILE.${format}.`);
}

/** Refuses more boards than the output can hold. */
export function refuseTooMany(out: string | undefined, format: Format, count: number): void {
  if (format === "pdf" && count > LIMITS.printedBoards) {
    throw new UsageError(`A PDF holds at most ${LIMITS.printedBoards} boards.`);
  }
  if (isPicture(format) && count > 1 && !isFile(out)) {
    throw new UsageError(`Several ${format} pictures need --out FOLDER.`);
  }
}

function lineWriter(out: string | undefined, header: string, gap: string): Writer {
  const destination = openDestination(out);
  let lead = header && `${header}\n`;
  return {
    async add(bodies) {
      const texts = bodies.filter((body) => body !== undefined);
      if (texts.length === 0) return;
      await destination.write(`${lead}${texts.join(`\n${gap}`)}\n`);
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

/**
 * A picture is a file. Several go into the folder `out`, or beside each other as `name-1.png`,
 * numbered by their place in the batch.
 */
function pictureWriter(out: string, format: "svg" | "png"): Writer {
  if (format === "png") refuseTerminal(out, format);
  const intoFolder = isFile(out) && isFolder(out);
  const extension = intoFolder ? "" : extname(out);
  const numbered = (number: number) =>
    extension
      ? `${out.slice(0, -extension.length)}-${number}${extension}`
      : join(out, `${number}.${format}`);
  let first: string | Uint8Array | undefined;
  let count = 0;
  return {
    async add(bodies) {
      for (const body of bodies as (string | Uint8Array | undefined)[]) {
        refuseTooMany(out, format, ++count);
        if (count === 1) first = body;
        if (count === 2 && first) await writeWhole(numbered(1), first);
        if (count >= 2 && body) await writeWhole(numbered(count), body);
      }
    },
    async finish() {
      if (count === 1 && first) await writeWhole(intoFolder ? numbered(1) : out, first);
    },
    abandon() {},
  };
}

export function openWriter(out: string | undefined, format: Exclude<Format, "pdf">): Writer {
  if (isPicture(format)) return pictureWriter(out ?? "-", format);
  if (format === "json") return jsonWriter(out);
  return lineWriter(out, headerOf(format), format === "text" || format === "emoji" ? "\n" : "");
}
