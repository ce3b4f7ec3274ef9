import { highestBit, lowestBit } from "../grid/bits.ts";
import type { Cell } from "../grid/board.ts";
import { cellName } from "../grid/wording.ts";
import { ANY_VALUE, maskOf, type Strategy, type Words } from "../reasoning/strategy.ts";
import type { CandidateGrid } from "./candidate-grid.ts";
import type { House, Layout } from "./layout.ts";

// Words are made in separate functions, since a closure slows a hot function even when unused.
function lastCellWords({ name }: House): () => Words {
  return () => ({
    focus: name,
    reason: `${name} has only one empty cell`,
    aside: `the last cell of ${name}`,
  });
}

function hiddenSingleWords({ nameOf }: Layout, { name }: House, value: number): () => Words {
  return () => ({
    focus: name,
    reason: `${name} has only one place left for ${nameOf(value)}`,
    aside: `the only place in ${name}`,
  });
}

function nakedSingleWords({ shape, noun }: Layout, cell: Cell): () => Words {
  return () => ({
    focus: cellName(shape, cell),
    reason: `only one ${noun} still fits ${cellName(shape, cell)}`,
    aside: `the only ${noun} left there`,
  });
}

function placeIn(grid: CandidateGrid, house: number, value: number): true {
  const slot = lowestBit(grid.slotsFor(house, maskOf(value)));
  grid.place(grid.layout.houses[house].cells[slot], value);
  return true;
}

export const lastCell: Strategy<CandidateGrid> = {
  name: "last-cell",
  title: "Last cell",
  grade: "easy",
  lesson:
    "Every row and column holds each number once, and so does every box in Sudoku. When one of them has a single empty cell, that cell takes the number that is missing.",
  scope: "house",
  apply(grid, house) {
    const { houses, everyValue } = grid.layout;
    const missing = everyValue & ~grid.placedIn[house];
    if (missing & (missing - 1) || missing === 0 || grid.slotsFor(house, missing) === 0)
      return false;
    grid.observer?.because(houses[house].cells, ANY_VALUE, lastCellWords(houses[house]));
    return placeIn(grid, house, highestBit(missing) + 1);
  },
};

/** It tries the highest value first. */
export const hiddenSingle: Strategy<CandidateGrid> = {
  name: "hidden-single",
  title: "Hidden single",
  grade: "easy",
  lesson:
    "Pick a number and a row, column or box that lacks it. Cross off each cell where that number is already ruled out. If one cell is left, the number goes there, whatever else might have fitted.",
  scope: "house",
  apply(grid, house) {
    const { candidates, layout } = grid;
    const { cells } = layout.houses[house];
    let once = 0;
    let twice = grid.placedIn[house];
    for (let slot = 0; slot < cells.length; slot++) {
      twice |= once & candidates[cells[slot]];
      once |= candidates[cells[slot]];
    }
    const value = highestBit(once & ~twice) + 1;
    if (value === 0) return false;
    grid.observer?.because(
      cells,
      maskOf(value),
      hiddenSingleWords(layout, layout.houses[house], value),
    );
    return placeIn(grid, house, value);
  },
};

export const nakedSingle: Strategy<CandidateGrid> = {
  name: "naked-single",
  title: "Naked single",
  grade: "easy",
  lesson:
    "Pick an empty cell and cross off every number that it can see, and any that you have ruled out. If one number is left, the cell takes it.",
  scope: "house",
  apply(grid, house) {
    const { candidates, layout } = grid;
    const { cells } = layout.houses[house];
    const missing = ~grid.placedIn[house];
    for (let slot = 0; slot < cells.length; slot++) {
      const cell = cells[slot];
      const left = candidates[cell] & missing;
      if (left === 0 || left & (left - 1)) continue;
      grid.observer?.because([cell], ANY_VALUE, nakedSingleWords(layout, cell));
      grid.place(cell, highestBit(left) + 1);
      return true;
    }
    return false;
  },
};

/** Places the singles that one look at a house finds, and says whether there were any. */
function takeSinglesIn(grid: CandidateGrid, house: number): boolean {
  const { candidates } = grid;
  const { cells } = grid.layout.houses[house];
  let once = 0;
  let twice = 0;
  let naked = 0;
  for (let slot = 0; slot < cells.length; slot++) {
    const left = candidates[cells[slot]];
    twice |= once & left;
    once |= left;
    naked |= left & (((left & (left - 1)) - 1) >> 31);
  }
  const hidden = once & ~twice;
  const singles = (hidden | naked) & ~grid.placedIn[house];
  if (singles === 0) return false;
  for (let slot = 0; slot < cells.length; slot++) {
    const left = candidates[cells[slot]];
    const single = singles & (left & (left - 1) ? left & hidden : left);
    if (single !== 0) grid.place(cells[slot], highestBit(single) + 1);
  }
  return true;
}

/**
 * Takes every single, and every step of `others`, a house at a time. That is quicker than a
 * technique at a time, and ends in the same state. False at a contradiction.
 */
export function takeEasySteps<Grid extends CandidateGrid>(
  grid: Grid,
  others: readonly Strategy<Grid>[] = [],
): boolean {
  const { unread, houseCount } = grid;
  for (let house = 0, quiet = 0; quiet <= houseCount && !grid.broken; quiet++) {
    // The first bit is that of the first strategy, which is an easy one.
    if (unread[house] & 1) {
      unread[house] &= ~1;
      quiet = 0;
      const hadSingles = takeSinglesIn(grid, house);
      for (let index = 0; index < others.length && !hadSingles; index++)
        others[index].apply(grid, house);
    }
    house = house + 1 === houseCount ? 0 : house + 1;
  }
  return !grid.broken;
}
