import { countBits, lowestBit } from "../grid/bits.ts";

/** Room for the masks of one search; a board has at most 16 cells a side. */
export const masks = new Int32Array(16);

export function unionOf(members: number): number {
  let union = 0;
  for (let rest = members; rest !== 0; rest &= rest - 1) union |= masks[lowestBit(rest)];
  return union;
}

function extend(
  members: number,
  options: number,
  chosen: number,
  union: number,
  wanted: number,
): number {
  if (countBits(chosen) === wanted) {
    return countBits(union) === wanted && unionOf(members & ~chosen) & union ? chosen : 0;
  }
  for (let rest = options; rest !== 0; rest &= rest - 1) {
    const wider = union | masks[lowestBit(rest)];
    if (countBits(wider) > wanted) continue;
    const found = extend(members, rest & (rest - 1), chosen | (rest & -rest), wider, wanted);
    if (found !== 0) return found;
  }
  return 0;
}

/**
 * The pattern behind subsets and fish: `wanted` of the first `count` masks that have only as many
 * bits between them, one of which some other mask has too. Returns their indexes as a mask, or 0.
 */
export function findLockedSet(count: number, wanted: number): number {
  let members = 0;
  let options = 0;
  for (let index = 0; index < count; index++) {
    const bits = countBits(masks[index]);
    if (bits > 0) members |= 1 << index;
    if (bits > 1 && bits <= wanted) options |= 1 << index;
  }
  return countBits(options) < wanted ? 0 : extend(members, options, 0, 0, wanted);
}
