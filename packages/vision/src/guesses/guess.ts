import type { KindName, Position, Target } from "@gridwright/core";
import type { CellView } from "../glyphs/board-view.ts";
import type { Glyph } from "../glyphs/network.ts";
import { median, range, sum } from "../numbers.ts";

/** One thing that a picture shows: a cell, a side or a clue. Its value is 0 when it is empty. */
export interface Slot {
  readonly target: Target;
  /** The probability of each value. What they lack of 1 is ink that suits none of them. */
  readonly odds: readonly number[];
  readonly likeliest: number;
}

/** What one kind makes of a board. Its functions take a value for each slot. */
export interface Guess {
  readonly slots: readonly Slot[];
  /** The puzzle's JSON. */
  fieldsOf(values: readonly number[]): {
    readonly kind: KindName;
    readonly [field: string]: unknown;
  };
  /** The slots whose values cannot stand together, although `fieldsOf` makes a draft of them. */
  clashesIn?(values: readonly number[]): number[];
  /** Whether the kind's variations are worth trying, since the picture would not show them. */
  readonly mayVary?: boolean;
  /** Sets of slots that may hold a player's entries, the likeliest first. */
  readonly entries?: readonly (readonly number[])[];
  /** The player's marks, where those are not values of slots. */
  positionOn?(values: readonly number[]): Position;
  /** How many cells of the grid lie outside the mesh on each side. */
  readonly outerCells?: number;
  /** Whether the player's marks may cover whole rows of the grid. */
  readonly mayHideLines?: boolean;
}

export function likeliestOf(odds: readonly number[]): number {
  return odds.indexOf(Math.max(...odds));
}

export function slotOf(target: Target, odds: readonly number[]): Slot {
  return { target, odds, likeliest: likeliestOf(odds) };
}

export function cellSlots(odds: readonly (readonly number[])[]): Slot[] {
  return odds.map((each, cell) => slotOf({ type: "cell", cell }, each));
}

/** The odds of an empty cell, and of each number up to `most`. */
export function numberOdds({ symbol, tens }: Glyph, most: number): number[] {
  return range(most + 1).map((value) => {
    const [unit, ten] = [`${value % 10}`, `${Math.floor(value / 10) || ""}`];
    return value ? symbol[unit as "0"] * (tens[ten as "1"] ?? 0) : symbol.blank;
  });
}

/** As a share of the usual symbol's contrast. */
const FAINT = 0.45;
/** What measuring says against the network counts for this much. */
const OVERRULED = 0.001;

/** With ink that the network passed over, a slot is not empty. */
export function notEmpty([empty, ...others]: readonly number[]): number[] {
  return [empty * OVERRULED, ...others];
}

/** With too little ink for what the network saw, a slot is nearly as likely to be empty. */
export function maybeEmpty(odds: readonly number[]): number[] {
  return odds.with(0, Math.max(odds[0], 0.9 * Math.max(...odds)));
}

/**
 * A board writes all its symbols at one size. So a blot of that size is a symbol, whatever the
 * network says, and in a screenshot a much smaller one may be a pencil mark.
 */
export function checkedBySize(
  cells: readonly CellView[],
  isScreenshot: boolean,
  oddsOf: (glyph: Glyph) => number[],
): number[][] {
  const all = cells.map(oddsOf);
  const inks = cells.filter((_, at) => Math.max(...all[at].slice(1)) > 0.9).map(({ ink }) => ink);
  const heights = inks.map(({ height }) => height).sort((a, b) => a - b);
  const usual = heights[Math.floor(0.8 * heights.length)];
  const contrast = median(inks.map((ink) => ink.contrast));
  const hasNotes = cells.some(({ ink }) => ink.height === 0 && ink.contrast > 0.3 * contrast);
  return cells.map(({ ink }, at) => {
    const [size, odds] = [ink.height / usual, all[at]];
    // Faint ink that suits no symbol is a smudge, or print from the other side of the page.
    if (ink.contrast < FAINT * contrast) return odds.with(0, 1 - sum(odds.slice(1)));
    // A column of pencil marks can run together into one tall, thin blot.
    const isColumn = size > 1.25 && ink.width < 0.3;
    if (size > 0.75 && !isColumn && !ink.isBoundless) return notEmpty(odds);
    if (!isScreenshot || !(size < 0.62)) return odds;
    return hasNotes ? odds.map((each, value) => (value ? each * OVERRULED : 1)) : maybeEmpty(odds);
  });
}
