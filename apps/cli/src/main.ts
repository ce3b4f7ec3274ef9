import { PuzzleError } from "@gridwright/core";
import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { type Define, examples, type Host } from "./command.ts";
import { EXIT, exitCodeOf, UsageError } from "./exit.ts";
import { explainError } from "./io/problems.ts";
import { complain, watchStandardStreams } from "./io/terminal.ts";

/** Loaded on demand, so that one command's start does not pay for the others. */
const COMMANDS: Record<string, () => Promise<{ define: Define }>> = {
  generate: () => import("./commands/generate.ts"),
  solve: () => import("./commands/solve.ts"),
  check: () => import("./commands/check.ts"),
  hint: () => import("./commands/hint.ts"),
  explain: () => import("./commands/explain.ts"),
  convert: () => import("./commands/convert.ts"),
  book: () => import("./commands/book.ts"),
  reprint: () => import("./commands/reprint.ts"),
  nqueens: () => import("./commands/nqueens.ts"),
  rush01: () => import("./commands/rush01.ts"),
  bot: () => import("./commands/bot.ts"),
  studio: () => import("./commands/studio.ts"),
};

const EXIT_CODES = `
Results go to standard output; times, progress and errors to standard error.
Exit codes: 0 done; 1 no solution, or a wrong answer; 2 bad input or usage; 3 gave up.`;

async function buildProgram(wanted: string | undefined, host: Host): Promise<Command> {
  const program = new Command("gridwright")
    .description("Make, solve, check and explain logic puzzles.")
    .version(manifest.version)
    // After a command's name, -V is that command's to refuse: rush01 must print Error.
    .enablePositionalOptions()
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? EXIT.done : EXIT.badInput))
    .addHelpText(
      "after",
      examples(
        "gridwright generate queens --size 9 --difficulty hard",
        "gridwright generate sudoku --count 12 --out class.pdf",
        'gridwright solve "AABB ACBB CCDB CDDD"',
        "gridwright explain screenshot.png",
      ),
    )
    .addHelpText("after", EXIT_CODES);
  const names = wanted && Object.hasOwn(COMMANDS, wanted) ? [wanted] : Object.keys(COMMANDS);
  for (const name of names) (await COMMANDS[name]()).define(program.command(name), host);
  return program;
}

export async function main(args: readonly string[], host: Host): Promise<void> {
  watchStandardStreams();
  try {
    await (await buildProgram(args[0], host)).parseAsync(args, { from: "user" });
  } catch (error) {
    if (!(error instanceof PuzzleError || error instanceof UsageError)) throw error;
    complain(error instanceof PuzzleError ? explainError(error) : error.message);
    process.exitCode = error instanceof PuzzleError ? exitCodeOf(error) : EXIT.badInput;
  }
}
