import type { Move } from "../grid/board.ts";
import type { Puzzle } from "../kinds/puzzle.ts";
import { KINDS, kindOf, validated } from "../kinds/registry.ts";
import { oneOf } from "../validation/options.ts";
import type { Technique } from "./grade.ts";
import { type GameHint, stepHint } from "./hint.ts";
import { advance, checkedProgress, type PencilMarks, pencilMarks, stateAt } from "./progress.ts";
import type { Progress } from "./reasoner.ts";
import type { Strategy } from "./strategy.ts";

export interface Lesson extends Technique {
  /** Two or three sentences. */
  readonly text: string;
  /** The kind of board to practise it on, by the generator's name for it: "queens", "tango". */
  readonly kind: string;
}

/** A position in which a technique is the next step. */
export interface Practice extends Progress {
  readonly puzzle: Puzzle;
  readonly ruledOut: readonly Move[];
  readonly candidates: readonly PencilMarks[];
  /** What `nextHint` gives here. */
  readonly hint: GameHint;
}

/** The strategies of each kind, under its own name and those of its variations. */
function strategiesByName(): Record<string, readonly Strategy[]> {
  const entries = Object.entries(KINDS).flatMap(([kind, { reasoner }]) => {
    const { strategies } = reasoner.loop;
    const names = new Set([kind, ...strategies.flatMap(({ only }) => only ?? [])]);
    return [...names].map((name) => [name, strategies.filter(({ only = name }) => only === name)]);
  });
  return Object.fromEntries(entries);
}

function toLesson({ name, title, grade, lesson, only }: Strategy, kind: string): Lesson {
  return { name, title, grade, text: lesson, kind: only ?? kind };
}

/** The lessons of a kind, or of every technique that a board's hints may use. Easiest first. */
export function lessons(subject: string | Puzzle): Lesson[] {
  const byName = strategiesByName();
  if (typeof subject === "string") {
    const strategies = byName[oneOf(subject, Object.keys(byName), "kind")];
    return strategies.map((strategy) => toLesson(strategy, subject));
  }
  const { rules, reasoner } = kindOf(subject);
  const title = rules.title(validated(subject)).toLowerCase();
  const kind = title in byName ? title : subject.kind;
  return reasoner.loop.strategies.map((strategy) => toLesson(strategy, kind));
}

/** The first point in the solve of a sound board at which the next hint uses this technique. */
export function findPractice(input: Puzzle, technique: string): Practice | null {
  const puzzle = validated(input);
  const { loop } = kindOf(puzzle).reasoner;
  const names = loop.strategies.map(({ name }) => name);
  oneOf(technique, names, "technique");
  let progress = checkedProgress(puzzle);
  for (const step of loop.steps(stateAt(puzzle, progress))) {
    const hint = step.technique === technique ? stepHint(puzzle, progress) : null;
    if (hint?.technique?.name === technique) {
      return { puzzle, ...progress, candidates: pencilMarks(puzzle, progress), hint };
    }
    progress = advance(puzzle, progress, step);
  }
  return null;
}
