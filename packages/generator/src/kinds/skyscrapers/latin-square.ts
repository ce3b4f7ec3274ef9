import type { Filled } from "@gridwright/core/internal";
import type { Random } from "../../random.ts";

/**
 * For each height, its column in a new row. A column takes an unused height if it can, and else
 * takes one from another column, which chooses again. By Hall's theorem some choice always works.
 */
function matchRow(missing: readonly number[], random: Random): number[] {
  const columnOf = missing.map(() => -1);
  let unused = (1 << missing.length) - 1;
  for (const first of random.shuffle(missing.map((_, column) => column))) {
    for (let column = first; column >= 0; ) {
      const bit = random.bit(missing[column] & unused || missing[column]);
      const ousted = columnOf[bit];
      columnOf[bit] = column;
      unused &= ~(1 << bit);
      column = ousted;
    }
  }
  return columnOf;
}

/** Any Latin square of the size can come out, though not with exactly equal chances. */
export function randomLatinSquare(size: number, random: Random): Filled {
  const square = new Array<number>(size * size).fill(0);
  const missing = new Array<number>(size).fill((1 << size) - 1);
  for (const row of random.shuffle(missing.map((_, index) => index))) {
    const columnOf = matchRow(missing, random);
    for (let bit = 0; bit < size; bit++) {
      square[row * size + columnOf[bit]] = bit + 1;
      missing[columnOf[bit]] &= ~(1 << bit);
    }
  }
  return square;
}

/**
 * Another Latin square, near this one: two rows, or two columns, exchange the heights of one cycle.
 */
export function withCycleSwitched(square: Filled, size: number, random: Random): Filled {
  const [lineStep, placeStep] = random.below(2) ? [size, 1] : [1, size];
  const line = random.below(size);
  const [first, second] = [
    line * lineStep,
    ((line + 1 + random.below(size - 1)) % size) * lineStep,
  ];
  const switched = [...square];
  const start = random.below(size);
  let place = start;
  do {
    const height = square[second + place * placeStep];
    switched[second + place * placeStep] = square[first + place * placeStep];
    switched[first + place * placeStep] = height;
    place = 0;
    while (square[first + place * placeStep] !== height) place++;
  } while (place !== start);
  return switched;
}
