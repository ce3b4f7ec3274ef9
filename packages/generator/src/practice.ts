import { DIFFICULTIES, findPractice, lessons, type Practice, PuzzleError } from "@gridwright/core";
import { checkOptions, listOf, quoted } from "@gridwright/core/internal";
import { generate } from "./generate.ts";
import { OFFERS, type RecipeName } from "./kinds/registry.ts";

export interface PracticeRequest {
  readonly kind: RecipeName;
  /** The name of one of the kind's `lessons`. */
  readonly technique: string;
  readonly seed: string;
  readonly index?: number;
}

const MAX_BOARDS = 2000;

/** A position in which a technique is the next step. The same request gives the same position. */
export function generatePractice(request: PracticeRequest): Practice {
  checkOptions(request, ["kind", "technique", "seed", "index"]);
  const { kind, technique, seed, index = 0 } = request;
  const known = lessons(kind);
  const lesson = known.find(({ name }) => name === technique);
  if (!lesson) {
    const names = listOf(
      known.map(({ name }) => name),
      "or",
    );
    const message = `Expected ${names}, found ${quoted(technique)}.`;
    throw new PuzzleError("invalid-request", message, { field: "technique" });
  }
  const grades = DIFFICULTIES.slice(DIFFICULTIES.indexOf(lesson.grade));
  for (let board = 0; board < MAX_BOARDS; board++) {
    const order = OFFERS[kind].daily[grades[board % grades.length]];
    const puzzle = generate({ kind, ...order, seed: `${seed}/${technique}/${board}`, index });
    const practice = findPractice(puzzle, technique);
    if (practice) return practice;
  }
  throw new PuzzleError("gave-up", `Found no board that needs ${technique}; try another seed.`);
}
