import { DIFFICULTIES } from "@gridwright/core";
import { type BatchRequest, OFFERS, type Offer, type RecipeName } from "@gridwright/generator";
import { seedFrom, sizesWith, toOrder } from "@gridwright/generator/internal";
import { Argument } from "commander";
import { type Define, examples } from "../command.ts";
import { addOutputFlags, choice, jobsFlag, wholeNumber } from "../flags.ts";
import { FORMATS } from "../formats/format.ts";
import { note, table } from "../io/terminal.ts";
import { type MakeFlags, makeBoards } from "../make-boards.ts";

interface Flags extends MakeFlags, Omit<BatchRequest, "kind" | "seed" | "index" | "solutions"> {
  readonly seed?: string;
  readonly start: number;
  readonly solutions: number;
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

async function run(kind: RecipeName, flags: Flags): Promise<void> {
  const { size, difficulty, count, distinct, symmetric, diagonal, uniqueLines } = flags;
  const seed = flags.seed ?? seedFrom(Math.random);
  const solutions = flags.solutions as BatchRequest["solutions"];
  const request = {
    kind,
    size,
    difficulty,
    seed,
    index: flags.start,
    count,
    solutions,
    distinct,
    symmetric,
    diagonal,
    uniqueLines,
  };
  toOrder(request);
  if (flags.seed === undefined) note(`Seed: ${seed}`);
  await makeBoards(request, flags);
}

export const define: Define = (command) => {
  command
    .description("make boards with exactly one solution, reached without guessing")
    .addArgument(new Argument("<kind>", "what to make").choices(Object.keys(OFFERS)))
    .option("-n, --size <cells>", "cells on a side", wholeNumber(0))
    .addOption(
      choice("-d, --difficulty <grade>", "by default medium, where the size has it", DIFFICULTIES),
    )
    .option(
      "-s, --seed <text>",
      "the same seed gives the same boards; by default one is picked and reported",
    )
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
    .addOption(jobsFlag())
    .optionsGroup("Variations:")
    .option("--symmetric", "binary, Tango, Sudoku: givens that look the same upside down")
    .option("--no-symmetric", "givens anywhere; Tango and Sudoku are symmetric by default")
    .option("--unique-lines", "binary: no two rows or columns may be equal (the default)")
    .option("--no-unique-lines", "binary: they may")
    .option("--diagonal", "Sudoku: the long diagonals hold each digit once too");
  addOutputFlags(command, FORMATS)
    .addHelpText("after", gradeTable)
    .addHelpText(
      "after",
      examples(
        "gridwright generate queens --size 9 --difficulty hard",
        "gridwright generate queens --count 100 --seed x --format jsonl",
        "gridwright generate tango --count 5 --format png --out boards/",
        'gridwright generate sudoku --count 30 --distinct --title "Year 6" --out class.pdf',
      ),
    )
    .action(run);
};
