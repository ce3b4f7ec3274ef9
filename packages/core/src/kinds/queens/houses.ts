import { bitsOf } from "../../grid/bits.ts";
import { listOf } from "../../grid/wording.ts";
import { LETTERS } from "../../regions/board.ts";

/** Rows, columns and regions: the three families of houses. Each house needs one queen. */
export type Family = number;
export const ROWS = 0;
export const COLUMNS = 1;
export const REGIONS = 2;
export const FAMILIES = 3;

/** Room for the houses of one family, which a 32-bit mask can also hold. */
export const FAMILY_ROOM = 32;
export const HOUSE_ROOM = FAMILIES * FAMILY_ROOM;

/** `family * FAMILY_ROOM + index`. A region's index is its letter's place in the alphabet. */
export type House = number;
export const NONE = -1;

export const houseOf = (family: Family, index: number): House => (family << 5) | index;
export const familyOf = (house: House): Family => house >> 5;
export const indexOf = (house: House): number => house & 31;

/** The ways in which one family's houses can lie within another's, the easiest to see first. */
export const PAIRINGS: readonly { readonly inner: Family; readonly outer: Family }[] = [
  { inner: REGIONS, outer: ROWS },
  { inner: REGIONS, outer: COLUMNS },
  { inner: ROWS, outer: REGIONS },
  { inner: COLUMNS, outer: REGIONS },
  { inner: ROWS, outer: COLUMNS },
  { inner: COLUMNS, outer: ROWS },
];

export const nounFor = (family: Family): string => ["row", "column", "region"][family];

/** "row 3", "regions A, C and F". */
export function nameHouses(family: Family, members: number): string {
  const labels = bitsOf(members).map((index) => (family === REGIONS ? LETTERS[index] : index + 1));
  return `${nounFor(family)}${labels.length > 1 ? "s" : ""} ${listOf(labels)}`;
}

export function nameHouse(house: House): string {
  return nameHouses(familyOf(house), 1 << indexOf(house));
}
