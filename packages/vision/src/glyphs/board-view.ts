import type { Shape, SharedSide } from "@gridwright/core";
import { distance } from "../colour.ts";
import { gap, type Mesh, type Point, pitchOf } from "../grid/mesh.ts";
import { sidesOf } from "../grid/sides.ts";
import { range, shareOf } from "../numbers.ts";
import { colourAt, lumaAt, type Pixels } from "../pixels.ts";
import { type CellInk, inkInCell, type Sampler } from "./ink.ts";
import { BLANK, classify, type Glyph, PATCH } from "./network.ts";

/** The width of a patch, in cells, for a side and for the number on a badge. */
const SIDE_ZOOM = 0.62;
const SMALL_SIGN_ZOOM = 0.48;
const BADGE_ZOOMS = [0.7, 0.8];
/** A glyph that is less sure than this gets more looks: a shift each way in cells, and a zoom. */
const SURE = 0.98;
const MORE_LOOKS = [
  [-0.05, -0.05, 0.92],
  [0.05, -0.05, 1.05],
  [-0.05, 0.05, 1.05],
  [0.05, 0.05, 0.92],
];
/** A patch is scaled to unit contrast, but by no more than this share of the board's ink allows. */
const CONTRAST_FLOOR = 0.4;
const LEAST_CONTRAST = 3;
/** A cell is empty if its middle varies by less than this share of that floor. */
const FLAT = 0.6;
const RIM = 6;
/** In cells. */
const SMALL_SYMBOL = 0.3;
const CLOSE_ZOOM = 0.6;
const MOST_UNCLEAR = 0.35;

/** What the network makes of one cell, and its ink as measured. */
export interface CellView extends Glyph {
  readonly ink: CellInk;
}

export const isFilled = ({ symbol }: Glyph) => symbol.blank < 0.5;

const surenessOf = (odds: Readonly<Record<string, number>>) => Math.max(...Object.values(odds));

function contrastOf(patch: Float32Array): number {
  return Math.sqrt(patch.reduce((total, value) => total + value * value, 0) / patch.length);
}

/** The most that a patch differs from its ground, leaving out the rim where the lines are. */
function reliefOf(patch: Float32Array): number {
  const ground = patch.toSorted()[patch.length >> 1];
  const reliefs = range(PATCH - 2 * RIM).map((row) => {
    const middle = patch.subarray((row + RIM) * PATCH + RIM, (row + RIM + 1) * PATCH - RIM);
    return Math.max(Math.max(...middle) - ground, ground - Math.min(...middle));
  });
  return Math.max(...reliefs);
}

/** A board whose symbols are as small as pencil marks, but centred, is looked at from closer by. */
function zoomFor(inks: readonly CellInk[]): number {
  const boldest = Math.max(...inks.map(({ contrast }) => contrast));
  const marked = inks.filter(({ contrast }) => contrast > boldest / 3);
  return shareOf(marked, ({ height }) => height > 0 && height < SMALL_SYMBOL) > 0.8
    ? CLOSE_ZOOM
    : 1;
}

/** Whether a board is exactly upright and evenly lit, as it is in a screenshot that was compressed. */
function isDrawn(mesh: Mesh, inks: readonly CellInk[]): boolean {
  const { rows, columns, at } = mesh;
  const [first, last] = [at(0, 0), at(columns, rows)];
  const skew = gap(at(columns, 0), [last[0], first[1]]) + gap(at(0, rows), [first[0], last[1]]);
  const isEven = (side: SharedSide) => distance(inks[side[0]].ground, inks[side[1]].ground) < 1.5;
  return skew < 0.15 * pitchOf(mesh) && shareOf(sidesOf(mesh), isEven) > 0.3;
}

/** A board in a picture, whose cells and sides are read by the glyph network as they are wanted. */
export class BoardView implements Shape {
  readonly rows: number;
  readonly columns: number;
  /** Every cell, in reading order. */
  readonly cells: readonly CellView[];
  /** Only a screenshot's colours and sizes are true enough to show entries and pencil marks. */
  readonly isScreenshot: boolean;
  /** Where many cells are unclear, this is no board, and more looks would be wasted. */
  readonly isLegible: boolean;
  private readonly pixels: Pixels;
  private readonly mesh: Mesh;
  private readonly pitch: number;
  private readonly zoom: number;
  private readonly floor: number;

  constructor(pixels: Pixels, mesh: Mesh, isFlat: boolean) {
    this.pixels = pixels;
    this.mesh = mesh;
    this.rows = mesh.rows;
    this.columns = mesh.columns;
    this.pitch = pitchOf(mesh);
    const centres = range(this.rows * this.columns).map((cell) => this.centreOf(cell));
    const inks = centres.map((centre) => inkInCell(this.samplerAt(centre), this.pitch));
    this.isScreenshot = isFlat || isDrawn(mesh, inks);
    this.zoom = zoomFor(inks);
    const patches = centres.map((centre) => this.patchAt(centre, this.zoom));
    const contrasts = patches.map(contrastOf).sort((a, b) => a - b);
    const inked = contrasts[Math.floor(contrasts.length * 0.85)];
    this.floor = Math.max(LEAST_CONTRAST, CONTRAST_FLOOR * inked);
    const glances = patches.map((patch) => this.glance(patch));
    this.isLegible = shareOf(glances, ({ symbol }) => surenessOf(symbol) < 0.8) <= MOST_UNCLEAR;
    this.cells = glances.map((glyph, cell) => ({
      ...(this.isLegible ? this.closerLook(centres[cell], patches[cell], glyph) : glyph),
      ink: inks[cell],
    }));
  }

  /** What stands about a point, which may lie outside the board. */
  lookAt(point: Point): CellView {
    const glyph = this.glance(this.patchAt(point, this.zoom));
    return { ...glyph, ink: inkInCell(this.samplerAt(point), this.pitch) };
  }

  /** What is drawn between two neighbours. */
  sideBetween(side: SharedSide): Glyph["side"] {
    const [middle, isLevel] = this.middleOf(side);
    const patch = this.patchAt(middle, SIDE_ZOOM, isLevel);
    const odds = this.classify([patch]).side;
    if (surenessOf(odds) > SURE) return odds;
    return this.classify([patch, this.patchAt(middle, SMALL_SIGN_ZOOM, isLevel)]).side;
  }

  /** Its `x` runs across the side, and its `y` along it. */
  samplerOn(side: SharedSide): Sampler {
    return this.samplerAt(...this.middleOf(side));
  }

  /** Most cells of most boards are plainly empty, and need not trouble the network. */
  private glance(patch: Float32Array): Glyph {
    return reliefOf(patch) > FLAT * this.floor ? this.classify([patch]) : BLANK;
  }

  private closerLook([x, y]: Point, patch: Float32Array, glyph: Glyph): Glyph {
    const hasBadge = glyph.badge.none < 0.5;
    if (!hasBadge && surenessOf(glyph.symbol) > SURE) return glyph;
    const around = MORE_LOOKS.map(([dx, dy, zoom]) =>
      this.patchAt([x + dx * this.zoom, y + dy * this.zoom], zoom * this.zoom),
    );
    const whole = this.classify([patch, ...around]);
    if (!hasBadge) return whole;
    // A badge's shape shows best from afar, and its number from close by.
    const close = this.classify([patch, ...BADGE_ZOOMS.map((zoom) => this.patchAt([x, y], zoom))]);
    return { ...close, badge: whole.badge };
  }

  private centreOf(cell: number): Point {
    return [(cell % this.columns) + 0.5, Math.floor(cell / this.columns) + 0.5];
  }

  private middleOf([first, second]: SharedSide): [middle: Point, isLevel: boolean] {
    const [[x, y], isLevel] = [this.centreOf(first), second !== first + 1];
    return [isLevel ? [x, y + 0.5] : [x + 0.5, y], isLevel];
  }

  /** A point's pixel, and a step of one cell along each axis, over which the mesh is straight enough. */
  private axesAt([x, y]: Point, isTransposed: boolean): Point[] {
    const { at } = this.mesh;
    const stepOf = (from: Point, to: Point): Point => [to[0] - from[0], to[1] - from[1]];
    const steps = [stepOf(at(x - 0.5, y), at(x + 0.5, y)), stepOf(at(x, y - 0.5), at(x, y + 0.5))];
    return [at(x, y), ...(isTransposed ? steps.reverse() : steps)];
  }

  private samplerAt(point: Point, isTransposed = false): Sampler {
    const [[x, y], [ax, ay], [bx, by]] = this.axesAt(point, isTransposed);
    return (u, v) => colourAt(this.pixels, x + u * ax + v * bx, y + u * ay + v * by);
  }

  private classify(patches: readonly Float32Array[]): Glyph {
    return classify(
      patches.map((patch) => {
        const scale = Math.max(contrastOf(patch), this.floor);
        return patch.map((value) => value / scale);
      }),
    );
  }

  /** Brightness about its mean, over a square `zoom` cells wide. `isTransposed` swaps its axes. */
  private patchAt(point: Point, zoom: number, isTransposed = false): Float32Array {
    const taps = Math.min(3, Math.max(1, Math.round((zoom * this.pitch) / PATCH)));
    const count = PATCH * taps;
    const [[x, y], [ax, ay], [bx, by]] = this.axesAt(point, isTransposed);
    const patch = new Float32Array(PATCH * PATCH);
    let total = 0;
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < count; column++) {
        const u = zoom * ((column + 0.5) / count - 0.5);
        const v = zoom * ((row + 0.5) / count - 0.5);
        const luma = lumaAt(this.pixels, x + u * ax + v * bx, y + u * ay + v * by);
        patch[Math.floor(row / taps) * PATCH + Math.floor(column / taps)] += luma;
        total += luma;
      }
    }
    return patch.map((value) => (value - total / patch.length) / taps ** 2);
  }
}
