import type { Cell, Move, Spot } from "../grid/board.ts";
import { counted, sentence } from "../grid/wording.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { kindOf } from "../kinds/registry.ts";
import { type Step, toStep } from "./explain.ts";
import { advance, type PencilMarks, pencilMarks } from "./progress.ts";
import type { Progress } from "./reasoner.ts";
import type { Deduction, StepRecorder } from "./recorder.ts";
import { type RegionNames, withRegionNames } from "./region-names.ts";
import type { ReasoningState } from "./strategy.ts";

/** The most characters in one step of a game's hint: about four lines on a phone. */
export const LONGEST_HINT = 220;

/** One thing to tell the player, with the cells to highlight while it is told. */
export interface HintStage extends Spot {
  readonly stage: "mistake" | "look" | "why" | "move" | "note";
  /** Where a move rests on several deductions, each has a line of the `why` stage. */
  readonly text: string;
  /** Empty until the `move` stage. */
  readonly places: readonly Move[];
  readonly rulesOut: readonly Move[];
  /** Within a what-if: its moves so far, the supposition first. They are drawn, never played. */
  readonly supposed?: { readonly places: readonly Move[]; readonly rulesOut: readonly Move[] };
  /** The pencil marks to draw with this stage, before its `rulesOut` are struck. */
  readonly candidates?: readonly PencilMarks[];
  /** For a mistake: the player's cells to erase. */
  readonly takeBack?: readonly Cell[];
}

export function stage(name: HintStage["stage"], text: string, spot: Spot): HintStage {
  const { cells, clues, sides } = spot;
  const where = { cells, ...(clues && { clues }), ...(sides && { sides }) };
  return { stage: name, text, ...where, places: [], rulesOut: [] };
}

/** The conclusion for a reader who can see the moves marked on the board. */
function markedMoves(puzzle: Puzzle, { places, rulesOut }: Deduction): string {
  if (places.length > 0) return `you can fill the ${counted(places.length, "marked cell")}`;
  const noun = kindOf(puzzle).rules.cross === undefined ? "marked candidate" : "marked cell";
  return `you can cross out the ${counted(rulesOut.length, noun)}`;
}

/** A step in the fullest of its wordings that fits in a hint. */
export function shortStep(
  puzzle: Puzzle,
  state: ReasoningState,
  recorded: StepRecorder,
  names?: RegionNames,
): Step {
  const named = (text: string) => withRegionNames(text, names);
  const full = recorded.deduction(state);
  const { brief = full.reason } = recorded.words;
  const chain = recorded.trial?.chain.map((link) => shortStep(puzzle, state, link, names));
  const marked = markedMoves(puzzle, full);
  const wordings = [
    ...[full.reason, brief].flatMap((reason) => [
      [reason, full.conclusion],
      [reason, marked],
    ]),
    [`the highlighted cells fit the ${full.technique.replaceAll("-", " ")} pattern`, marked],
  ].map((clauses) => clauses.map(named));
  // The margin is for the "Then" that leads a forced move.
  const [reason, conclusion] =
    wordings.find((clauses) => clauses.join("").length <= LONGEST_HINT - 11) ?? wordings[4];
  const step = toStep({ ...full, focus: named(full.focus), reason, conclusion });
  if (!chain || !recorded.trial) return step;
  const { end } = recorded.trial;
  const endings = [end.words.reason, end.words.brief ?? ""].map(named);
  const text = endings.find(({ length }) => length <= LONGEST_HINT - 11) || "a rule is broken";
  return { ...step, chain, contradiction: { ...end.spot(), text } };
}

/** A what-if, one move at a time: the supposition, each forced move, and the contradiction. */
export function whatIfStages({ supposition, chain = [], contradiction }: Step): HintStage[] {
  if (!supposition || !contradiction) return [];
  const { text, ...move } = supposition;
  const supposedAfter = (count: number) => ({
    places: [move, ...chain.slice(0, count).flatMap((link) => link.places)],
    rulesOut: chain.slice(0, count).flatMap((link) => link.rulesOut),
  });
  return [
    stage("why", `Suppose ${text}.`, { cells: [move.cell] }),
    ...chain.map((link) => stage("why", `Then ${link.reason}, so ${link.conclusion}.`, link)),
    stage("why", `But then ${contradiction.text}.`, contradiction),
  ].map((frame, index) => ({ ...frame, supposed: supposedAfter(index) }));
}

export function moveStage(step: Step, text = sentence(step.conclusion)): HintStage {
  return { ...stage("move", text, step), places: step.places, rulesOut: step.rulesOut };
}

/** The candidates of every empty cell while a stage shows, with what a what-if has supposed. */
export function marksAt(puzzle: Puzzle, progress: Progress, { supposed }: HintStage) {
  const places = supposed?.places ?? [];
  return pencilMarks(puzzle, advance(puzzle, progress, { places, rulesOut: [] }));
}
