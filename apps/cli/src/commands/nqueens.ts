import { firstNQueens, type NQueensMethod, nQueensSolutions } from "@gridwright/core";
import { Option } from "commander";
import { type Define, examples } from "../command.ts";
import { EXIT, UsageError } from "../exit.ts";
import { addFormatFlag, choice, jobsFlag, wholeNumber } from "../flags.ts";
import { isPicture } from "../formats/format.ts";
import { refuseTerminal } from "../formats/writers.ts";
import { isFile, openDestination, writeWhole } from "../io/destination.ts";
import { complain, duration, grouped, note } from "../io/terminal.ts";
import { comparisonText, SMALLEST_COMPARED } from "../nqueens/comparison.ts";
import { countOnAllCores, NQUEENS_METHODS } from "../nqueens/count.ts";
import { solutionText, streamSolutions } from "../nqueens/solutions.ts";

const FORMATS = ["text", "columns", "json", "jsonl", "csv", "svg", "png"];
const MODES = ["first", "all", "count", "compare"] as const;
const DEFAULT_COMPARED = 13;
/** Listing every solution takes seven times as long for each further queen: minutes at this size. */
const LARGEST_COMPARED = 16;

type Mode = (typeof MODES)[number];

interface Flags extends Partial<Record<Mode, boolean>> {
  readonly method: NQueensMethod;
  readonly format: string;
  readonly out?: string;
  readonly tee?: boolean;
  readonly jobs: number;
}

function reportNone(size: number): void {
  complain(`${size} queens have no solution.`);
  process.exitCode = EXIT.wrong;
}

function writeResult(data: string | Uint8Array, { out, tee }: Flags): Promise<void> {
  return writeWhole(out, data, tee && typeof data === "string");
}

async function firstOutput(
  solution: number[],
  { format, out }: Flags,
): Promise<string | Uint8Array> {
  if (!isPicture(format)) return `${solutionText(solution, format).trimEnd()}\n`;
  if (format === "png") refuseTerminal(out, format);
  const { chessScene } = await import("@gridwright/render");
  return (await import("../formats/pictures.ts")).pictureOf(chessScene(solution), format);
}

/** Each mode runs, and returns the first words of the line that reports its time. */
const RUNS: Record<Mode, (size: number, flags: Flags) => Promise<string>> = {
  async first(size, flags) {
    const { solution, foundBy } = firstNQueens(size, { method: flags.method });
    if (!solution) reportNone(size);
    else await writeResult(await firstOutput(solution, flags), flags);
    const how = foundBy === "search" ? `${flags.method} search` : foundBy;
    return `Found ${solution ? "" : "none "}by ${how}`;
  },
  async all(size, { method, format, out, tee }) {
    const solutions = nQueensSolutions(size, { method });
    const destination = openDestination(out, tee);
    const count = await streamSolutions(solutions, format, destination, isFile(out) && !tee);
    await destination.commit();
    if (count === 0) reportNone(size);
    return `Listed ${grouped(count)} by ${method} search`;
  },
  async count(size, flags) {
    const count = await countOnAllCores(size, flags.method, flags.jobs);
    await writeResult(
      `${flags.format.startsWith("json") ? JSON.stringify({ size, count }) : count}\n`,
      flags,
    );
    return `Counted by ${flags.method} search`;
  },
  async compare(size, flags) {
    if (size < SMALLEST_COMPARED || size > LARGEST_COMPARED) {
      throw new UsageError(
        `--compare takes N from ${SMALLEST_COMPARED} to ${LARGEST_COMPARED}, not ${size}.`,
      );
    }
    await writeResult(comparisonText(size, flags.format), flags);
    return "The difference is the recursive time against the iterative. Compared";
  },
};

async function run(given: number | undefined, flags: Flags): Promise<void> {
  const mode = MODES.find((name) => flags[name]) ?? "first";
  const size = given ?? (mode === "compare" ? DEFAULT_COMPARED : undefined);
  if (size === undefined) throw new UsageError("Say how many queens, as in: gridwright nqueens 8");
  const { format } = flags;
  if (mode !== "first" && isPicture(format)) {
    throw new UsageError(`A picture shows one solution, so ${format} goes with --first.`);
  }
  const startedAt = performance.now();
  const done = await RUNS[mode](size, flags);
  note(`${done} in ${duration(performance.now() - startedAt)}.`);
}

export const define: Define = (command) => {
  const mode = (name: Mode, description: string) =>
    new Option(`--${name}`, description).conflicts(MODES.filter((other) => other !== name));
  command
    .description("place N chess queens so that none attacks another")
    .argument("[N]", "the number of queens", wholeNumber(1))
    .addOption(mode("first", "one solution (the default)"))
    .addOption(mode("all", "every solution, as it is found"))
    .addOption(mode("count", "the number of solutions"))
    .addOption(
      mode(
        "compare",
        `time both methods from ${SMALLEST_COMPARED} up to N (by default ${DEFAULT_COMPARED})`,
      ),
    )
    .addOption(
      choice("--method <method>", "the backtracker", NQUEENS_METHODS).default("iterative"),
    );
  addFormatFlag(command, FORMATS)
    .option("-o, --out <path>", "write to a file")
    .option("--tee", "with --out, write to standard output as well")
    .addOption(jobsFlag())
    .addHelpText(
      "after",
      examples(
        "gridwright nqueens 8",
        "gridwright nqueens 10 --all --format columns --out ten.txt --tee",
        "gridwright nqueens 15 --count",
        "gridwright nqueens --compare",
      ),
    )
    .action(run);
};
