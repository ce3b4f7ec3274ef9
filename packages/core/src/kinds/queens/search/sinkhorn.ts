import type { Cell } from "../../../grid/board.ts";
import { type Candidates, waitingHouses } from "../candidates.ts";

/** Far above what rounding can add to a bound whose true value is 1. */
const PROOF = 1.001;

/**
 * Shares each house's queen among its open cells, by scaling house after house to a sum of 1
 * (Sinkhorn's method). The shares that emerge say which cells are likely.
 *
 * A solution has one cell in every house, so each scaling multiplies the product of its shares by
 * a known factor. No share exceeds 1, so if that product does, there is no solution. This catches
 * counting arguments that no matching sees, such as ten regions within four rows and five columns.
 */
export class SinkhornScaling {
  readonly shares: Float64Array;
  readonly stepsPerSweep: number;
  private readonly houses: readonly (readonly Cell[])[];
  private product = 1;

  constructor(board: Candidates) {
    this.shares = new Float64Array(board.size * board.size).fill(1);
    this.houses = waitingHouses(board);
    this.stepsPerSweep = 1 + (this.houses.flat().length >> 4);
  }

  /** False if the board is shown to have no solution. */
  refine(sweeps: number): boolean {
    const { shares } = this;
    for (let sweep = 0; sweep < sweeps; sweep++) {
      for (const cells of this.houses) {
        let sum = 0;
        for (const cell of cells) sum += shares[cell];
        const factor = 1 / sum;
        this.product *= factor;
        if (this.product > PROOF) return false;
        for (const cell of cells) {
          // A share below the product is in no solution; left alone, it would underflow slowly.
          const share = shares[cell] * factor;
          shares[cell] = share * PROOF < this.product ? 0 : share;
        }
      }
    }
    return true;
  }
}
