import { check, coordinatesOf, puzzleInfo, type ReadOptions, spotOfAll } from "@gridwright/core";
import { type Define, examples } from "../command.ts";
import { EXIT, UsageError } from "../exit.ts";
import { addOutputFlags, addReadFlags } from "../flags.ts";
import { ONE_BOARD_FORMATS } from "../formats/format.ts";
import { readBoard } from "../io/single.ts";
import { type OutputFlags, writeReport } from "../output.ts";
import { nameOfPuzzle, verdictLines } from "../reports/heading.ts";

async function run(
  puzzleArgument: string,
  answer: string[],
  flags: OutputFlags & ReadOptions,
): Promise<void> {
  const { puzzle, position: marks } = await readBoard(puzzleArgument, answer, flags);
  const info = puzzleInfo(puzzle);
  const position = marks ?? info.givens;
  const verdict = check(puzzle, position);
  if (!marks && verdict.status === "incomplete") {
    throw new UsageError("There is no answer to check: give one after the puzzle.");
  }
  const { status, remaining, violations } = verdict;
  const errors = spotOfAll(violations);
  await writeReport(flags, {
    puzzle,
    exit: status === "solved" ? EXIT.done : EXIT.wrong,
    record: {
      ...puzzle,
      status,
      remaining,
      violations: violations.map((violation) => ({
        ...violation,
        cells: violation.cells.map((cell) => coordinatesOf(info, cell)),
      })),
    },
    warning: status === "solved" ? undefined : verdictLines(verdict).join(" "),
    text: (printer) => [
      printer.sketch(puzzle, { position, errors }) ?? nameOfPuzzle(puzzle),
      ...verdictLines(verdict),
    ],
    figure: () => ({ puzzle, view: { position, errors } }),
  });
}

export const define: Define = (command) => {
  command
    .description("judge an answer by the rules; exits 0 only for a solved board")
    .argument("<puzzle>", "a file, a screenshot, the puzzle's own text, or - for standard input")
    .argument("[answer...]", "likewise; it may be left out when it is written on the board");
  addOutputFlags(addReadFlags(command), ONE_BOARD_FORMATS)
    .addHelpText(
      "after",
      examples(
        'gridwright check "AABB ACBB CCDB CDDD" "2 4 1 3"',
        "gridwright check puzzle.txt answer.txt --format json",
      ),
    )
    .action(run);
};
