import { bitsOf, countBits } from "../grid/bits.ts";
import type { Move } from "../grid/board.ts";
import { cellName, counted } from "../grid/wording.ts";
import { LIMITS } from "../validation/limits.ts";
import { StepRecorder } from "./recorder.ts";
import type { ReasoningState, Strategy } from "./strategy.ts";
import { Trial } from "./trial.ts";

/** Places the supposition, makes forced moves, and says whether they end in a contradiction. */
export type Follow<State> = (state: State, supposition: Move, trial: Trial) => boolean;

interface WhatIfOptions<State> {
  /** The moves worth trying, in groups. A group is tried only if those before it give nothing. */
  suppositions(state: State): Iterable<Iterable<Move>>;
  readonly follow: Follow<State>;
  /** The search stops at a chain of this many moves or fewer. By default it seeks the shortest. */
  readonly shortEnough?: number;
  /** An optional speed-up: text that holds all that the search depends on. See `remembered`. */
  keyOf?(state: State): string;
}

/** Some forced moves turn out not to matter, so more are followed than may be shown. */
const MOVES_FOLLOWED = 2 * LIMITS.chainMoves;

/** A chain that would take more characters than this is told with a sentence for each move. */
const LONGEST_SENTENCE = 250;

/** The usual way to follow a supposition: always by the easiest of these strategies that applies. */
export function easiestFirst<State extends ReasoningState>(
  strategies: readonly Strategy<State>[],
): Follow<State> {
  const force = (state: State, trial: Trial) =>
    strategies.some((strategy) => {
      const houses = strategy.scope === "house" ? state.houseCount : 1;
      for (let house = 0; house < houses; house++) {
        if (strategy.apply(state, house)) return trial.countMove(strategy.name);
      }
      return false;
    });
  return (state, { cell, value }, trial) => {
    state.place(cell, value);
    while (!state.findContradiction()) {
      if (trial.moves === MOVES_FOLLOWED || !force(state, trial)) return false;
    }
    return true;
  };
}

/** Only one trial runs at a time, so they share one object. */
const trial = new Trial();

/** A supposition that fails, the length of its chain, and the bound under which that was found. */
interface Refutation {
  readonly supposition: Move;
  readonly length: number;
  readonly maxMoves: number;
}

/** The supposition with the shortest chain. */
function findRefuted<State extends ReasoningState>(
  state: State,
  { suppositions, follow, shortEnough = 0 }: WhatIfOptions<State>,
): Refutation | null {
  const groups = suppositions(state);
  const restore = state.checkpoint();
  let best = null;
  let maxMoves: number = LIMITS.chainMoves;
  for (const group of groups) {
    for (const supposition of group) {
      trial.begin(state, maxMoves, false);
      const isRefuted = follow(state, supposition, trial);
      restore();
      const length = countBits(trial.neededMoves());
      if (!isRefuted || length > maxMoves) continue;
      best = { supposition, length, maxMoves };
      if (length <= shortEnough) return best;
      maxMoves = length - 1;
    }
    if (best) break;
  }
  return best;
}

const MOST_REMEMBERED = 64;

/** Grading, rating and explaining a board all stop at the same states, so they share the searches. */
function remembered<State extends ReasoningState>(options: WhatIfOptions<State>) {
  const known = new Map<string, Refutation | null>();
  return (state: State): Refutation | null => {
    if (!options.keyOf) return findRefuted(state, options);
    const key = options.keyOf(state);
    if (!known.has(key)) {
      if (known.size === MOST_REMEMBERED) known.delete(known.keys().next().value as string);
      known.set(key, findRefuted(state, options));
    }
    return known.get(key) ?? null;
  };
}

/** The needed moves of the latest trial, each cut down to the cells that later ones use. */
function neededChain(recorded: readonly StepRecorder[]): StepRecorder[] {
  const steps = [...bitsOf(trial.neededMoves()), trial.moves].map((move) => recorded[move]);
  for (const [index, step] of steps.entries()) {
    const isUsed = (move: Move) => steps.slice(index + 1).some((later) => later.reliesOn(move));
    if (!step.words.isRun && step.places.some(isUsed)) step.places = step.places.filter(isUsed);
    if (step.rulesOut.some(isUsed)) step.rulesOut = step.rulesOut.filter(isUsed);
  }
  return steps;
}

function record(state: ReasoningState, supposition: Move, into: StepRecorder): void {
  const steps = neededChain(trial.recorded ?? []);
  const [chain, end] = [steps.slice(0, -1), steps[steps.length - 1]];
  const opening = `if ${state.describe([supposition], [])}, then`;
  const links = chain.map(
    (link) => `${link.deduction(state).conclusion} (${link.words.aside ?? link.words.reason})`,
  );
  const inOneSentence = `${opening} ${[...links, `${links.length > 0 ? "and " : ""}${end.words.reason}`].join(", ")}`;
  const inSeveral = `${opening} ${links.join(". Then ")}. But then ${end.words.reason}`;
  const ending = end.words.brief ?? end.words.reason;
  const clues = steps.flatMap(({ words }) => words.clues ?? []);
  const placed = chain.flatMap(({ places }) => places.map(({ cell }) => cell));
  into.trial = { supposition, chain, end };
  into.premises = steps.flatMap(({ premises }) => premises);
  into.words = {
    focus: cellName(state.shape, supposition.cell),
    reason: links.length > 1 && inOneSentence.length > LONGEST_SENTENCE ? inSeveral : inOneSentence,
    brief: `${opening} after ${counted(chain.length, "forced move")} ${ending}`,
    cells: [supposition.cell, ...steps.flatMap((step) => step.spot().cells), ...placed],
    clues: [...new Map(clues.map((clue) => [`${clue.side} ${clue.index}`, clue])).values()],
  };
}

/** The strategy that rules out a move which leads, in a few forced moves, to a contradiction. */
export function whatIf<State extends ReasoningState>(
  options: WhatIfOptions<State>,
): Strategy<State> {
  const search = remembered(options);
  return {
    name: "what-if",
    title: "What if",
    grade: "expert",
    lesson:
      "When nothing else works, pick a cell with few options and suppose one of them. Follow the moves that it forces, in your head or in pencil. If they break a rule, that option was wrong and you can rule it out.",
    scope: "board",
    apply(state) {
      const { observer } = state;
      state.observer = trial;
      const refuted = search(state);
      if (refuted && observer instanceof StepRecorder) {
        const restore = state.checkpoint();
        trial.begin(state, refuted.maxMoves, true);
        options.follow(state, refuted.supposition, trial);
        restore();
        record(state, refuted.supposition, observer);
      }
      state.observer = observer;
      if (!refuted) return false;
      this.chainLength = refuted.length;
      state.ruleOut(refuted.supposition.cell, refuted.supposition.value);
      return true;
    },
  };
}
