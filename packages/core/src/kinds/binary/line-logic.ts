// What one line says about one symbol, as bit masks. `own` is the cells that hold the symbol,
// `other` those that hold the other one, and `span` the whole line. "Barred" cells cannot take
// the symbol; the results may include cells that are not empty, or that lie past the line's end.
import { countBits, highestBit, lowestBit } from "../../grid/bits.ts";

/** Given in place of a mask when a line cannot be finished. */
export const IMPOSSIBLE = -1;

export function barredByPairs(own: number): number {
  const pairs = own & (own >> 1);
  return (pairs << 2) | (pairs >> 1);
}

export function barredBySandwiches(own: number): number {
  return (own << 1) & (own >> 1);
}

/** The cells across one of `signs` from one of `cells`. */
export function across(cells: number, signs: number): number {
  return ((cells & signs) << 1) | ((cells >> 1) & signs);
}

export function barredBySigns(own: number, other: number, equal: number, opposite: number): number {
  return across(other, equal) | across(own, opposite);
}

/** Both cells of each of `signs`. */
export function joined(signs: number): number {
  return signs | (signs << 1);
}

/** Two cells joined by `=` would make three with a neighbour. */
export function barredByEqualPairs(own: number, equal: number): number {
  return joined(equal & ((own << 1) | (own >> 2)));
}

// A gap is a stretch that lacks the symbol but must have it: any three cells in a row, or two
// joined by ×. Putting the symbol off for as long as possible fills every gap with the fewest.

/** Where those fewest go when each is put off, from the line's start; or IMPOSSIBLE. */
function latestPlaces(own: number, other: number, span: number, opposite: number): number {
  const lacking = span & ~own;
  const pairEnds = lacking & (lacking << 1);
  let triples = pairEnds & (lacking << 2);
  let pairs = pairEnds & (opposite << 1);
  let places = 0;
  while ((triples | pairs) !== 0) {
    const end = (triples | pairs) & -(triples | pairs);
    const open = (end | (end >> 1) | (pairs & end ? 0 : end >> 2)) & ~other;
    if (open === 0) return IMPOSSIBLE;
    const place = highestBit(open);
    places |= 1 << place;
    triples &= ~(0b111 << place);
    pairs &= ~(0b11 << place);
  }
  return places;
}

/** The mirror image of `latestPlaces`, for a line that it has found possible. */
function earliestPlaces(own: number, other: number, span: number, opposite: number): number {
  const lacking = span & ~own;
  const pairStarts = lacking & (lacking >> 1);
  let triples = pairStarts & (lacking >> 2);
  let pairs = pairStarts & opposite;
  let places = 0;
  while ((triples | pairs) !== 0) {
    const start = highestBit(triples | pairs);
    const open = (((pairs >> start) & 1 ? 0b11 : 0b111) << start) & ~other;
    const place = open & -open;
    places |= place;
    triples &= ~(place | (place >> 1) | (place >> 2));
    pairs &= ~(place | (place >> 1));
  }
  return places;
}

/**
 * When the gaps take all that the line lacks of the symbol, each of those lies between its
 * earliest and latest place, and every other cell is barred. IMPOSSIBLE when they take more.
 */
export function barredByGaps(own: number, other: number, span: number, opposite: number): number {
  const latest = latestPlaces(own, other, span, opposite);
  if (latest === IMPOSSIBLE) return IMPOSSIBLE;
  const spare = ((highestBit(span) + 1) >> 1) - countBits(own | latest);
  if (spare !== 0) return spare < 0 ? IMPOSSIBLE : 0;
  const between = (latest << 1) - earliestPlaces(own, other, span, opposite);
  return span & ~between & ~own;
}

/** The cells where the symbol would at once break a rule or leave a gap unfilled; or IMPOSSIBLE. */
export function barredByRules(
  own: number,
  other: number,
  span: number,
  equal: number,
  opposite: number,
): number {
  const byNeighbours =
    barredByPairs(own) | barredBySandwiches(own) | barredBySigns(own, other, equal, opposite);
  if ((byNeighbours & own) !== 0) return IMPOSSIBLE;
  return (span & byNeighbours) | barredByGaps(own, other, span, opposite);
}

/** As many gaps as can be found with no empty cell in common, so that each takes its own symbol. */
export function separateGaps(own: number, other: number, span: number, opposite: number): number[] {
  const lacking = span & ~own;
  const gaps = [];
  for (let from = 0, end = 1; span >> end !== 0; end++) {
    const width = (opposite >> (end - 1)) & 1 ? 2 : 3;
    if (end + 1 - width < from) continue;
    const gap = ((1 << width) - 1) << (end + 1 - width);
    if ((gap & lacking) !== gap) continue;
    gaps.push(gap);
    from = gap & ~other ? highestBit(gap & ~other) + 1 : end + 1;
  }
  return gaps;
}

/** Three cells in a row that hold the symbol, or 0. */
export function threeTogether(own: number): number {
  const starts = own & (own >> 1) & (own >> 2);
  return starts === 0 ? 0 : 0b111 << lowestBit(starts);
}

/** The two cells of a sign that they disobey, or 0. */
export function brokenSign(zeros: number, ones: number, equal: number, opposite: number): number {
  const same = (zeros & (zeros >> 1)) | (ones & (ones >> 1));
  const different = (zeros & (ones >> 1)) | (ones & (zeros >> 1));
  const broken = (different & equal) | (same & opposite);
  return joined(broken & -broken);
}
