import { addBatchFlags, type BatchFlags, runBatch } from "../batch.ts";
import { type Define, examples } from "../command.ts";
import { maxStepsFlag, wholeNumber } from "../flags.ts";
import { ANSWER_FORMATS, isData } from "../formats/format.ts";

interface Flags extends BatchFlags {
  readonly maxSteps?: number;
  readonly step?: number;
}

function run(files: string[], flags: Flags): Promise<void> {
  const { maxSteps, step } = flags;
  return runBatch("explain", files, flags, {
    maxSteps,
    step,
    diagnose: !isData(flags.format),
  });
}

export const define: Define = (command) => {
  command
    .description("solve puzzles step by step, as a person would, and grade them")
    .option("--step <number>", "the step that a picture shows (default: 1)", wholeNumber(1))
    .addOption(maxStepsFlag());
  addBatchFlags(command, ANSWER_FORMATS)
    .addHelpText(
      "after",
      examples(
        'gridwright explain "AABB ACBB CCDB CDDD"',
        "gridwright explain puzzle.txt --step 3 --out step.png",
        "gridwright explain puzzles.jsonl --format csv > grades.csv",
      ),
    )
    .action(run);
};
