import { type Cell, coordinatesOf, type Position } from "@gridwright/core";
import { type Colour, distance, medianColour } from "../colour.ts";
import type { BoardView, CellView } from "../glyphs/board-view.ts";
import { lineInk } from "../glyphs/ink.ts";
import type { Glyph } from "../glyphs/network.ts";
import { isRectangle, piecesOf, sidesOf } from "../grid/sides.ts";
import { median, range, sum } from "../numbers.ts";
import {
  cellSlots,
  checkedBySize,
  type Guess,
  likeliestOf,
  notEmpty,
  numberOdds,
} from "./guess.ts";

const LARGEST_NUMBER = 69;
/** After the named shapes comes a badge that allows any. */
const SHAPES = [undefined, "square", "wide", "tall"] as const;
/** Width over height, for no badge and for each shape. */
const PROPORTIONS = [1, 1, 1.35, 0.74, 1];
const OTHER_GROUND = 10;
/** In cells. */
const SMALLEST_BADGE = 0.35;
const FAINTEST_BADGE = 25;

function shapeOdds({ badge, symbol: { sun }, ink }: CellView): number[] {
  const { none, square, wide, tall, any, disc } = badge;
  const { width, height, contrast, isBoundless } = ink;
  // Our own badge for any shape is a disc, which looks like a sun.
  const odds = [none * (1 - sun), square, wide, tall, any + disc + none * sun];
  if (Math.min(width, height) < SMALLEST_BADGE || contrast < FAINTEST_BADGE) return odds;
  if (isBoundless) return notEmpty(odds);
  // The badge's measured proportions are a second opinion on its shape.
  const misfits = PROPORTIONS.map((usual) => Math.abs(Math.log(width / height / usual)));
  const weights = misfits.map((misfit) => (misfit > Math.min(...misfits) + 0.1 ? 0.02 : 1));
  return notEmpty(odds.map((each, shape) => each * weights[shape]));
}

/** The rectangles that a player has drawn, by their fills or their outlines. */
function positionOf(view: BoardView, clues: readonly Cell[]): Position {
  const groundOf = (cell: Cell) => view.cells[cell].ink.ground;
  const sides = sidesOf(view);
  const inks = sides.map((side) => lineInk(view.samplerOn(side)));
  const thin = inks.toSorted((a, b) => a - b)[Math.floor(inks.length / 4)];
  const heaviest = Math.max(1.8 * thin + 1, 0.4 * Math.max(...inks));
  const open = sides.filter(
    ([a, b], at) => inks[at] < heaviest && distance(groundOf(a), groundOf(b)) < OTHER_GROUND,
  );
  const pieces = piecesOf(view, open).map((cells) => ({
    cells,
    inside: cells.filter((cell) => clues.includes(cell)),
    ground: medianColour(cells.map(groundOf)),
  }));
  // Where rectangles are filled, a piece that is left over between them is not one of them.
  const isTinted = ([, blue, red]: Colour) => Math.hypot(blue, red) > OTHER_GROUND;
  const paper = pieces
    .map(({ ground }) => ground)
    .filter((ground) => !isTinted(ground))
    .sort((a, b) => Math.abs(b[0] - 128) - Math.abs(a[0] - 128))[0];
  const isPaper = (ground: Colour) => paper && distance(ground, paper) < OTHER_GROUND;
  const hasFills = pieces.some(({ cells, ground }) => cells.length > 1 && !isPaper(ground));
  const position = view.cells.map((): number | null => null);
  for (const { cells, inside, ground } of pieces) {
    if (inside.length !== 1 || !isRectangle(view, cells) || (hasFills && isPaper(ground))) continue;
    for (const cell of cells) position[cell] = clues.indexOf(inside[0]);
  }
  return position;
}

export function patches(view: BoardView): Guess | undefined {
  const { rows, columns, cells } = view;
  const areaOdds = (glyph: Glyph) =>
    numberOdds(glyph, Math.min(cells.length, LARGEST_NUMBER)).with(
      0,
      glyph.symbol.blank + glyph.symbol.sun,
    );
  const filled = cells.filter((cell) => likeliestOf(areaOdds(cell)) > 0 || cell.badge.none < 0.5);
  const hasBadges = filled.length > 1 && median(filled.map(({ badge }) => badge.none)) < 0.5;
  const areas = cellSlots(
    hasBadges ? cells.map(areaOdds) : checkedBySize(cells, view.isScreenshot, areaOdds),
  );
  // Plain numbers are Shikaku only if they come near to filling the board.
  const covered = sum(areas.map(({ likeliest }) => likeliest)) / cells.length;
  if (!hasBadges && Math.abs(covered - 1) > 0.15) return undefined;
  const cluesIn = (values: readonly number[]) =>
    range(cells.length).filter((cell) => values[cell] || values[cells.length + cell]);
  return {
    slots: [...areas, ...(hasBadges ? cellSlots(cells.map(shapeOdds)) : [])],
    mayHideLines: true,
    fieldsOf(values) {
      const clues = cluesIn(values).map((cell) => ({
        cell: coordinatesOf(view, cell),
        area: values[cell] || undefined,
        shape: SHAPES[values[cells.length + cell]],
      }));
      return { kind: "patches", rows, columns, clues };
    },
    positionOn: (values) => positionOf(view, cluesIn(values)),
  };
}
