import { LIMITS } from "../../limits.ts";

const STRIDE = LIMITS.boardSize.skyscrapers.max + 2;

/**
 * `skylines[place * STRIDE + seen]`: the heights that the tallest of the first `place` towers can
 * have, when `seen` of them are in view. Bit 0 is height 1, as in a cell's candidates.
 */
const skylines = new Int32Array(STRIDE * STRIDE);
const kept = new Int32Array(STRIDE);

/** The heights above the lowest of these; none when there are none. */
const aboveLowest = (heights: number) => -(heights & -heights) << 1;

/** The heights below the highest of these; none when there are none. */
const belowHighest = (heights: number) => 0x7fffffff >> Math.clz32(heights | 1);

/**
 * Counts towers along a line, as a player does: whether exactly `clue` of them can be in view from
 * its start, without minding whether the hidden ones repeat a height. It fills `skylines`.
 */
export function canShow(line: Int32Array, size: number, clue: number): boolean {
  skylines[STRIDE] = 0;
  skylines[STRIDE + 1] = line[0];
  for (let seen = 2; seen <= clue; seen++) skylines[STRIDE + seen] = 0;
  for (let place = 1; place < size; place++) {
    const from = place * STRIDE;
    const candidates = line[place];
    const hiding = aboveLowest(candidates);
    // The tallest of k different towers is at least k high.
    const tallEnough = -1 << place;
    skylines[from + STRIDE] = 0;
    for (let seen = 1; seen <= clue; seen++) {
      const rising = candidates & aboveLowest(skylines[from + seen - 1]);
      skylines[from + STRIDE + seen] = ((skylines[from + seen] & hiding) | rising) & tallEnough;
    }
  }
  return (skylines[size * STRIDE + clue] & (1 << (size - 1))) !== 0;
}

/** Keeps the candidates with which `canShow` holds; if there are none, gives false instead. */
export function narrowBySight(line: Int32Array, size: number, clue: number): boolean {
  if (!canShow(line, size, clue)) return false;
  const tallest = 1 << (size - 1);

  // Walking back, `kept[seen]` holds the skylines from which the clue can still be met.
  for (let seen = 0; seen <= clue + 1; seen++) kept[seen] = seen === clue ? tallest : 0;
  for (let place = size - 1; place > 0; place--) {
    const candidates = line[place];
    const hiding = aboveLowest(candidates);
    let supported = 0;
    for (let seen = 1; seen <= clue; seen++) {
      const skyline = skylines[place * STRIDE + seen];
      const unchanged = skyline & kept[seen] & hiding;
      const rising = candidates & kept[seen + 1] & aboveLowest(skyline);
      supported |= rising | belowHighest(unchanged);
      kept[seen] = unchanged | (skyline & belowHighest(rising));
    }
    line[place] = candidates & supported;
  }
  line[0] = kept[1];
  return true;
}
