import type { ReadOptions } from "@gridwright/core";
import type { Command } from "commander";
import { addOutputFlags, addReadFlags, jobsFlag, readOptionsOf } from "./flags.ts";
import type { Format } from "./formats/format.ts";
import type { Piece } from "./formats/piece.ts";
import { expandArguments, protectInputs, statOf } from "./io/arguments.ts";
import { readInputs } from "./io/inputs.ts";
import { amount, duration, grouped } from "./io/terminal.ts";
import { Output, type OutputFlags, outputStyleOf } from "./output.ts";
import type { ReadSettings } from "./reports/each-reading.ts";
import { runInOrder } from "./work/in-order.ts";
import type { SettingsOf } from "./work/jobs.ts";

export interface BatchFlags extends OutputFlags, ReadOptions {
  readonly jobs: number;
}

type ReadingJob = "solve" | "explain" | "convert";

/** Adds what every command over a batch of puzzles takes, after the command's own flags. */
export function addBatchFlags(command: Command, formats: readonly Format[]): Command {
  command
    .argument(
      "[files...]",
      "files, folders, screenshots or a puzzle's own text; none, or -, reads standard input",
    )
    .addOption(jobsFlag());
  return addOutputFlags(addReadFlags(command), formats);
}

class Timing {
  #totalMs = 0;
  #slowestMs = 0;

  add(pieces: readonly Piece[]): void {
    for (const { ms = 0 } of pieces) {
      this.#totalMs += ms;
      this.#slowestMs = Math.max(this.#slowestMs, ms);
    }
  }

  summary({ count, failures }: Output): string {
    const done = count - failures;
    const batch = ` for ${grouped(done)} puzzles, the slowest ${duration(this.#slowestMs)}`;
    const failed = failures > 0 ? `; ${amount(failures, "error")}` : "";
    return `Solve time: ${duration(this.#totalMs)}${done > 1 ? batch : ""}${failed}.`;
  }
}

/** Streams every puzzle of `args` through one job, and writes the results in order. */
export async function runBatch<Name extends ReadingJob>(
  job: Name,
  args: readonly string[],
  flags: BatchFlags,
  own: Omit<SettingsOf<Name>, keyof ReadSettings>,
): Promise<void> {
  const files = expandArguments(args);
  protectInputs(files);
  const totalBytes = files.reduce((sum, file) => sum + (statOf(file)?.size ?? 0), 0);
  const seen = { bytes: 0, puzzles: 0 };
  async function* groups() {
    for await (const group of readInputs(files, (bytes) => (seen.bytes += bytes))) {
      seen.puzzles += group.length;
      yield group;
    }
  }

  const timing = new Timing();
  const settings = { ...own, read: readOptionsOf(flags), outputStyle: outputStyleOf(flags) };
  const output = await Output.write(flags, "puzzles", (output) =>
    runInOrder<ReadingJob>({
      job,
      settings,
      threads: flags.jobs,
      groups: groups(),
      async take(pieces) {
        timing.add(pieces);
        const share = ((output.count + pieces.length) / seen.puzzles) * (seen.bytes / totalBytes);
        await output.add(pieces, totalBytes > 0 ? share : undefined);
        return true;
      },
    }),
  );
  if (job !== "convert" && output.count > output.failures) output.remark(timing.summary(output));
}
