import { DIFFICULTIES, type Difficulty } from "@gridwright/core";
import { OFFERS, type RecipeName } from "@gridwright/generator";
import { Refusal } from "../errors.ts";
import type { DailyId } from "../storage/boards.ts";
import { gradeOf } from "./calendar.ts";

interface Daily {
  readonly title: string;
  readonly recipe: RecipeName;
  /** By default the size follows the grade. */
  readonly size?: number;
}

export type DailyKind = RecipeName | "mini-sudoku";

/** A run of dailies with one board a day: a kind that rises through the week, or one at a fixed grade. */
export type Series = DailyKind | `${DailyKind}.${Difficulty}`;

export const KIND_NAMES = Object.keys(OFFERS) as RecipeName[];

const DAILIES = {
  ...Object.fromEntries(
    KIND_NAMES.map((recipe) => [recipe, { title: OFFERS[recipe].title, recipe }]),
  ),
  "mini-sudoku": { title: "Mini Sudoku", recipe: "sudoku", size: 6 },
} as Record<DailyKind, Daily>;

export const DAILY_KINDS = Object.keys(DAILIES) as DailyKind[];

export const DAILY_CHOICES = DAILY_KINDS.map((value) => ({ name: DAILIES[value].title, value }));

function oneOf<Name extends string>(names: readonly Name[], name: string): Name {
  const found = names.find((known) => known === name);
  if (found) return found;
  throw new Refusal("That kind of puzzle is not on offer.");
}

export function kindNamed(name: string): RecipeName {
  return oneOf(KIND_NAMES, name);
}

export function dailyKindNamed(name: string): DailyKind {
  return oneOf(DAILY_KINDS, name);
}

export function gradeNamed(name: string | null): Difficulty | undefined {
  return DIFFICULTIES.find((grade) => grade === name);
}

/** "7×7 easy". */
export function sizeAndGrade({ size, difficulty }: { size: number; difficulty: Difficulty }) {
  return `${size}×${size} ${difficulty}`;
}

export function seriesOf(kind: DailyKind, grade: Difficulty | null): Series {
  return grade ? `${kind}.${grade}` : kind;
}

const ALL_SERIES = DAILY_KINDS.flatMap((kind) =>
  [null, ...DIFFICULTIES].map((grade) => seriesOf(kind, grade)),
);

/** Reads the two parts of a `custom_id` that name a daily. */
export function dailyNamed(kind: string, number: string): DailyId {
  return { kind: oneOf(ALL_SERIES, kind), number: Math.trunc(Number(number)) };
}

export function dailyKindOf(series: Series): DailyKind {
  return series.split(".")[0] as DailyKind;
}

export function recipeOf(series: Series): RecipeName {
  return DAILIES[dailyKindOf(series)].recipe;
}

export function titleOf(series: Series): string {
  return DAILIES[dailyKindOf(series)].title;
}

/** The size and grade of a series' board for one of the week's grades. */
export function orderFor(
  series: Series,
  grade: Difficulty,
): { size: number; difficulty: Difficulty } {
  const { recipe, size } = DAILIES[dailyKindOf(series)];
  const difficulty = DIFFICULTIES.find((fixed) => series.endsWith(`.${fixed}`)) ?? grade;
  return size ? { size, difficulty } : OFFERS[recipe].daily[difficulty];
}

export function dailyOrder({ kind, number }: DailyId) {
  return orderFor(kind, gradeOf(number));
}

/** "Queens #12", or "Queens practice". */
export function boardName({ kind, number }: { kind: Series; number: number | null }): string {
  return `${titleOf(kind)} ${number === null ? "practice" : `#${number}`}`;
}

export function raceName({ kind }: { kind: Series }): string {
  return `${titleOf(kind)} race`;
}

/** Sorted as every menu lists the kinds. */
export function inOfferOrder<Item extends { kind: Series }>(items: readonly Item[]): Item[] {
  const placeOf = ({ kind }: Item) => DAILY_KINDS.indexOf(dailyKindOf(kind));
  return items.toSorted((first, second) => placeOf(first) - placeOf(second));
}
