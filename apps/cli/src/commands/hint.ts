import {
  cellList,
  coordinatesOf,
  type Hint,
  type HintStage,
  hint,
  puzzleInfo,
  type ReadOptions,
} from "@gridwright/core";
import { stageView } from "@gridwright/render";
import { type Define, examples } from "../command.ts";
import { EXIT, type ExitCode } from "../exit.ts";
import { addOutputFlags, addReadFlags, choice, maxStepsFlag } from "../flags.ts";
import { ONE_BOARD_FORMATS } from "../formats/format.ts";
import { readBoard } from "../io/single.ts";
import { type OutputFlags, writeReport } from "../output.ts";
import { stepRecord } from "../reports/explain.ts";
import { nameOfPuzzle } from "../reports/heading.ts";

const STAGES = ["look", "why", "move"];
const LABELS: Record<HintStage["stage"], string> = {
  mistake: "Mistake: ",
  look: "Where: ",
  why: "Why: ",
  move: "Move: ",
  note: "",
};
const EXITS: Partial<Record<Hint["status"], ExitCode>> = {
  unsolvable: EXIT.wrong,
  "gave-up": EXIT.gaveUp,
};

interface Flags extends OutputFlags, ReadOptions {
  readonly stage: string;
  readonly maxSteps?: number;
}

async function run(puzzleArgument: string, progress: string[], flags: Flags): Promise<void> {
  const { puzzle, position } = await readBoard(puzzleArgument, progress, flags);
  const { status, steps, stages: all } = hint(puzzle, position, { maxSteps: flags.maxSteps });
  const stages = all.slice(0, STAGES.indexOf(flags.stage) + 1);
  const lines = stages.flatMap(({ stage, text }) =>
    text
      .split("\n")
      .map((line, index) => (index ? " ".repeat(LABELS[stage].length) : LABELS[stage]) + line),
  );
  const shape = puzzleInfo(puzzle);
  const { takeBack = [] } = stages[0];
  if (takeBack.length > 0) lines.push(`Take back: ${cellList(shape, takeBack)}.`);
  const view = { position, ...stageView(stages[stages.length - 1]) };
  await writeReport(flags, {
    puzzle,
    exit: EXITS[status] ?? EXIT.done,
    record: {
      ...puzzle,
      status,
      stages: stages.map(({ stage, text, cells, clues, takeBack }) => ({
        stage,
        text,
        cells: cells.map((cell) => coordinatesOf(shape, cell)),
        clues,
        takeBack: takeBack?.map((cell) => coordinatesOf(shape, cell)),
      })),
      steps:
        stages.length === all.length ? steps.map((step) => stepRecord(puzzle, step)) : undefined,
    },
    warning: lines.map((line) => line.trim()).join(" "),
    text: (printer) => [printer.sketch(puzzle, view) ?? nameOfPuzzle(puzzle), ...lines],
    figure: () => ({ puzzle, view }),
  });
}

export const define: Define = (command) => {
  command
    .description("help from your own position: a mistake, or where to look, why, and the move")
    .argument("<puzzle>", "a file, a screenshot, the puzzle's own text, or - for standard input")
    .argument("[progress...]", "your position so far; by default, the marks on the board")
    .addOption(choice("--stage <stage>", "stop after this stage", STAGES).default("move"))
    .addOption(maxStepsFlag());
  addOutputFlags(addReadFlags(command), ONE_BOARD_FORMATS)
    .addHelpText(
      "after",
      examples(
        "gridwright hint screenshot.png --stage look",
        'gridwright hint "AABB ACBB CCDB CDDD" r1c2',
        "gridwright hint puzzle.txt progress.txt --out hint.png",
      ),
    )
    .action(run);
};
