import type { Random } from "../../random.ts";
import type { Collage, Figure } from "./collage.ts";
import { type Motif, motifsOf } from "./motifs.ts";
import { areaOf, copy, flood, holds, overlaps, type Shape } from "./shapes.ts";
import type { Style } from "./style.ts";
import { reflect } from "./symmetry.ts";

/** A figure is worth this, more for each cell up to a point, and more if it is in the theme. */
const WORTH = { figure: 30, cell: 3, theme: 8 };

/** A figure as it was before a cut. */
interface Earlier {
  figure: Figure | null;
  readonly cells: Shape;
  worth: number;
  twin: Figure | null;
}

/** Recuts a collage's figures at random, a figure and its reflection at a time. */
export class Scissors {
  private readonly collage: Collage;
  private readonly style: Style;
  private readonly random: Random;
  private readonly scraps = motifsOf("scraps");
  private readonly largestWorthwhile: number;
  private readonly shape: Shape;
  private readonly image: Shape;
  private readonly earlier: readonly [Earlier, Earlier];

  constructor(collage: Collage, style: Style, random: Random) {
    const blank = () => new Int32Array(collage.size);
    const nothing = (): Earlier => ({ figure: null, cells: blank(), worth: 0, twin: null });
    this.collage = collage;
    this.style = style;
    this.random = random;
    this.largestWorthwhile = collage.size - (collage.size >> 2);
    this.shape = blank();
    this.image = blank();
    this.earlier = [nothing(), nothing()];
  }

  /** Gives a figure a new shape; false, with nothing changed, if the one drawn does not fit. */
  recut(figure: Figure): boolean {
    const { shape, image, random } = this;
    const { motifs, symmetry } = this.style;
    const isScrap = figure.worth === 0 ? random.below(2) === 0 : random.below(8) === 0;
    const choices = isScrap ? this.scraps : motifs;
    if (choices.length === 0) this.cutFromBand(figure);
    else if (!this.stamp(random.pick(choices), figure)) return false;

    if (symmetry) reflect(symmetry, shape, image);
    const twin = symmetry ? this.twinFor(figure) : null;
    if (!this.fits(shape, figure, twin ?? figure)) return false;
    const area = areaOf(shape);
    if (area === 1) return false;

    const worth =
      WORTH.figure +
      WORTH.cell * Math.min(area, this.largestWorthwhile) +
      (isScrap ? 0 : WORTH.theme);
    this.earlier[1].figure = null;
    this.replace(0, figure, shape, worth, twin);
    if (twin && twin !== figure) this.replace(1, twin, image, worth, figure);
    return true;
  }

  undo(): void {
    for (const { figure, cells, worth, twin } of this.earlier) {
      if (!figure) continue;
      copy(cells, figure.cells);
      figure.worth = worth;
      figure.twin = twin;
    }
  }

  /** Lays a motif with one of its cells on the figure's queen. */
  private stamp({ rows, width, cells }: Motif, figure: Figure): boolean {
    const { size } = this.collage;
    const anchor = this.random.pick(cells);
    const top = figure.row - anchor.row;
    const left = figure.column - anchor.column;
    if (top < 0 || left < 0 || top + rows.length > size || left + width > size) return false;
    for (let row = 0; row < size; row++) {
      this.shape[row] = row >= top && row < top + rows.length ? rows[row - top] << left : 0;
    }
    return true;
  }

  /** The stretch of the queen's band that lies in a random window around her. */
  private cutFromBand(figure: Figure): void {
    const { size } = this.collage;
    const reach = () => this.random.below(1 + (size >> 1));
    const [top, bottom] = [figure.row - reach(), figure.row + reach()];
    const window = (2 << (figure.column + reach())) - (1 << Math.max(figure.column - reach(), 0));
    for (const band of this.style.bands) {
      if (!holds(band, figure)) continue;
      for (let row = 0; row < size; row++) {
        this.image[row] = row >= top && row <= bottom ? band[row] & window : 0;
      }
    }
    flood(this.image, figure.row, figure.column, this.shape);
  }

  /** The figure that can take the reflection of the new shape, if there is one. */
  private twinFor(figure: Figure): Figure | null {
    const { shape, image } = this;
    if (overlaps(shape, image))
      return shape.every((columns, row) => columns === image[row]) ? figure : null;
    for (const other of this.collage.figures) {
      if (holds(image, other))
        return this.fits(image, figure, other) && !holds(shape, other) ? other : null;
    }
    return null;
  }

  /** Whether a shape keeps clear of all that stays when two figures are taken off. */
  private fits(shape: Shape, first: Figure, second: Figure): boolean {
    for (const backdrop of this.collage.backdrops) if (holds(shape, backdrop)) return false;
    for (const other of this.collage.figures) {
      if (other !== first && other !== second && overlaps(shape, other.cells)) return false;
    }
    return true;
  }

  private replace(
    slot: 0 | 1,
    figure: Figure,
    shape: Shape,
    worth: number,
    twin: Figure | null,
  ): void {
    const earlier = this.earlier[slot];
    earlier.figure = figure;
    earlier.worth = figure.worth;
    earlier.twin = figure.twin;
    copy(figure.cells, earlier.cells);
    copy(shape, figure.cells);
    figure.worth = worth;
    figure.twin = twin;
  }
}
