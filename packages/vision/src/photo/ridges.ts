import type { Point } from "../grid/mesh.ts";
import { lumaAt, type Pixels, shrunk } from "../pixels.ts";

/** One number for each pixel, in reading order. */
export interface Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;
}

/** How strongly each pixel lies on a thin line, in a copy of the picture that is turned upright. */
export interface Ridges {
  /** Of level lines, then of upright ones. */
  readonly planes: readonly [Plane, Plane];
  /** Where they cross, the strongest first. */
  readonly junctions: readonly Point[];
  toPicture(point: Point): Point;
}

/** A line is darker than the pixels this far to either side, over this far along it each way. */
const ACROSS = 3;
const ALONG = 6;
/** As a share of the paper's brightness. */
export const FAINTEST_RIDGE = 0.004;
const JUNCTION_RADIUS = 4;
const MOST_JUNCTIONS = 2500;

/** The mean of the pixels within `radius`, along rows or along columns. */
function boxed({ width, height, values }: Plane, radius: number, axis: number): Plane {
  const means = new Float32Array(values.length);
  const [lines, length] = axis === 0 ? [height, width] : [width, height];
  const [lineStride, stride] = axis === 0 ? [width, 1] : [1, width];
  for (let line = 0; line < lines; line++) {
    const start = line * lineStride;
    let total = radius * values[start];
    for (let at = 0; at < radius; at++) total += values[start + Math.min(at, length - 1) * stride];
    for (let at = 0; at < length; at++) {
      total += values[start + Math.min(at + radius, length - 1) * stride];
      means[start + at * stride] = total / (2 * radius + 1);
      total -= values[start + Math.max(at - radius, 0) * stride];
    }
  }
  return { width, height, values: means };
}

/** The angle, within 45° of upright, at which most edges run. */
function tiltOf(pixels: Pixels): number {
  const step = Math.max(1, Math.max(pixels.width, pixels.height) / 400);
  let [cosine, sine] = [0, 0];
  for (let y = 2 * step; y < pixels.height - 2 * step; y += 2.1 * step) {
    for (let x = 2 * step; x < pixels.width - 2 * step; x += 2.1 * step) {
      const dx = lumaAt(pixels, x + step, y) - lumaAt(pixels, x - step, y);
      const dy = lumaAt(pixels, x, y + step) - lumaAt(pixels, x, y - step);
      const weight = Math.min(30, Math.hypot(dx, dy));
      if (weight < 4) continue;
      // Taking the angle four times makes the edges of all four sides of a cell agree.
      const angle = 4 * Math.atan2(dy, dx);
      cosine += weight * Math.cos(angle);
      sine += weight * Math.sin(angle);
    }
  }
  return Math.atan2(sine, cosine) / 4;
}

function uprightCopy(picture: Pixels, longSide: number) {
  const scale = Math.max(picture.width, picture.height) / longSide;
  const factor = Math.max(1, Math.min(Math.round(scale), picture.width, picture.height));
  const small = shrunk(picture, factor);
  const tilt = tiltOf(small);
  const [cos, sin] = [Math.cos(tilt) * scale, Math.sin(tilt) * scale];
  const extent = (along: number, other: number) =>
    Math.ceil((along * Math.abs(cos) + other * Math.abs(sin)) / scale ** 2);
  const width = extent(picture.width, picture.height);
  const height = extent(picture.height, picture.width);
  const toPicture = ([x, y]: Point): Point => [
    picture.width / 2 + (x + 0.5 - width / 2) * cos - (y + 0.5 - height / 2) * sin,
    picture.height / 2 + (x + 0.5 - width / 2) * sin + (y + 0.5 - height / 2) * cos,
  ];
  const values = new Float32Array(width * height);
  for (let y = 0; y < height; y++) {
    const [left, top] = toPicture([0, y]);
    for (let x = 0; x < width; x++) {
      values[y * width + x] = lumaAt(small, (left + x * cos) / factor, (top + x * sin) / factor);
    }
  }
  return { plane: { width, height, values }, toPicture };
}

/** Taking the darker side leaves out the edge of a shadow, which is dark on one side only. */
function ridgePlane({ width, height, values }: Plane, axis: number): Plane {
  const reach = ACROSS * (axis === 0 ? width : 1);
  const ridge = new Float32Array(values.length);
  for (let at = reach; at < values.length - reach; at++) {
    const paper = Math.min(values[at - reach], values[at + reach]);
    ridge[at] = Math.max(-0.02, (paper - values[at]) / (paper + 20));
  }
  return boxed({ width, height, values: ridge }, ALONG, axis);
}

function junctionsOf([level, upright]: Ridges["planes"]): Point[] {
  const { width, height } = level;
  // Grain on a heavy line is no crossing.
  const strength = level.values.map((value, at) => {
    const other = upright.values[at];
    const least = Math.max(FAINTEST_RIDGE, 0.1 * value, 0.1 * other);
    return value > least && other > least ? value * other : 0;
  });
  const isPeak = (at: number) => {
    for (let dy = -JUNCTION_RADIUS; dy <= JUNCTION_RADIUS; dy++) {
      for (let dx = -JUNCTION_RADIUS; dx <= JUNCTION_RADIUS; dx++) {
        const other = at + dy * width + dx;
        if (strength[other] > strength[at] || (strength[other] === strength[at] && other < at))
          return false;
      }
    }
    return true;
  };
  const peaks: number[] = [];
  for (let at = width; at < width * (height - 1); at++) {
    const own = strength[at];
    const isAboveNeighbours = own >= strength[at - 1] && own >= strength[at + 1];
    if (own > 0 && isAboveNeighbours && isPeak(at)) peaks.push(at);
  }
  return peaks
    .sort((a, b) => strength[b] - strength[a])
    .slice(0, MOST_JUNCTIONS)
    .map((at) => [at % width, Math.floor(at / width)]);
}

/** The thin lines of a picture that is scaled to `longSide` pixels. `isDark` looks for pale ones. */
export function findRidges(picture: Pixels, longSide: number, isDark: boolean): Ridges {
  const { plane, toPicture } = uprightCopy(picture, longSide);
  const paper = isDark ? { ...plane, values: plane.values.map((value) => 255 - value) } : plane;
  const smooth = boxed(boxed(paper, 1, 0), 1, 1);
  const planes = [ridgePlane(smooth, 0), ridgePlane(smooth, 1)] as const;
  return { planes, junctions: junctionsOf(planes), toPicture };
}

/** The ridge at a few places between two points, weakest first. It is 0 outside the picture. */
export function ridgeBetween({ planes }: Ridges, from: Point, to: Point): number[] {
  const axis = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? 0 : 1;
  const { width, height, values } = planes[axis];
  const aside = axis === 0 ? width : 1;
  const ridges = [0.2, 0.35, 0.5, 0.65, 0.8].map((part) => {
    const x = Math.round(from[0] + part * (to[0] - from[0]));
    const y = Math.round(from[1] + part * (to[1] - from[1]));
    if (x < 1 || y < 1 || x > width - 2 || y > height - 2) return 0;
    const at = y * width + x;
    return Math.max(values[at - aside], values[at], values[at + aside]);
  });
  return ridges.sort((a, b) => a - b);
}
