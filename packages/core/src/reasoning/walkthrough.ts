import type { Move, Position } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import { contradictionAt } from "./explain.ts";
import type { Difficulty, Technique } from "./grade.ts";
import { type HintOptions, keeping, readHintOptions } from "./hint.ts";
import { review } from "./mistakes.ts";
import { advance, checkedProgress, stateAt } from "./progress.ts";
import { rate } from "./rating.ts";
import type { Progress } from "./reasoner.ts";
import { withRegionNames } from "./region-names.ts";
import { type HintStage, marksAt, moveStage, shortStep, stage, whatIfStages } from "./stages.ts";

/** One screen of a walkthrough. Its `candidates` cover every empty cell. */
export interface Page extends HintStage {
  readonly technique?: Technique;
  /** The board before this page's move. */
  readonly position: Position;
  /** What earlier pages ruled out, where neither crosses nor candidates show it. */
  readonly ruledOut?: readonly Move[];
}

export interface Walkthrough {
  readonly status: "solved" | "stuck" | "contradiction";
  /** These two are those of the whole puzzle. */
  readonly difficulty: Difficulty | null;
  readonly rating: number | null;
  /** Any mistakes, then the steps, and last a note that says how they end. */
  readonly pages: readonly Page[];
}

const ENDINGS = {
  solved: "The board is solved.",
  stuck: "No known technique makes a move from here.",
  unsolvable: "This puzzle has no solution, but no known technique shows why from here.",
};

/** The rest of the solve from the player's marks, one idea to a page. */
export function walkthrough(input: Puzzle, start?: Progress, options?: HintOptions): Walkthrough {
  const { maxSteps, names } = readHintOptions(options);
  const puzzle = validated(input);
  const { reasoner } = kindOf(puzzle);
  let progress: Progress = checkedProgress(puzzle, start);
  const pages: Page[] = [];
  const addPage = (told: HintStage, technique?: Technique) => {
    const candidates = marksAt(puzzle, progress, told);
    const isShown = reasoner.usesCandidates || kindOf(puzzle).rules.cross !== undefined;
    const extras = {
      ...(!isShown && { ruledOut: progress.ruledOut ?? [] }),
      ...(technique && { technique }),
      ...(candidates.length > 0 && { candidates }),
    };
    const text = withRegionNames(told.text, names);
    pages.push({ ...told, text, position: progress.position, ...extras });
  };

  let found = review(puzzle, progress.position, maxSteps);
  while (found.status === "mistake" && found.told.takeBack?.length) {
    const { takeBack } = found.told;
    addPage(found.told);
    const position = progress.position.map((old, cell) => (takeBack.includes(cell) ? null : old));
    progress = checkedProgress(puzzle, { ...progress, position });
    found = review(puzzle, progress.position, maxSteps);
  }
  const { position } = progress;
  progress = found.status === "sound" ? keeping(found.solution, progress) : { position };

  const state = stateAt(puzzle, progress);
  const { cross } = kindOf(puzzle).rules;
  const places = position.flatMap((value, cell) =>
    value === null || value === cross ? [] : [{ cell, value }],
  );
  progress = advance(puzzle, progress, { places, rulesOut: [] });
  for (const recorded of reasoner.loop.steps(state)) {
    const step = shortStep(puzzle, state, recorded, names);
    const technique = reasoner.ladder.techniques.find(({ name }) => name === step.technique);
    const move = moveStage(step, step.supposition ? `So ${step.conclusion}.` : step.text);
    for (const told of [...whatIfStages(step), move]) addPage(told, technique);
    progress = advance(puzzle, progress, step);
  }

  const contradiction = contradictionAt(puzzle, progress.position, state);
  const outcome = state.isSolved() ? "solved" : "stuck";
  const status = contradiction ? "contradiction" : outcome;
  addPage(
    contradiction
      ? stage("note", `Now ${contradiction.text}, so there is no solution.`, contradiction)
      : stage("note", ENDINGS[found.status === "unsolvable" ? "unsolvable" : outcome], {
          cells: [],
        }),
  );
  return { status, difficulty: reasoner.grade(puzzle), rating: rate(puzzle), pages };
}
