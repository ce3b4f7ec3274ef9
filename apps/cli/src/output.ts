import { EXIT, type ExitCode, worse } from "./exit.ts";
import type { Format, OutputStyle } from "./formats/format.ts";
import { type Piece, toPiece } from "./formats/piece.ts";
import type { SheetFlags } from "./formats/sheet.ts";
import { openWriter, type Writer } from "./formats/writers.ts";
import { isFile } from "./io/destination.ts";
import { Progress } from "./io/progress.ts";
import { complain, note, textStyle } from "./io/terminal.ts";
import { nameOfPuzzle } from "./reports/heading.ts";
import type { Report } from "./reports/report.ts";

export interface OutputFlags extends SheetFlags {
  readonly format: Format;
  readonly out?: string;
  readonly quiet?: boolean;
}

/** Some assumptions name a cell, so a long batch could have any number of different ones. */
const REMEMBERED_ASSUMPTIONS = 1000;

export function outputStyleOf({ format, out, theme, title }: OutputFlags): OutputStyle {
  return { format, style: textStyle(isFile(out)), theme, title };
}

/** Where a command's pieces go: bodies to the output, and the rest to standard error. */
export class Output {
  exit: ExitCode = EXIT.done;
  /** Pieces taken, and those of them that could not be read or written. */
  count = 0;
  failures = 0;
  readonly #writer: Writer;
  readonly #flags: OutputFlags;
  readonly #progress: Progress;
  readonly #assumptions = new Set<string>();

  private constructor(writer: Writer, flags: OutputFlags, noun: string) {
    this.#writer = writer;
    this.#flags = flags;
    this.#progress = new Progress(noun);
  }

  /** Runs `fill`, and finishes the output only if that does not throw. */
  static async write(
    flags: OutputFlags,
    noun: string,
    fill: (output: Output) => Promise<void>,
  ): Promise<Output> {
    const { format } = flags;
    const writer =
      format === "pdf"
        ? (await import("./formats/sheet.ts")).sheetWriter(flags.out, flags)
        : openWriter(flags.out, format);
    const output = new Output(writer, flags, noun);
    try {
      await fill(output);
    } catch (error) {
      writer.abandon();
      throw error;
    } finally {
      output.#progress.clear();
    }
    // A file of nothing but errors must not replace a good one.
    if (output.failures === output.count && isFile(flags.out)) writer.abandon();
    else await writer.finish();
    process.exitCode = output.exit;
    return output;
  }

  /** `share` is how much of the whole is done with these, where that is known. */
  async add(pieces: readonly Piece[], share?: number): Promise<void> {
    for (const piece of pieces) this.#tally(piece);
    if (!isFile(this.#flags.out) && process.stdout.isTTY) this.#progress.clear();
    await this.#writer.add(pieces.map(({ body }) => body));
    this.showProgress(this.count, share);
  }

  showProgress(done: number, share?: number): void {
    if (!this.#flags.quiet) this.#progress.update(done, share);
  }

  /** A line on standard error that `--quiet` drops. */
  remark(text: string): void {
    if (!this.#flags.quiet) note(text);
  }

  #tally({ exit, warnings, assumption, where }: Piece): void {
    this.count++;
    if (exit === EXIT.badInput) this.failures++;
    if (exit !== this.exit) this.exit = worse(this.exit, exit);
    const isNew = assumption !== undefined && !this.#assumptions.has(assumption);
    if (!warnings?.length && !isNew) return;
    this.#progress.clear();
    for (const warning of warnings ?? []) complain(`${where}: ${warning}`);
    if (!isNew) return;
    if (this.#assumptions.size < REMEMBERED_ASSUMPTIONS) this.#assumptions.add(assumption);
    note(`${where}: ${assumption}`);
  }
}

export async function writeReport(flags: OutputFlags, report: Report): Promise<void> {
  const piece = await toPiece(report, outputStyleOf(flags));
  piece.where = nameOfPuzzle(report.puzzle);
  await Output.write(flags, "boards", (output) => output.add([piece]));
}
