import { OFFERS, type RecipeName } from "@gridwright/generator";
import { Refusal } from "../errors.ts";
import type { DailyId } from "../storage/boards.ts";

export const KIND_NAMES = Object.keys(OFFERS) as RecipeName[];

export const KIND_CHOICES = KIND_NAMES.map((value) => ({ name: OFFERS[value].title, value }));

export function kindNamed(name: string): RecipeName {
  const kind = KIND_NAMES.find((known) => known === name);
  if (kind) return kind;
  throw new Refusal("That kind of puzzle is not on offer.");
}

/** Reads the two parts of a `custom_id` that name a daily. */
export function dailyNamed(kind: string, number: string): DailyId {
  return { kind: kindNamed(kind), number: Math.trunc(Number(number)) };
}

/** "Queens #12", or "Queens practice". */
export function boardName({ kind, number }: { kind: RecipeName; number: number | null }): string {
  return `${OFFERS[kind].title} ${number === null ? "practice" : `#${number}`}`;
}
