import { availableParallelism } from "node:os";
import { LIMITS, type ReadOptions, VARIATIONS } from "@gridwright/core";
import { type Command, InvalidArgumentError, Option } from "commander";
import { UsageError } from "./exit.ts";
import { type Format, impliedFormat } from "./formats/format.ts";
import { kindNames } from "./io/inputs.ts";
import { flagFor } from "./io/problems.ts";
import { note } from "./io/terminal.ts";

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

export function seedFlag(): Option {
  return new Option(
    "-s, --seed <text>",
    "the same seed gives the same boards; by default one is picked and reported",
  );
}

export function maxStepsFlag(): Option {
  const description = `give up a search after this many steps (default: ${LIMITS.searchSteps} for a board)`;
  return new Option("--max-steps <count>", description).argParser(wholeNumber(1));
}

/** Adds a flag that turns a variation on and one that turns it off. With neither, it is undefined. */
export function addSwitch(command: Command, name: string, description: string): void {
  command.option(flagFor(name, true), description).option(flagFor(name, false), "the opposite");
}

export function addReadFlags(command: Command): Command {
  command
    .optionsGroup("Reading, where the text leaves it open:")
    .addOption(choice("-k, --kind <kind>", "what the puzzle is", kindNames()))
    .addOption(
      choice("--clue-order <order>", "of a flat list of skyscrapers clues", [
        "rush01",
        "clockwise",
      ]),
    );
  for (const { kind, name, label } of VARIATIONS)
    addSwitch(command, name, `${kind}: ${label.toLowerCase()}`);
  return command;
}

export function readOptionsOf(flags: ReadOptions): ReadOptions {
  const names = ["kind", "clueOrder", ...VARIATIONS.map(({ name }) => name)];
  return Object.fromEntries(Object.entries(flags).filter(([name]) => names.includes(name)));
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

const PICTURES = ["svg", "png", "pdf"];
const PAGE_FLAGS = [
  "paper",
  "perPage",
  "firstNumber",
  "workedExample",
  "answers",
  "nameLine",
  "permission",
  "book",
];

/** Tells the user of each flag that has no effect in the chosen format. */
function noteIdleFlags(command: Command): void {
  const { format, ...flags } = command.opts();
  const idle = [
    ...(PICTURES.includes(format) ? [] : ["theme", "title"]),
    ...(format === "pdf" ? [] : PAGE_FLAGS),
  ];
  for (const name of idle) {
    if (command.getOptionValueSource(name) !== "cli") continue;
    note(`${flagFor(name, flags[name] !== false)} has no effect on ${format}.`);
  }
  if (format === "pdf" && flags.theme === "dark")
    note("Paper is white, so the light theme is used.");
}

export function addOutputFlags(command: Command, formats: readonly Format[]): Command {
  addFormatFlag(command.optionsGroup("Output:"), formats)
    .option("-o, --out <path>", "a file, or a folder for several pictures")
    .addOption(choice("--theme <theme>", "of a picture or a PDF", ["light", "dark", "print"]))
    .option("--title <text>", "above a picture or a printed sheet")
    .option("-q, --quiet", "no times and no progress bar")
    .hook("preAction", noteIdleFlags);
  if (!formats.includes("pdf")) return command;
  return command
    .optionsGroup("Printing, with --format pdf:")
    .addOption(choice("--paper <paper>", "by default a4", ["a4", "letter", "a5", "6x9"]))
    .addOption(choice("--per-page <count>", "boards on a page", ["1", "2", "4", "6"]))
    .addOption(
      new Option("--colour", "print in colour; the same as --theme light").implies({
        theme: "light",
      }),
    )
    .option("--first-number <number>", "the number of the first board", wholeNumber(0, 1_000_000))
    .option("--book", "lay it out as a book, with a title page and the rules once")
    .option("--no-book", "lay it out as worksheets, with the rules on every page")
    .option("--worked-example", "show how to make a first move, on each page")
    .option("--no-answers", "leave out the answer pages")
    .option("--no-name-line", "leave out the lines for a name and a date")
    .option("--no-permission", "leave out the permission to copy");
}
