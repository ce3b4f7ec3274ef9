import { PuzzleError, rush01 } from "@gridwright/core";
import { type Define, examples } from "../command.ts";
import { EXIT, type ExitCode, exitCodeOf } from "../exit.ts";
import { complain } from "../io/terminal.ts";

function fail(cause: string, exit: ExitCode): void {
  process.stdout.write("Error\n");
  complain(cause);
  process.exitCode = exit;
}

function run(args: string[]): void {
  if (args.length !== 1) {
    fail(
      `Expected the clues as one argument, in quotes; found ${args.length} arguments.`,
      EXIT.badInput,
    );
    return;
  }
  try {
    const rows = rush01(args[0]);
    if (rows) process.stdout.write(rows.map((row) => `${row.join(" ")}\n`).join(""));
    else fail("These clues have no solution.", EXIT.wrong);
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    fail(error.describe(), exitCodeOf(error));
  }
}

export const define: Define = (command) => {
  command
    .description("the Rush01 exercise: skyscrapers from every clue, or Error")
    .usage('"CLUES"')
    .argument("[clues...]", "one argument: the clues at the top, bottom, left and right")
    // A negative clue must print Error like any other bad argument.
    .allowUnknownOption()
    .addHelpText("after", examples('gridwright rush01 "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2"'))
    .action(run);
};
