import { countBits } from "@gridwright/core/internal";
import type { Shape } from "./shapes.ts";
import { reflect, type Symmetry } from "./symmetry.ts";

/** The lines between regions: for each row, the cells with a wall on their right, and below. */
export class Walls {
  private readonly right: Shape;
  private readonly below: Shape;
  private readonly image: Shape;

  constructor(size: number) {
    this.right = new Int32Array(size);
    this.below = new Int32Array(size);
    this.image = new Int32Array(size);
  }

  clear(): void {
    for (let row = 0; row < this.right.length; row++) {
      this.right[row] = 0;
      this.below[row] = 0;
    }
  }

  outline(shape: Shape): void {
    const last = shape.length - 1;
    for (let row = 0; row <= last; row++) {
      this.right[row] |= (shape[row] ^ (shape[row] >> 1)) & ((1 << last) - 1);
      if (row < last) this.below[row] |= shape[row] ^ shape[row + 1];
    }
  }

  /** The straight runs of wall that do not follow the guides. */
  strokesOff(guides: Walls): number {
    let strokes = 0;
    let above = 0;
    for (let row = 0; row < this.right.length; row++) {
      const upright = this.right[row] & ~guides.right[row];
      const level = this.below[row] & ~guides.below[row];
      strokes += countBits(upright & ~above) + countBits(level & ~(level << 1));
      above = upright;
    }
    return strokes;
  }

  /** The sides of cells that have a wall where their reflection has none. */
  unmatched(symmetry: Symmetry): number {
    const { right, below, image } = this;
    const last = right.length - 1;
    let sides = 0;
    reflect(symmetry, right, image);
    if (symmetry === "diagonal") {
      for (let row = 0; row <= last; row++) sides += countBits(image[row] ^ below[row]);
      return sides;
    }
    // A wall on the right is reflected to the left, and a half turn takes one below to above.
    for (let row = 0; row <= last; row++) sides += countBits(right[row] & ~(image[row] >> 1));
    reflect(symmetry, below, image);
    const shift = symmetry === "turn" ? 1 : 0;
    for (let row = 0; row < last; row++) sides += countBits(below[row] & ~image[row + shift]);
    return sides;
  }
}
