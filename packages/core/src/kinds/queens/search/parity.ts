import { type Candidates, waitingHouses } from "../candidates.ts";

/** Equations are bytes, so they wrap at 256: enough for any power of two that divides a size. */
const MODULUS = 256;

/** One equation for each house: the coefficients of the cells, then the total, which is 1. */
function equationsOf(board: Candidates): Uint8Array[] {
  const total = board.size * board.size;
  return waitingHouses(board).map((cells) => {
    const equation = new Uint8Array(total + 1);
    for (const cell of [...cells, total]) equation[cell] = 1;
    return equation;
  });
}

/** Removes an unknown from `equation`. Its coefficient in `pivot` is an odd multiple of `power`. */
function eliminate(equation: Uint8Array, pivot: Uint8Array, unknown: number, power: number): void {
  const [scale, multiple] = [pivot[unknown] / power, equation[unknown] / power];
  if (multiple === 0) return;
  for (let term = 0; term < equation.length; term++) {
    equation[term] = equation[term] * scale - pivot[term] * multiple;
  }
}

/**
 * Whether "one queen in each house" fails even in whole numbers modulo 256. Diagonal stripes on an
 * even board fail so, and a search would have to try nearly everything to find that out.
 */
export function breaksParity(board: Candidates): boolean {
  const total = board.size * board.size;
  let equations = equationsOf(board);
  for (let power = 1; power < MODULUS; power *= 2) {
    // Every coefficient left is a multiple of `power`. Eliminate those that are odd multiples.
    for (let unknown = 0; unknown < total; unknown++) {
      const pivot = equations.find((equation) => equation[unknown] & power);
      if (!pivot) continue;
      equations = equations.filter((equation) => equation !== pivot);
      for (const equation of equations) eliminate(equation, pivot, unknown, power);
    }
    if (equations.some((equation) => equation[total] & power)) return true;
  }
  return false;
}
