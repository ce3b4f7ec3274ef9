import { inRows } from "@gridwright/core";
import { type BoardView, isFilled } from "../glyphs/board-view.ts";
import { signInk } from "../glyphs/ink.ts";
import type { Glyph } from "../glyphs/network.ts";
import { sidesOf } from "../grid/sides.ts";
import { sum } from "../numbers.ts";
import { entriesByGround, entriesByInk } from "./entries.ts";
import { cellSlots, checkedBySize, type Guess } from "./guess.ts";
import { sideSlots, sidesWith } from "./sides.ts";

/** A side with less ink than this is plainly bare, and need not trouble the network. */
const FAINTEST_SIGN = 1.5;

/** A plain sun, or a round 0, looks just like a badge without a number. */
function oddsOf({ symbol, badge }: Glyph, isTango: boolean): number[] {
  const disc = symbol.blank * badge.disc;
  return isTango
    ? [symbol.blank * badge.none, symbol.moon, symbol.sun + disc]
    : [symbol.blank * badge.none, symbol[0] + disc, symbol[1]];
}

export function binary(view: BoardView): Guess | undefined {
  const { rows: size, columns, cells } = view;
  const filled = cells.filter(isFilled).length;
  const isTango = cells.filter(({ symbol }) => symbol.sun + symbol.moon > 0.5).length > filled / 2;
  const misfits = cells.filter((glyph) => sum(oddsOf(glyph, isTango)) < 0.2).length;
  if (size !== columns || size % 2 === 1 || filled === 0 || misfits > filled / 5) return undefined;
  const slots = cellSlots(
    checkedBySize(cells, view.isScreenshot, (glyph) => oddsOf(glyph, isTango)),
  );
  const inks = sidesOf(view).map((side) => signInk(view.samplerOn(side)));
  const signs = sidesOf(view).map((side, at) => {
    if (inks[at] < FAINTEST_SIGN) return [1];
    const { open, wall, equal, opposite } = view.sideBetween(side);
    return [open + wall, equal, opposite];
  });
  return {
    slots: [...slots, ...sideSlots(view, signs, inks)],
    entries: [...(isTango ? [] : entriesByInk(cells, slots)), ...entriesByGround(cells, slots)],
    mayVary: !isTango,
    fieldsOf(values) {
      const marks = values.slice(0, size * size).map((value) => ".01"[value]);
      const grid = inRows(marks, size).map((row) => row.join(""));
      const [equal, opposite] = [1, 2].map((sign) => sidesWith(view, values, sign));
      // A board with lists of signs, even empty ones, has Tango's rules.
      const hasSigns = isTango || equal.length + opposite.length > 0;
      return { kind: "binary", size, grid, ...(hasSigns && { equal, opposite }) };
    },
  };
}
