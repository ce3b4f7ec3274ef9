import { availableParallelism } from "node:os";
import { LIMITS, type ReadOptions } from "@gridwright/core";
import { kindNames } from "@gridwright/core/internal";
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "./exit.ts";
import { type Format, impliedFormat } from "./formats/format.ts";

const MAX_JOBS = 256;
const WHOLE_NUMBER = /^\d+([_,]\d{3})*$/;

export function wholeNumber(
  least: number,
  most = Number.MAX_SAFE_INTEGER,
): (text: string) => number {
  return (text) => {
    const value = WHOLE_NUMBER.test(text.trim()) ? Number(text.replace(/[_,]/g, "")) : Number.NaN;
    if (value >= least && value <= most) return value;
    const range =
      most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
    throw new InvalidArgumentError(`Expected a whole number${range}.`);
  };
}

export function choice(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices);
}

export function jobsFlag(): Option {
  return new Option("-j, --jobs <count>", "threads to use; the output is the same for any number")
    .argParser(wholeNumber(1, MAX_JOBS))
    .default(availableParallelism(), "one for each core");
}

export function maxStepsFlag(): Option {
  const description = `give up a search after this many steps (default: ${LIMITS.searchSteps} for a board)`;
  return new Option("--max-steps <count>", description).argParser(wholeNumber(1));
}

export function addReadFlags(command: Command): Command {
  return command
    .optionsGroup("Reading, where the text leaves it open:")
    .addOption(choice("-k, --kind <kind>", "what the puzzle is", kindNames()))
    .addOption(
      choice("--clue-order <order>", "of a flat list of skyscrapers clues", [
        "rush01",
        "clockwise",
      ]),
    )
    .option("--unique-lines", "binary: no two rows or columns may be equal")
    .option("--no-unique-lines", "binary: they may")
    .option("--diagonal", "Sudoku: the long diagonals hold each digit once too");
}

export function readOptionsOf({
  kind,
  clueOrder,
  uniqueLines,
  diagonal,
}: ReadOptions): ReadOptions {
  return { kind, clueOrder, uniqueLines, diagonal };
}

/** The command's action always gets a `format`. */
export function addFormatFlag(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(choice("-f, --format <format>", "by default text, or what --out ends in", formats))
    .hook("preAction", () => {
      const { format, out } = command.opts();
      if (out === "") throw new UsageError("--out needs a path, and was given an empty one.");
      command.setOptionValue("format", format ?? impliedFormat(out, formats));
    });
}

export function addOutputFlags(command: Command, formats: readonly Format[]): Command {
  addFormatFlag(command.optionsGroup("Output:"), formats)
    .option("-o, --out <path>", "a file, or a folder for several pictures")
    .addOption(choice("--theme <theme>", "of svg and png", ["light", "dark", "print"]))
    .option("--title <text>", "above a picture or a printed sheet")
    .option("-q, --quiet", "no times and no progress bar");
  if (!formats.includes("pdf")) return command;
  return command
    .optionsGroup("Printing, with --format pdf:")
    .addOption(choice("--paper <paper>", "by default a4", ["a4", "letter"]))
    .addOption(choice("--per-page <count>", "boards on a page", ["1", "2", "4", "6"]))
    .option("--worked-example", "show how to make a first move, on each page")
    .option("--no-answers", "leave out the answer pages");
}
