/** More than the longest line. */
const STRIDE = 16;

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

/** How many cells a clue's view can cover: all behind the last place for the tallest is hidden. */
function depthOfView(line: Int32Array): number {
  const tallest = 1 << (line.length - 1);
  let depth = line.length;
  while (depth > 1 && (line[depth - 1] & tallest) === 0) depth--;
  return depth;
}

function traceSkylines(line: Int32Array, depth: number, clue: number): boolean {
  for (let seen = 0; seen <= clue; seen++) skylines[STRIDE + seen] = seen === 1 ? line[0] : 0;
  for (let place = 1; place < depth; place++) {
    const from = place * STRIDE;
    const candidates = line[place];
    const hiding = aboveLowest(candidates);
    // The tallest of k different towers is at least k high.
    const tallEnough = -1 << place;
    let oneFewer = 0;
    for (let seen = 1; seen <= clue; seen++) {
      const skyline = skylines[from + seen];
      const rising = candidates & aboveLowest(oneFewer);
      skylines[from + STRIDE + seen] = ((skyline & hiding) | rising) & tallEnough;
      oneFewer = skyline;
    }
  }
  return skylines[depth * STRIDE + clue] >> (line.length - 1) !== 0;
}

/**
 * Counts towers along a line, as a player does: whether exactly `clue` of them can be in view from
 * its start, without minding whether the hidden ones repeat a height.
 */
export function canShow(line: Int32Array, clue: number): boolean {
  return traceSkylines(line, depthOfView(line), clue);
}

/** Keeps the candidates with which `canShow` holds; if there are none, gives false instead. */
export function narrowBySight(line: Int32Array, clue: number): boolean {
  const depth = depthOfView(line);
  if (!traceSkylines(line, depth, clue)) return false;

  // Walking back, `kept[seen]` holds the skylines from which the clue can still be met.
  for (let seen = 1; seen <= clue; seen++) kept[seen] = seen === clue ? 1 << (line.length - 1) : 0;
  for (let place = depth - 1; place > 0; place--) {
    const candidates = line[place];
    const hiding = aboveLowest(candidates);
    let risen = 0;
    let level = 0;
    let oneMore = 0;
    for (let seen = clue; seen > 0; seen--) {
      const skyline = skylines[place * STRIDE + seen];
      const unchanged = skyline & kept[seen] & hiding;
      const rising = candidates & oneMore & aboveLowest(skyline);
      risen |= rising;
      level |= unchanged;
      oneMore = kept[seen];
      kept[seen] = unchanged | (skyline & belowHighest(rising));
    }
    line[place] = risen | (candidates & belowHighest(level));
  }
  line[0] = kept[1];
  return true;
}

/** Whether every tower up to the tallest is decided, so that a clue has nothing more to say. */
export function isViewDecided(line: Int32Array): boolean {
  for (let place = 0; place < line.length; place++) {
    if (line[place] & (line[place] - 1)) return false;
    if (line[place] >> (line.length - 1) !== 0) return true;
  }
  return false;
}
