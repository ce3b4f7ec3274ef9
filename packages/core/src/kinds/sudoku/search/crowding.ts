import { lowestBit } from "../../../grid/bits.ts";
import type { Cover } from "./cover.ts";

/** Whether each of a few masks can be given one of its bits to itself. */
function canSeatAll(masks: readonly number[]): boolean {
  const holders = new Array<number>(masks.length).fill(-1);
  let tried = 0;
  const seat = (guest: number): boolean => {
    while (masks[guest] & ~tried) {
      const place = lowestBit(masks[guest] & ~tried);
      tried |= 1 << place;
      if (holders[place] >= 0 && !seat(holders[place])) continue;
      holders[place] = guest;
      return true;
    }
    return false;
  };
  return masks.every((_, guest) => {
    tried = 0;
    return seat(guest);
  });
}

/**
 * Whether some digits have too few cells of a house between them, or some rows too few columns for
 * a digit. Branching would have to try every order of the crowd to find that out.
 */
export function isCrowded({ size }: Cover, open: Int32Array): boolean {
  const masksFrom = (first: number, stride: number) =>
    Array.from({ length: size }, (_, index) => open[first + index * stride]);
  const firstOfHouses = size * size;
  for (let first = firstOfHouses; first < open.length; first += size) {
    if (!canSeatAll(masksFrom(first, 1))) return true;
  }
  for (let digit = 0; digit < size; digit++) {
    if (!canSeatAll(masksFrom(firstOfHouses + digit, size))) return true;
  }
  return false;
}
