import { AUSTRALIA, STRATEGIES } from "@gridwright/core";
import { InvalidArgumentError, Option } from "commander";
import { addBatchFlags, type BatchFlags, runBatch } from "../batch.ts";
import { type Define, examples } from "../command.ts";
import { UsageError } from "../exit.ts";
import { choice, maxStepsFlag, wholeNumber } from "../flags.ts";
import { ANSWER_FORMATS, isData } from "../formats/format.ts";
import type { SolveSettings } from "../reports/solve.ts";

type Palette = Pick<SolveSettings, "colours" | "colourNames">;

interface Flags
  extends BatchFlags,
    Pick<SolveSettings, "maxSteps" | "strategy" | "stats" | "compare" | "diagnose"> {
  readonly colours?: Palette;
  readonly example?: string;
}

function palette(text: string): Palette {
  if (/^[-\d.\s]*$/.test(text)) return { colours: wholeNumber(1)(text) };
  const colourNames = text.split(",").map((name) => name.trim());
  if (colourNames.includes("") || new Set(colourNames).size < colourNames.length) {
    throw new InvalidArgumentError("Expected a number, or different names with commas between.");
  }
  return { colours: colourNames.length, colourNames };
}

async function run(files: string[], flags: Flags): Promise<void> {
  const { maxSteps, strategy, stats, compare, colours, example, format } = flags;
  if (compare && !["text", "json", "jsonl"].includes(format)) {
    throw new UsageError("--compare gives a table: choose text, json or jsonl.");
  }
  const builtIn = example ? [JSON.stringify(AUSTRALIA)] : [];
  const diagnose = flags.diagnose ?? !isData(format);
  await runBatch("solve", [...builtIn, ...files], flags, {
    maxSteps,
    strategy,
    stats,
    compare,
    diagnose,
    ...colours,
  });
}

export const define: Define = (command) => {
  command
    .description("solve puzzles, or colour maps")
    .option("--diagnose", "say why a board has no solution or several, in json, jsonl and csv too")
    .addOption(maxStepsFlag())
    .addOption(
      choice(
        "--strategy <name>",
        "use the general solver, with these heuristics",
        Object.keys(STRATEGIES),
      ),
    )
    .option("--stats", "add the search's statistics")
    .addOption(new Option("--compare", "a table of what each strategy saves").conflicts("strategy"))
    .option(
      "--colours <count or names>",
      "colour a map with so many colours, not the fewest",
      palette,
    )
    .addOption(choice("--example <name>", "solve a built-in map", ["australia"]));
  addBatchFlags(command, ANSWER_FORMATS)
    .addHelpText(
      "after",
      examples(
        'gridwright solve "AABB ACBB CCDB CDDD"',
        "gridwright solve screenshot.png --out solved.png",
        "gridwright solve puzzles/ --format jsonl > answers.jsonl",
        "gridwright solve sudoku.txt --compare",
        "gridwright solve --example australia --colours red,green,blue --out map.svg",
      ),
    )
    .action(run);
};
