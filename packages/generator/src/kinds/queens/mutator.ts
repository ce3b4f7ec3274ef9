import type { Random } from "../../random.ts";
import type { Figure, Layout } from "./layout.ts";
import { type Motif, motifsOf } from "./motifs.ts";
import { areaOf, copy, equals, flood, holds, overlaps, reflect, type Shape } from "./shapes.ts";
import type { Style } from "./style.ts";

/** Anything but a dot is worth this, more for each cell up to a point, and more in the theme. */
const WORTH = { figure: 120, cell: 3, theme: 8 };

/** How often a mutation leaves the theme, for a filler or for a panel that fills the gaps. */
const CHANCE = { fillerForDot: 0.4, filler: 0.07, panel: 0.17 };

const MISFIT = -1;

/** A figure as it was before a mutation. */
interface Earlier {
  figure: Figure | null;
  readonly cells: Shape;
  worth: number;
}

/** Reshapes a layout's figures at random, a figure and its reflection at a time. */
export class Mutator {
  private readonly layout: Layout;
  private readonly style: Style;
  private readonly random: Random;
  private readonly fillers = motifsOf("fillers");
  private readonly largestWorthwhile: number;
  private readonly shape: Shape;
  private readonly image: Shape;
  private readonly earlier: readonly [Earlier, Earlier];

  constructor(layout: Layout, style: Style, random: Random) {
    const blank = () => new Int32Array(layout.size);
    const nothing = (): Earlier => ({ figure: null, cells: blank(), worth: 0 });
    this.layout = layout;
    this.style = style;
    this.random = random;
    this.largestWorthwhile = style.motifs.length > 0 ? layout.size : 2 * layout.size;
    this.shape = blank();
    this.image = blank();
    this.earlier = [nothing(), nothing()];
  }

  /** Gives a figure a new shape; false, with nothing changed, if the one drawn does not fit. */
  mutate(figure: Figure): boolean {
    const { shape, image } = this;
    const bonus = this.draw(figure);
    if (bonus === MISFIT || this.layout.allowsSwap(figure, shape)) return false;
    const twin = this.twinFor(figure);
    if (!this.fits(shape, figure, twin ?? figure)) return false;
    const area = areaOf(shape);
    if (area === 1 || (equals(shape, figure.cells) && (!twin || equals(image, twin.cells))))
      return false;

    const isPair = twin !== null && twin !== figure;
    if (isPair && this.layout.allowsSwap(twin, image)) return false;

    const worth = WORTH.figure + WORTH.cell * Math.min(area, this.largestWorthwhile) + bonus;
    this.earlier[1].figure = null;
    this.replace(0, figure, shape, worth);
    if (isPair) this.replace(1, twin, image, worth);
    return true;
  }

  undo(): void {
    for (const { figure, cells, worth } of this.earlier) {
      if (figure) this.reshape(figure, cells, worth);
    }
  }

  /** Draws a shape around a queen, and gives what it is worth apart from its size. */
  private draw(figure: Figure): number {
    const { random, style } = this;
    const roll = random.fraction();
    if (roll < (figure.worth === 0 ? CHANCE.fillerForDot : CHANCE.filler)) {
      return this.stamp(random.pick(this.fillers), figure) ? 0 : MISFIT;
    }
    if (roll > 1 - CHANCE.panel) {
      this.takeWindow(figure, null);
      return 0;
    }
    if (style.motifs.length > 0)
      return this.stamp(random.pick(style.motifs), figure) ? WORTH.theme : MISFIT;
    for (const band of style.bands) if (holds(band, figure)) this.takeWindow(figure, band);
    return WORTH.theme;
  }

  /** Lays a motif with one of its cells on the figure's queen, unless it would cover another. */
  private stamp({ rows, width, cells }: Motif, figure: Figure): boolean {
    const { size, columns } = this.layout;
    const anchor = cells[this.random.below(cells.length)];
    const top = figure.row - anchor.row;
    const left = figure.column - anchor.column;
    if ((top | left | (size - top - rows.length) | (size - left - width)) < 0) return false;
    let queens = 0;
    for (let row = 0; row < rows.length; row++)
      queens += ((rows[row] << left) >> columns[top + row]) & 1;
    if (queens > 1) return false;
    for (let row = 0; row < size; row++) this.shape[row] = 0;
    for (let row = 0; row < rows.length; row++) this.shape[top + row] = rows[row] << left;
    return true;
  }

  /** What can be seen of a band, or of the whole board, in a random window around a queen. */
  private takeWindow(figure: Figure, band: Shape | null): void {
    const { size, covered } = this.layout;
    const { random, image } = this;
    const reach = 1 + (size >> 1);
    const top = figure.row - random.below(reach);
    const bottom = figure.row + random.below(reach);
    const left = Math.max(figure.column - random.below(reach), 0);
    const right = Math.min(figure.column + random.below(reach), size - 1);
    for (let row = 0; row < size; row++) {
      const room = band ? band[row] : ~covered[row] | figure.cells[row];
      const isInside = row >= top && row <= bottom;
      image[row] = isInside ? room & ((2 << right) - (1 << left)) : 0;
    }
    flood(image, figure.row, figure.column, this.shape);
  }

  /** The figure that can take the reflection of the new shape, if there is one. */
  private twinFor(figure: Figure): Figure | null {
    const { shape, image } = this;
    if (!this.style.symmetry) return null;
    reflect(this.style.symmetry, shape, image);
    if (overlaps(shape, image)) return equals(shape, image) ? figure : null;
    for (const other of this.layout.figures) {
      if (!holds(image, other)) continue;
      return this.fits(image, figure, other) ? other : null;
    }
    return null;
  }

  /** Whether a shape keeps clear of all that stays when two figures are taken off. */
  private fits(shape: Shape, first: Figure, second: Figure): boolean {
    const { size, covered, backdrops } = this.layout;
    for (let row = 0; row < size; row++) {
      if (shape[row] & covered[row] & ~first.cells[row] & ~second.cells[row]) return false;
    }
    for (const backdrop of backdrops) if (holds(shape, backdrop)) return false;
    return true;
  }

  private replace(slot: 0 | 1, figure: Figure, shape: Shape, worth: number): void {
    const earlier = this.earlier[slot];
    earlier.figure = figure;
    earlier.worth = figure.worth;
    copy(figure.cells, earlier.cells);
    this.reshape(figure, shape, worth);
  }

  private reshape(figure: Figure, shape: Shape, worth: number): void {
    const { covered } = this.layout;
    const { cells } = figure;
    for (let row = 0; row < cells.length; row++) {
      covered[row] ^= cells[row] ^ shape[row];
      cells[row] = shape[row];
    }
    figure.worth = worth;
  }
}
