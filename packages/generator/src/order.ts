import { DIFFICULTIES, type Difficulty, PuzzleError } from "@gridwright/core";
import { listOf, quoted } from "@gridwright/core/internal";
import type { Offer, Order, Recipe, Variations } from "./recipe.ts";
import { RECIPES, type RecipeName } from "./registry.ts";

export interface GenerateRequest<Name extends RecipeName = RecipeName> extends Variations {
  readonly kind: Name;
  readonly seed: string;
  readonly size?: number;
  /** By default medium, or easy in a size that has no medium. */
  readonly difficulty?: Difficulty;
  /** The board's place in the seed's series, from 0. */
  readonly index?: number;
  /** 0 or 2 makes a test fixture: a board with no solution, or with several. */
  readonly solutions?: 0 | 1 | 2;
}

export const VARIATIONS = ["symmetric", "diagonal", "uniqueLines"] as const;

export function refusal(field: string, message: string): PuzzleError {
  return new PuzzleError("invalid-request", message, { field });
}

export function checkSwitch(value: unknown, field: string): void {
  if (value === undefined || typeof value === "boolean") return;
  throw refusal(field, `Expected true or false, found ${quoted(value)}.`);
}

export function recipeFor(kind: RecipeName): Recipe {
  if (typeof kind === "string" && Object.hasOwn(RECIPES, kind)) return RECIPES[kind];
  const fault = kind === undefined ? "The request has no kind" : `There is no ${quoted(kind)}`;
  throw refusal("kind", `${fault}; choose ${listOf(Object.keys(RECIPES), "or")}.`);
}

/** "5 to 16", "6, 8 or 10": every size, or those that can have one grade. Empty if there are none. */
export function sizesWith({ grades }: Pick<Offer, "grades">, difficulty?: Difficulty): string {
  const all = Object.keys(grades).map(Number);
  const sizes = all.filter((size) => difficulty === undefined || grades[size].includes(difficulty));
  const [first, last] = [sizes[0], sizes[sizes.length - 1]];
  const hasStride = (stride: number) => sizes.every((size, i) => size === first + i * stride);
  if (sizes.length > 2 && hasStride(1)) return `${first} to ${last}`;
  if (sizes.length > 3 && hasStride(2)) return `${first} to ${last} (even)`;
  return listOf(sizes, "or");
}

function chooseGrade({ title, grades }: Recipe, size: number, wanted?: Difficulty): Difficulty {
  if (!Object.hasOwn(grades, size)) {
    throw refusal("size", `${title} is made in size ${sizesWith({ grades })}, not ${size}.`);
  }
  if (wanted === undefined) return grades[size].includes("medium") ? "medium" : grades[size][0];
  if (grades[size].includes(wanted)) return wanted;
  if (!DIFFICULTIES.includes(wanted)) {
    throw refusal(
      "difficulty",
      `There is no ${quoted(wanted)}; choose ${listOf(DIFFICULTIES, "or")}.`,
    );
  }
  const others = sizesWith({ grades }, wanted);
  const advice = others && ` For ${wanted}, choose size ${others}.`;
  const message = `${title} ${size}×${size} can be ${listOf(grades[size], "or")}, not ${wanted}.`;
  throw refusal("difficulty", message + advice);
}

function chooseVariations({ title, variations }: Recipe, request: Variations): Variations {
  const chosen = { ...variations };
  for (const name of VARIATIONS) {
    const wanted = request[name];
    checkSwitch(wanted, name);
    if (wanted === undefined) continue;
    if (name in variations) chosen[name] = wanted;
    else if (wanted) throw refusal(name, `${title} has no "${name}" variation.`);
  }
  return chosen;
}

/** Fills in a request's defaults, or refuses at once one that cannot be met. */
export function toOrder(request: GenerateRequest): Order {
  const recipe = recipeFor(request?.kind);
  const { size = recipe.defaultSize, index = 0, solutions = 1 } = request;
  if (typeof request.seed !== "string") throw refusal("seed", "The seed must be text.");
  if (!Number.isInteger(size)) throw refusal("size", "The size must be a whole number.");
  if (!Number.isSafeInteger(index) || index < 0) {
    throw refusal("index", "The index must be a whole number, 0 or more.");
  }
  if (![0, 1, 2].includes(solutions)) throw refusal("solutions", "Choose 0, 1 or 2 solutions.");
  const difficulty = chooseGrade(recipe, size, request.difficulty);
  const order = { size, difficulty, ...chooseVariations(recipe, request) };
  const objection = recipe.refuse?.(order);
  if (objection) throw new PuzzleError("invalid-request", objection);
  return order;
}
