import { DIFFICULTIES, type Difficulty, PuzzleError } from "@gridwright/core";
import { checkOptions, listOf, quoted } from "@gridwright/core/internal";
import {
  OFFERS,
  RECIPES,
  type RecipeName,
  VARIATION_NAMES,
  type Variations,
} from "./kinds/registry.ts";
import type { Order, Recipe, RecipeSizes } from "./recipe.ts";
import { dailyOf, WEEKDAYS, type Weekday } from "./week.ts";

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
  /** Takes longer, and chooses among many boards for looks and for a good solving path. */
  readonly designed?: boolean;
  /** Makes a daily: a designed board of that day's size and grade, rated above the day before's. */
  readonly weekday?: Weekday;
}

/** `count` and `distinct` belong to a batch, whose request may be reused for one of its boards. */
const OPTIONS = [
  ...["kind", "seed", "size", "difficulty", "index", "solutions", "designed", "weekday"],
  ...["count", "distinct", ...VARIATION_NAMES],
];

export function refusal(field: string, message: string): PuzzleError {
  return new PuzzleError("invalid-request", message, { field });
}

export function checkSwitch(value: unknown, field: string): void {
  if (value === undefined || typeof value === "boolean") return;
  throw refusal(field, `Expected true or false, found ${quoted(value)}.`);
}

export function recipeFor(kind: RecipeName): Recipe {
  if (typeof kind === "string" && Object.hasOwn(RECIPES, kind)) return RECIPES[kind] as Recipe;
  const fault = kind === undefined ? "The request has no kind" : `There is no ${quoted(kind)}`;
  throw refusal("kind", `${fault}; choose ${listOf(Object.keys(RECIPES), "or")}.`);
}

/** "5 to 16", "6, 8 or 10": every size, or those that can have one grade. Empty if there are none. */
export function sizesWith(
  { grades }: Pick<RecipeSizes, "grades">,
  difficulty?: Difficulty,
): string {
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

function chooseVariations(request: GenerateRequest): Variations {
  const { title, variations } = OFFERS[request.kind];
  const chosen = { ...variations };
  for (const name of VARIATION_NAMES) {
    const wanted = request[name];
    checkSwitch(wanted, name);
    if (wanted === undefined) continue;
    if (name in variations) chosen[name] = wanted;
    else if (wanted) throw refusal(name, `${title} has no "${name}" variation.`);
  }
  return chosen;
}

/** The variations of an order that differ from their defaults. */
export function changedVariations(kind: RecipeName, order: Order & Variations): Variations {
  const changed = OFFERS[kind].switches.filter(({ name, byDefault }) => order[name] !== byDefault);
  return Object.fromEntries(changed.map(({ name }) => [name, order[name]]));
}

/** The request with what its weekday settles. */
function withWeekday(recipe: Recipe, request: GenerateRequest): GenerateRequest {
  const { weekday } = request;
  if (weekday === undefined) return request;
  if (!WEEKDAYS.includes(weekday)) {
    throw refusal("weekday", `There is no ${quoted(weekday)}; choose ${listOf(WEEKDAYS, "or")}.`);
  }
  const settled = { ...dailyOf(recipe, weekday), designed: true };
  for (const field of ["size", "difficulty", "designed"] as const) {
    if ((request[field] ?? settled[field]) === settled[field]) continue;
    throw refusal(
      field,
      `The weekday ${weekday} sets ${field} to ${settled[field]}; leave it out.`,
    );
  }
  return { ...request, ...settled };
}

/** Fills in a request's defaults, or refuses at once one that cannot be met. */
export function toOrder(given: GenerateRequest): Order & Variations {
  const recipe = recipeFor(given?.kind);
  checkOptions(given, OPTIONS);
  const request = withWeekday(recipe, given);
  const { size = recipe.defaultSize, index = 0, solutions = 1, designed = false } = request;
  if (typeof request.seed !== "string") throw refusal("seed", "The seed must be text.");
  if (!Number.isInteger(size)) throw refusal("size", "The size must be a whole number.");
  if (!Number.isSafeInteger(index) || index < 0) {
    throw refusal("index", "The index must be a whole number, 0 or more.");
  }
  if (![0, 1, 2].includes(solutions)) throw refusal("solutions", "Choose 0, 1 or 2 solutions.");
  if (solutions !== 1 && !recipe.spoil) {
    throw refusal("solutions", `${recipe.title} is made only with exactly one solution.`);
  }
  checkSwitch(designed, "designed");
  const difficulty = chooseGrade(recipe, size, request.difficulty);
  const usual = { size, difficulty, designed, ...chooseVariations(request) };
  // Where no grade was asked for, a variation may rule out the usual one.
  const others = request.difficulty
    ? []
    : recipe.grades[size].map((grade) => ({ ...usual, difficulty: grade }));
  const order = [usual, ...others].find((each) => !recipe.refuse?.(each)) ?? usual;
  const objection = recipe.refuse?.(order);
  if (objection) throw new PuzzleError("invalid-request", objection);
  return order;
}

/** The request that made a record. Anything that is not a record is returned as it is. */
export function requestOf(given: GenerateRequest & { generator?: unknown }): GenerateRequest {
  if (given?.generator === undefined) return given;
  const names = Object.keys(RECIPES) as RecipeName[];
  const kind = names.find((name) => RECIPES[name].recognises?.(given)) ?? given.kind;
  checkVersion(kind, given.generator, "generator");
  const options = Object.entries(given).filter(([name]) => OPTIONS.includes(name));
  return { ...Object.fromEntries(options), seed: given.seed, kind };
}

export function checkVersion(kind: RecipeName, wanted: unknown, field: string): void {
  const { title, version } = recipeFor(kind);
  if (wanted === version) return;
  const message = `This needs generator ${quoted(wanted)}; this release makes ${title} with generator ${version}.`;
  throw refusal(field, message);
}
