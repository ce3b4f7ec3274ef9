import type { Collage } from "./collage.ts";
import { areaOf } from "./shapes.ts";
import type { Style } from "./style.ts";
import { Walls } from "./walls.ts";

/** On the scale of a figure's worth. */
const POINTS = { strayStroke: -3, unmatchedWall: -6, backdropCell: 3, excessCell: -3 };

/** Scores how designed a board looks: themed figures, calm and symmetric walls, no vast emptiness. */
export class Eye {
  private readonly collage: Collage;
  private readonly style: Style;
  private readonly guides: Walls;
  private readonly walls: Walls;

  constructor(collage: Collage, style: Style) {
    this.collage = collage;
    this.style = style;
    this.walls = new Walls(collage.size);
    this.guides = new Walls(collage.size);
    for (const band of style.bands) this.guides.outline(band);
  }

  look(): number {
    const { size, figures, backdrops } = this.collage;
    const ample = Math.floor((size * size) / 3);
    let points = this.lookOfWalls();
    for (const { worth } of figures) points += worth;
    for (const { cells } of backdrops) {
      const area = areaOf(cells);
      points += POINTS.backdropCell * Math.min(area, size);
      points += POINTS.excessCell * Math.max(area - ample, 0);
    }
    return points;
  }

  private lookOfWalls(): number {
    const { walls } = this;
    const { symmetry } = this.style;
    walls.clear();
    for (const { cells } of this.collage.pieces) walls.outline(cells);
    const unmatched = symmetry ? walls.unmatched(symmetry) : 0;
    return POINTS.strayStroke * walls.strokesOff(this.guides) + POINTS.unmatchedWall * unmatched;
  }
}
