import type { Cell } from "@gridwright/core";
import type { Side } from "../board/sides.ts";
import { type Colour, distance, medianColour } from "../colour.ts";
import { type Mesh, type Point, pitchOf } from "../grid/mesh.ts";
import { median, range, spread } from "../numbers.ts";
import { colourAt, lumaAt, type Pixels } from "../pixels.ts";
import { classify, type Glyph, PATCH } from "./network.ts";

/** The width of a patch, in cells, for a side and for the number on a badge. */
const SIDE_ZOOM = 0.62;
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
const SMALL_SYMBOL = 0.27;
const CLOSE_ZOOM = 0.6;
const MOST_UNCLEAR = 0.25;

export function likeliest<Name extends string>(odds: Readonly<Record<Name, number>>): Name {
  return (Object.keys(odds) as Name[]).reduce((a, b) => (odds[b] > odds[a] ? b : a));
}

function contrastOf(patch: Float32Array): number {
  return Math.sqrt(patch.reduce((total, value) => total + value * value, 0) / patch.length);
}

/** For each row, the most that it differs from the ground, leaving out the rim where the lines are. */
function inkByRow(patch: Float32Array): number[] {
  const ground = patch.toSorted()[patch.length >> 1];
  return range(PATCH - 2 * RIM).map((row) => {
    const middle = patch.subarray((row + RIM) * PATCH + RIM, (row + RIM + 1) * PATCH - RIM);
    return Math.max(Math.max(...middle) - ground, ground - Math.min(...middle));
  });
}

/** A board whose symbols are as small as pencil marks is looked at from closer by. */
function zoomFor(patches: readonly Float32Array[]): number {
  const inks = patches.map(inkByRow);
  const boldest = Math.max(...inks.flat());
  const heights = inks
    .map((rows) => rows.filter((each) => each > boldest / 4).length)
    .filter(Boolean);
  return heights.length > 0 && median(heights) < SMALL_SYMBOL * PATCH ? CLOSE_ZOOM : 1;
}

function isUnclear({ symbol }: Glyph): boolean {
  return symbol[likeliest(symbol)] < 0.8;
}

let blank: Glyph | undefined;

/** A board in a picture, whose cells and sides are read by the glyph network as they are wanted. */
export class BoardView {
  readonly size: number;
  /** Every cell, in reading order. */
  readonly cells: readonly Glyph[];
  private readonly pixels: Pixels;
  private readonly mesh: Mesh;
  private readonly pitch: number;
  private readonly zoom: number;
  private readonly floor: number;

  constructor(pixels: Pixels, mesh: Mesh) {
    this.pixels = pixels;
    this.mesh = mesh;
    this.size = mesh.size;
    this.pitch = pitchOf(mesh);
    const centres = range(this.size ** 2).map((cell) => this.centreOf(cell));
    const whole = centres.map((centre) => this.patchAt(centre, 1));
    this.zoom = zoomFor(whole);
    const patches =
      this.zoom === 1 ? whole : centres.map((centre) => this.patchAt(centre, this.zoom));
    const contrasts = patches.map(contrastOf).sort((a, b) => a - b);
    const inked = contrasts[Math.floor(contrasts.length * 0.85)];
    this.floor = Math.max(LEAST_CONTRAST, CONTRAST_FLOOR * inked);
    const glances = patches.map((patch) => this.glance(patch));
    // Where most cells are unclear, this is no board, and more looks would be wasted.
    const isBoard = glances.filter(isUnclear).length <= MOST_UNCLEAR * glances.length;
    this.cells = glances.map((glyph, cell) =>
      isBoard ? this.closerLook(centres[cell], patches[cell], glyph) : glyph,
    );
  }

  /** What stands about a point, which may lie outside the board. */
  glyphAt(point: Point): Glyph {
    return this.glance(this.patchAt(point, this.zoom));
  }

  /** Most cells of most boards are plainly empty, and need not trouble the network. */
  private glance(patch: Float32Array): Glyph {
    if (Math.max(...inkByRow(patch)) > FLAT * this.floor) return this.classify([patch]);
    blank ??= classify([new Float32Array(PATCH * PATCH)]);
    return blank;
  }

  private closerLook([x, y]: Point, patch: Float32Array, glyph: Glyph): Glyph {
    const hasBadge = glyph.badge.none < 0.5;
    if (!hasBadge && glyph.symbol[likeliest(glyph.symbol)] > SURE) return glyph;
    const around = MORE_LOOKS.map(([dx, dy, zoom]) =>
      this.patchAt([x + dx * this.zoom, y + dy * this.zoom], zoom * this.zoom),
    );
    const whole = this.classify([patch, ...around]);
    if (!hasBadge) return whole;
    // A badge's shape shows best from afar, and its number from close by.
    const close = this.classify([patch, ...BADGE_ZOOMS.map((zoom) => this.patchAt([x, y], zoom))]);
    return { ...close, badge: whole.badge };
  }

  /** What is drawn between two neighbours. */
  sideBetween([first, second]: Side): Glyph["side"] {
    const [[x, y], isLevel] = [this.centreOf(first), second !== first + 1];
    const middle: Point = isLevel ? [x, y + 0.5] : [x + 0.5, y];
    return this.classify([this.patchAt(middle, SIDE_ZOOM, isLevel)]).side;
  }

  /** The colour behind a cell's symbol, and that of the symbol. */
  coloursOf(cell: Cell): { ground: Colour; ink: Colour } {
    const [x, y] = this.centreOf(cell);
    const at = (dx: number, dy: number) => colourAt(this.pixels, ...this.mesh.at(x + dx, y + dy));
    const ground = medianColour([-0.38, 0.38].flatMap((dx) => [at(dx, -0.38), at(dx, 0.38)]));
    const steps = spread(-0.28, 0.28, 20);
    const colours = steps.flatMap((dx) => steps.map((dy) => at(dx, dy)));
    colours.sort((a, b) => distance(b, ground) - distance(a, ground));
    return { ground, ink: medianColour(colours.slice(0, 12)) };
  }

  private centreOf(cell: Cell): Point {
    return [(cell % this.size) + 0.5, Math.floor(cell / this.size) + 0.5];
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
  private patchAt([x, y]: Point, zoom: number, isTransposed = false): Float32Array {
    const { pixels, mesh } = this;
    const taps = Math.min(3, Math.max(1, Math.round((zoom * this.pitch) / PATCH)));
    const count = PATCH * taps;
    // Over one cell, the mesh is as good as straight.
    const stepOf = (from: Point, to: Point) => [0, 1].map((at) => (to[at] - from[at]) / count);
    const across = stepOf(mesh.at(x - zoom / 2, y), mesh.at(x + zoom / 2, y));
    const down = stepOf(mesh.at(x, y - zoom / 2), mesh.at(x, y + zoom / 2));
    const [[ax, ay], [bx, by]] = isTransposed ? [down, across] : [across, down];
    const [centreX, centreY] = mesh.at(x, y);
    const patch = new Float32Array(PATCH * PATCH);
    let total = 0;
    for (let row = 0; row < count; row++) {
      for (let column = 0; column < count; column++) {
        const u = column + 0.5 - count / 2;
        const v = row + 0.5 - count / 2;
        const luma = lumaAt(pixels, centreX + u * ax + v * bx, centreY + u * ay + v * by);
        patch[Math.floor(row / taps) * PATCH + Math.floor(column / taps)] += luma;
        total += luma;
      }
    }
    return patch.map((value) => (value - total / patch.length) / taps ** 2);
  }
}
