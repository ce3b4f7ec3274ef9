import { coordinatesOf, type Position, type SharedSide } from "@gridwright/core";
import { type BoardView, isFilled } from "../glyphs/board-view.ts";
import { isCrossed, lineInk } from "../glyphs/ink.ts";
import { sidesOf } from "../grid/sides.ts";
import { range, shareOf, sum } from "../numbers.ts";
import { cellSlots, type Guess, notEmpty, numberOdds } from "./guess.ts";
import { sideSlots, sidesWith } from "./sides.ts";

/** A cell holds the sides that the path crosses, once it has both of them, or its one at an end. */
function positionOf(size: number, links: readonly SharedSide[], ends: readonly number[]): Position {
  const [TOP, RIGHT, BOTTOM, LEFT] = [1, 2, 4, 8];
  return range(size * size).map((cell) => {
    const sides = links.flatMap(([first, second]) => {
      const isAcross = second === first + 1;
      if (first === cell) return isAcross ? RIGHT : BOTTOM;
      return second === cell ? (isAcross ? LEFT : TOP) : [];
    });
    return sides.length === (ends.includes(cell) ? 1 : 2) ? sides[0] + (sides[1] ?? 0) : null;
  });
}

export function zip(view: BoardView): Guess | undefined {
  const { rows: size, columns, cells } = view;
  const numbered = cells.filter((cell) => isFilled(cell) && cell.symbol.sun < 0.5);
  const hasDiscs = shareOf(numbered, ({ badge }) => badge.disc > 0.5) >= 0.5;
  if (size !== columns || numbered.length < 2 || !hasDiscs) return undefined;
  const sides = sidesOf(view);
  const links = sides.filter((side) => isCrossed(view.samplerOn(side)));
  const onPath = new Set(links.flat());
  const numbers = cells.map((glyph, cell) => {
    const odds = numberOdds(glyph, numbered.length + 1);
    // The end of a path is round, and can pass for a disc or a symbol.
    if (onPath.has(cell)) return odds.with(0, 1 - sum(odds.slice(1)));
    return glyph.badge.disc > 0.9 ? notEmpty(odds) : odds;
  });
  const walls = sides.map((side) => {
    const wall = links.includes(side) ? 0 : view.sideBetween(side).wall;
    return [1 - wall, wall];
  });
  const inks = sides.map((side) => (links.includes(side) ? 0 : lineInk(view.samplerOn(side))));
  const inOrder = (values: readonly number[]) =>
    range(size * size)
      .filter((cell) => values[cell] > 0)
      .sort((a, b) => values[a] - values[b]);
  return {
    slots: [...cellSlots(numbers), ...sideSlots(view, walls, inks)],
    clashesIn: (values) =>
      inOrder(values).filter((cell, at, all) => values[cell] !== (values[all[at - 1]] ?? 0) + 1),
    fieldsOf: (values) => ({
      kind: "zip",
      size,
      numbers: inOrder(values).map((cell) => coordinatesOf(view, cell)),
      walls: sidesWith(view, values, 1),
    }),
    positionOn(values) {
      const order = inOrder(values);
      return positionOf(size, links, [order[0], order[order.length - 1]]);
    },
  };
}
