import { withGivens } from "../game/position.ts";
import { type Filled, type Position, spotOfAll } from "../grid/board.ts";
import { sentence } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf, validated } from "../kinds/registry.ts";
import { checkOptions, maxStepsOf, type StepOptions } from "../validation/options.ts";
import { type Step, toStep } from "./explain.ts";
import type { Technique } from "./grade.ts";
import { review } from "./mistakes.ts";
import { checkedProgress, stateAt } from "./progress.ts";
import type { Progress } from "./reasoner.ts";
import { type RegionNames, withRegionNames } from "./region-names.ts";
import { routeToPlacement } from "./route.ts";
import { type HintStage, marksAt, moveStage, shortStep, stage, whatIfStages } from "./stages.ts";

export interface Hint {
  /** `stuck`: no technique applies. `unsolvable`: the puzzle itself has no solution. */
  readonly status: "mistake" | "step" | "solved" | "stuck" | "unsolvable" | "gave-up";
  /** Never empty. Each gives away more than the one before. */
  readonly stages: readonly HintStage[];
  /** For `step`: the move, after any eliminations that it rests on. */
  readonly steps: readonly Step[];
}

/** A hint of one deduction. */
export interface GameHint extends Hint {
  /** The same for every hint up to one placement, so that they count once. `null` for a note. */
  readonly run: string | null;
  readonly technique?: Technique;
}

export interface HintOptions extends StepOptions {
  readonly regionNames?: RegionNames;
}

const NO_STEP = "No mistake so far, but no known technique makes a move from here.";
const STUCK: Hint = { status: "stuck", stages: [stage("note", NO_STEP, { cells: [] })], steps: [] };

export function readHintOptions(options?: HintOptions) {
  checkOptions(options, ["maxSteps", "regionNames"]);
  return { maxSteps: maxStepsOf(options), names: options?.regionNames };
}

function inColours(stages: readonly HintStage[], names?: RegionNames): HintStage[] {
  return stages.map((told) => ({ ...told, text: withRegionNames(told.text, names) }));
}

/** Help from the player's own position: a mistake if there is one, or else the next move. */
export function hint(input: Puzzle, progress?: Position, options?: HintOptions): Hint {
  const { maxSteps, names } = readHintOptions(options);
  const puzzle = validated(input);
  const position = withGivens(puzzle, progress);
  const found = review(puzzle, position, maxSteps);
  if (found.status !== "sound") {
    return { status: found.status, stages: inColours([found.told], names), steps: [] };
  }
  const { rules, reasoner } = kindOf(puzzle);
  const state = reasoner.load(puzzle, position);
  const route = routeToPlacement(reasoner.loop, state).map((step) => toStep(step.deduction(state)));
  // A cross stays on the board, so it is a move. Other eliminations come with their placement.
  const steps = rules.cross === undefined ? route : route.slice(0, 1);
  const last = steps.at(-1);
  if (!last || (last.places.length === 0 && rules.cross === undefined)) return STUCK;

  const why = [...steps.slice(0, -1).map((step) => step.text), sentence(last.reason)].join("\n");
  const all = spotOfAll(steps);
  const stages = [
    stage("look", `Look at ${steps[0].focus}.`, steps[0]),
    stage("why", why, { ...all, cells: [...new Set(all.cells)] }),
    moveStage(last),
  ];
  return { status: "step", stages: inColours(stages, names), steps };
}

/** A short key for the pieces on the board. Crosses and eliminations do not change it. */
function runOf(puzzle: Puzzle, position: Position): string {
  const { cross } = kindOf(puzzle).rules;
  let hash = 0;
  for (const value of position) {
    hash = Math.imul(hash ^ (value === null || value === cross ? 1 : value + 2), 0x01000193);
    hash ^= hash >>> 15;
  }
  return (hash >>> 0).toString(36);
}

/** Drops the remembered eliminations that would rule this solution out. */
export function keeping(solution: Filled, { position, ruledOut = [] }: Progress): Progress {
  return { position, ruledOut: ruledOut.filter(({ cell, value }) => solution[cell] !== value) };
}

/** The first deduction on the way to a placement, from a position without mistakes. */
export function stepHint(puzzle: Puzzle, progress: Progress, names?: RegionNames): GameHint {
  const { loop, ladder } = kindOf(puzzle).reasoner;
  const state = stateAt(puzzle, progress);
  const [first] = routeToPlacement(loop, state);
  if (!first) return { ...STUCK, run: null };

  const step = shortStep(puzzle, state, first, names);
  const withMarks = (told: HintStage) => {
    const shown = [...told.cells, ...told.rulesOut.map(({ cell }) => cell)];
    const candidates = marksAt(puzzle, progress, told).filter(({ cell }) => shown.includes(cell));
    return step.places.length > 0 || candidates.length === 0 ? told : { ...told, candidates };
  };
  const { supposition } = step;
  const why = supposition ? whatIfStages(step) : [stage("why", sentence(step.reason), step)];
  const move = supposition ? moveStage(step, `So ${step.conclusion}.`) : moveStage(step);
  const where = supposition ? { cells: [supposition.cell] } : step;
  return {
    status: "step",
    stages: [stage("look", `Look at ${step.focus}.`, where), ...[...why, move].map(withMarks)],
    steps: [step],
    run: runOf(puzzle, progress.position),
    technique: ladder.techniques.find(({ name }) => name === step.technique),
  };
}

/** Help in a game: a mistake, or one deduction that builds on the eliminations of earlier hints. */
export function nextHint(input: Puzzle, progress?: Progress, options?: HintOptions): GameHint {
  const { maxSteps, names } = readHintOptions(options);
  const puzzle = validated(input);
  const from = checkedProgress(puzzle, progress);
  const found = review(puzzle, from.position, maxSteps);
  if (found.status === "sound") return stepHint(puzzle, keeping(found.solution, from), names);
  const { takeBack } = found.told;
  const run = takeBack ? `${runOf(puzzle, from.position)}-${takeBack[0]}` : null;
  return { status: found.status, stages: inColours([found.told], names), steps: [], run };
}
