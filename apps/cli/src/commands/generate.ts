import { DIFFICULTIES, listOf } from "@gridwright/core";
import {
  OFFERS,
  type Offer,
  type PackRequest,
  type RecipeName,
  randomSeed,
  sizesWith,
  type Variations,
  WEEKDAYS,
} from "@gridwright/generator";
import { Argument, type Command, Option } from "commander";
import { type Define, examples } from "../command.ts";
import { UsageError } from "../exit.ts";
import { addOutputFlags, addSwitch, choice, jobsFlag, seedFlag, wholeNumber } from "../flags.ts";
import { FORMATS, isNotation } from "../formats/format.ts";
import { note, table } from "../io/terminal.ts";
import { type MakeFlags, makeBoards, makePractice } from "../make-boards.ts";

interface Flags extends MakeFlags, Omit<PackRequest, "kind" | "seed" | "index"> {
  readonly seed?: string;
  readonly start: number;
  readonly technique?: string;
}

/** A start and a count of this size still add up exactly. */
const LARGEST_INDEX = 1e15;

function gradeTable(): string {
  const rowOf = ([name, offer]: [string, Offer]) => [
    `  ${name}`,
    String(offer.defaultSize),
    ...DIFFICULTIES.map((difficulty) => sizesWith(offer, difficulty) || "none"),
  ];
  return `\nSizes, and the grades that they can have:\n${table([["", "default", ...DIFFICULTIES], ...Object.entries(OFFERS).map(rowOf)])}`;
}

const SWITCHES = Object.entries(OFFERS).flatMap(([kind, { switches }]) =>
  switches.map((variation) => ({ kind, ...variation })),
);

function addVariationFlags(command: Command): void {
  command.optionsGroup("Variations:");
  for (const name of new Set(SWITCHES.map((variation) => variation.name))) {
    const offers = SWITCHES.filter((variation) => variation.name === name);
    const kinds = offers.map(({ kind, byDefault }) => (byDefault ? `${kind} (by default)` : kind));
    addSwitch(command, name, `${kinds.join(", ")}: ${offers[0].description}`);
  }
}

function variationsOf(kind: RecipeName, flags: Flags): Variations {
  const needed = OFFERS[kind].switches.find(({ neededBy }) => neededBy === flags.format);
  return Object.fromEntries(
    SWITCHES.map(({ name }) => [name, flags[name] ?? (name === needed?.name || undefined)]),
  );
}

async function run(kind: RecipeName, flags: Flags): Promise<void> {
  const { size, difficulty, count, distinct, solutions, designed, weekday } = flags;
  const seed = flags.seed ?? randomSeed(Math.random);
  if (flags.technique !== undefined) {
    if (isNotation(flags.format))
      throw new UsageError(`A position cannot be written as ${flags.format}.`);
    if (flags.seed === undefined) note(`Seed: ${seed}`);
    return makePractice(
      { kind, technique: flags.technique, seed, index: flags.start },
      count,
      flags,
    );
  }
  const request = {
    kind,
    size,
    difficulty,
    seed,
    index: flags.start,
    count,
    solutions,
    distinct,
    designed,
    weekday,
    ...variationsOf(kind, flags),
  };
  await makeBoards(request, flags, flags.seed === undefined ? seed : undefined);
}

export const define: Define = (command) => {
  command
    .description("make boards with exactly one solution, reached without guessing")
    .addArgument(new Argument("<kind>", "what to make").choices(Object.keys(OFFERS)))
    .option("-n, --size <cells>", "cells on a side", wholeNumber(0))
    .option(
      "-d, --difficulty <grade>",
      `${listOf(DIFFICULTIES, "or")}; by default medium, where the size has it. A range such as easy..expert gives a pack whose rating never falls`,
    )
    .addOption(seedFlag())
    .option("--designed", "take longer, and choose each board for its looks and its solving path")
    .addOption(choice("--weekday <day>", "a designed board like that day's daily", WEEKDAYS))
    .option("-c, --count <count>", "how many boards", wholeNumber(1, LARGEST_INDEX), 1)
    .option(
      "--start <index>",
      "the index of the first board in the seed's series",
      wholeNumber(0, LARGEST_INDEX),
      0,
    )
    .option("--distinct", "skip boards that repeat one turned, mirrored or relabelled")
    .option(
      "--solutions <count>",
      "0 or 2 makes test fixtures with no solution, or several",
      wholeNumber(0, 2),
      1,
    )
    .addOption(
      new Option(
        "--technique <name>",
        "practice positions in which this technique is the next step; a wrong name lists them",
      ).conflicts([
        "size",
        "difficulty",
        "designed",
        "weekday",
        "distinct",
        "solutions",
        ...SWITCHES.map(({ name }) => name),
      ]),
    )
    .addOption(jobsFlag());
  addVariationFlags(command);
  addOutputFlags(command, FORMATS)
    .addHelpText("after", gradeTable)
    .addHelpText(
      "after",
      examples(
        "gridwright generate queens --size 9 --difficulty hard",
        "gridwright generate queens --count 100 --seed x --format jsonl",
        "gridwright generate queens --designed --difficulty easy..expert --count 40 --out pack.pdf",
        "gridwright generate skyscrapers --size 4 --count 10 --format rush01",
        "gridwright generate queens --technique blocking --count 8 --out practice.pdf",
        "gridwright generate tango --count 5 --format png --out boards/",
        'gridwright generate sudoku --count 30 --distinct --title "Year 6" --out class.pdf',
      ),
    )
    .action(run);
};
