import {
  DIFFICULTIES,
  type Difficulty,
  findPractice,
  lessons,
  type Practice,
  PuzzleError,
} from "@gridwright/core";
import { checkOptions, listOf, quoted } from "@gridwright/core/internal";
import { generate } from "./generate.ts";
import { OFFERS, type RecipeName } from "./kinds/registry.ts";
import { seededRandom } from "./random.ts";
import { RARE_TECHNIQUES } from "./rare-techniques.ts";

export interface PracticeRequest {
  readonly kind: RecipeName;
  /** The name of one of the kind's `lessons`. */
  readonly technique: string;
  readonly seed: string;
  readonly index?: number;
}

const MAX_BOARDS = 5000;
const TRIES_PER_ORDER = 4;

/** The sizes for practice, from the daily's upwards, at the technique's grade and the next. */
function ordersFor(kind: RecipeName, lowest: Difficulty) {
  const { daily, grades, practiceSizes } = OFFERS[kind];
  const level = DIFFICULTIES.indexOf(lowest);
  const wanted = DIFFICULTIES.slice(level, level + 2);
  return practiceSizes
    .filter((size) => size >= daily[lowest].size)
    .flatMap((size) =>
      grades[size]
        .filter((one) => wanted.includes(one))
        .map((difficulty) => ({ size, difficulty })),
    );
}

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
  const random = seededRandom(`practice/${kind}/${technique}/${index}/${seed}`);
  const orders = ordersFor(kind, lesson.grade);
  for (let board = 0; board < MAX_BOARDS; board++) {
    // The smallest boards come first, and each order gets a few tries before the next.
    const order = orders[Math.floor(board / TRIES_PER_ORDER) % orders.length];
    const puzzle =
      RARE_TECHNIQUES[`${kind}/${technique}`]?.(random) ??
      generate({ kind, ...order, seed: String(random.fraction()) });
    const practice = findPractice(puzzle, technique);
    if (practice) return practice;
  }
  throw new PuzzleError("gave-up", `Found no board that needs ${technique}; try another seed.`);
}
