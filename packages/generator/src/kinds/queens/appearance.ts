import { countBits } from "@gridwright/core/internal";
import type { Layout } from "./layout.ts";
import { areaOf, reflect, type Shape, type Symmetry } from "./shapes.ts";
import type { Style } from "./style.ts";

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

  /** Becomes the walls around these shapes. */
  outline(shapes: readonly Shape[]): void {
    const last = this.right.length - 1;
    for (let row = 0; row <= last; row++) {
      const next = Math.min(row + 1, last);
      let right = 0;
      let below = 0;
      for (let index = 0; index < shapes.length; index++) {
        const shape = shapes[index];
        right |= shape[row] ^ (shape[row] >> 1);
        below |= shape[row] ^ shape[next];
      }
      this.right[row] = right & ((1 << last) - 1);
      this.below[row] = below;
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

/** On the scale of a figure's worth. */
const POINTS = { strayStroke: -3, unmatchedWall: -6, backdropCell: 3, excessCell: -3 };

/** A score for how designed a layout looks: themed figures, few and symmetric walls, no vast region. */
export function appearanceOf(layout: Layout, { bands, symmetry }: Style): () => number {
  const { size, regions, figures, backdrops } = layout;
  const ample = Math.floor((size * size) / 3);
  const [walls, guides] = [new Walls(size), new Walls(size)];
  guides.outline(bands);
  return () => {
    walls.outline(regions);
    let points = POINTS.strayStroke * walls.strokesOff(guides);
    if (symmetry) points += POINTS.unmatchedWall * walls.unmatched(symmetry);
    for (const { worth } of figures) points += worth;
    for (const { cells } of backdrops) {
      const area = areaOf(cells);
      points += POINTS.backdropCell * Math.min(area, size);
      points += POINTS.excessCell * Math.max(area - ample, 0);
    }
    return points;
  };
}
