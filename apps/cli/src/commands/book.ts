import { PuzzleError } from "@gridwright/core";
import { type BookPlan, randomSeed, readBookPlan } from "@gridwright/generator";
import { type Define, examples } from "../command.ts";
import { UsageError } from "../exit.ts";
import { addOutputFlags, jobsFlag, seedFlag } from "../flags.ts";
import { FORMATS } from "../formats/format.ts";
import { isText, nameOf, protectInputs, STANDARD_INPUT } from "../io/arguments.ts";
import { readWhole } from "../io/inputs.ts";
import { note } from "../io/terminal.ts";
import { type MakeFlags, makeBoards } from "../make-boards.ts";

interface Flags extends MakeFlags {
  readonly seed?: string;
}

const PLAN_HELP = `
A plan has a line for each section: an optional title with a colon, and then parts with commas
between. A part is a count and a kind, and may add a size, a grade or a range, and variations.
  Warm-up: 6 queens 7x7 easy, 6 tango easy..medium
  The long haul: 20 sudoku medium..expert no-symmetric`;

async function readSections(argument: string, seed: string): Promise<BookPlan["sections"]> {
  // A section that ends in a range of grades looks like the name of a file.
  const isLine = isText(argument) || /^[^/]*\d [^/]*\.\.[a-z]+$/i.test(argument);
  const where = isLine ? JSON.stringify(argument) : nameOf(argument);
  try {
    const text = isLine ? argument : await readWhole(argument);
    if (typeof text !== "string") throw new UsageError(`${where} is a picture, not a plan.`);
    return readBookPlan(text, seed).sections;
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    throw new UsageError(`${where}: ${isLine ? error.message : error.describe()}`);
  }
}

async function run(given: string[], flags: Flags): Promise<void> {
  const args = given.length > 0 ? given : [STANDARD_INPUT];
  if (given.length === 0 && process.stdin.isTTY) note("Type a plan, then press Ctrl-D.");
  protectInputs(args);
  const seed = flags.seed ?? randomSeed(Math.random);
  const sections = [];
  for (const argument of args) sections.push(...(await readSections(argument, seed)));
  await makeBoards({ seed, sections }, flags, flags.seed === undefined ? seed : undefined);
}

export const define: Define = (command) => {
  command
    .description("make a book or a class pack of designed boards, from a short plan")
    .argument("[plan...]", "a file, or each section in quotes; none, or -, reads standard input")
    .addOption(seedFlag())
    .addOption(jobsFlag());
  addOutputFlags(command, FORMATS)
    .addHelpText("after", PLAN_HELP)
    .addHelpText(
      "after",
      examples(
        'gridwright book plan.txt --title "Winter puzzles" --paper 6x9 --out book.pdf',
        'gridwright book "10 queens easy..hard, 10 tango easy..hard" --no-book --out class.pdf',
      ),
    )
    .action(run);
};
