import { countBits, highestBit, lowestBit } from "../../../grid/bits.ts";
import type { Cell } from "../../../grid/board.ts";
import { cellList } from "../../../grid/wording.ts";
import { valueList } from "../../../latin/phrases.ts";
import type { Strategy, Words } from "../../../reasoning/strategy.ts";
import type { SudokuGrid } from "../grid.ts";

/** A house with just two places for a digit: if it is not at `near`, it is at `far`. */
interface Link {
  readonly house: number;
  readonly near: Cell;
  readonly far: Cell;
}

/** Each link both ways round. */
function linksOf(grid: SudokuGrid, digit: number): Link[] {
  const { houses } = grid.layout;
  const links: Link[] = [];
  for (let house = 0; house < houses.length; house++) {
    const slots = grid.placedIn[house] & digit ? 0 : grid.slotsFor(house, digit);
    if (countBits(slots) !== 2) continue;
    const near = houses[house].cells[lowestBit(slots)];
    const far = houses[house].cells[highestBit(slots)];
    links.push({ house, near, far }, { house, near: far, far: near });
  }
  return links;
}

function linkWords({ layout }: SudokuGrid, one: Link, other: Link, digit: number): Words {
  const { shape, houses } = layout;
  const name = valueList(layout, digit);
  const places = ({ house, near, far }: Link) =>
    `the ${name} of ${houses[house].name} is at ${cellList(shape, [near, far], "or")}`;
  const nearEnds = cellList(shape, [one.near, other.near]);
  const farEnds = cellList(shape, [one.far, other.far], "or");
  return {
    focus: `the places for ${name} in ${houses[one.house].name} and ${houses[other.house].name}`,
    reason: `${places(one)}, and ${places(other)}; ${nearEnds} cannot both be ${name}, which leaves ${name} at ${farEnds}`,
    brief: `${nearEnds} cannot both be ${name}, and the only other places in their houses are ${cellList(shape, [one.far, other.far])}`,
  };
}

function useLinks(grid: SudokuGrid, one: Link, other: Link, digit: number): boolean {
  if (one.far === other.far || one.far === other.near || one.near === other.far) return false;
  const targets = grid.threatenedBy([one.far, other.far], digit);
  if (targets.length === 0) return false;
  const { houses } = grid.layout;
  grid.observer?.because(
    [...new Set([...houses[one.house].cells, ...houses[other.house].cells])],
    digit,
    () => linkWords(grid, one, other, digit),
  );
  for (const cell of targets) grid.remove(cell, digit);
  return true;
}

/** The shortest chain on one digit. Players know its shapes as skyscraper, kite and turbot fish. */
export const twoLinks: Strategy<SudokuGrid> = {
  name: "two-link-chain",
  title: "Two-link chain",
  grade: "hard",
  lesson:
    "Find two rows, columns or boxes that each have just two places for a digit. If a place of one sees a place of the other, they cannot both hold it, so one of the two far ends does. Any cell that sees both far ends cannot hold the digit.",
  scope: "board",
  apply(grid) {
    for (let digit = 1; digit <= grid.layout.everyValue; digit <<= 1) {
      const links = linksOf(grid, digit);
      for (const one of links) {
        for (const other of links) {
          if (other.house >= one.house) break;
          if (grid.sees(one.near, other.near) && useLinks(grid, other, one, digit)) return true;
        }
      }
    }
    return false;
  },
};
