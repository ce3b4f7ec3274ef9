import type { Pixels } from "../pixels.ts";

/**
 * The straight edges that run one way. Upright edges are found across x and run along y; level
 * ones the other way about, so that the same code serves both.
 */
export interface EdgeMap {
  /** For each pixel, in reading order; 0 where there is no straight edge. */
  readonly strength: Uint8Array;
  readonly breadth: number;
  readonly length: number;
  readonly acrossStride: number;
  readonly alongStride: number;
}

export type Pair<T> = readonly [x: T, y: T];

/** From the first pixel to just past the last. */
export type Span = readonly [start: number, end: number];

const FAINTEST = 9;
/** A black frame should not outweigh the grey lines within it. */
const STRONGEST = 90;
/** Shorter runs are lettering, crosses or noise. */
const SHORTEST_RUN = 6;
const FAINT_SPAN = 8;
const FAINT_GAIN = 0.4;
/** How far apart the channels of a path's colour are, at least. */
const VIVID = 80;

/** `faint` also finds pale and dashed lines, and `covered` follows lines under a coloured path. */
export type Lines = "plain" | "faint" | "covered";

function isVivid(data: Pixels["data"], pixel: number): boolean {
  const [red, green, blue] = [data[4 * pixel], data[4 * pixel + 1], data[4 * pixel + 2]];
  return Math.max(red, green, blue) - Math.min(red, green, blue) > VIVID;
}

/** The change in the channel that changes most, with its sign. */
function change(data: Pixels["data"], from: number, to: number): number {
  const red = data[to] - data[from];
  const green = data[to + 1] - data[from + 1];
  const blue = data[to + 2] - data[from + 2];
  const greater = Math.abs(red) > Math.abs(green) ? red : green;
  return Math.abs(blue) > Math.abs(greater) ? blue : greater;
}

function traceLine({ data }: Pixels, map: EdgeMap, across: number, lines: Lines): void {
  const faint = lines === "faint";
  const span = faint ? FAINT_SPAN : 1;
  const recent = new Int16Array(span);
  let total = 0;
  const { strength, length, acrossStride, alongStride } = map;
  let run = 0;
  let runSign = 0;
  for (let along = 0; along <= length; along++) {
    const at = across * acrossStride + along * alongStride;
    const ahead = along + (span >> 1) < length ? at + (span >> 1) * alongStride : at;
    total -= recent[along % span];
    recent[along % span] =
      along < length ? change(data, (ahead - acrossStride) * 4, (ahead + acrossStride) * 4) : 0;
    total += recent[along % span];
    let step = along < length ? (faint ? FAINT_GAIN * total : total) : 0;
    if (lines === "covered" && along < length) {
      const ahead = at + 2 * alongStride;
      const isNear = (by: number) => isVivid(data, at + by) || isVivid(data, ahead + by);
      if (isNear(2 * acrossStride) || isNear(-2 * acrossStride))
        step = run > 2 ? runSign * strength[at - alongStride] : 0;
    }
    const sign = Math.abs(step) < FAINTEST ? 0 : Math.sign(step);
    if (sign !== runSign) {
      if (run < SHORTEST_RUN) for (; run > 0; run--) strength[at - run * alongStride] = 0;
      run = 0;
      runSign = sign;
    }
    if (sign === 0) continue;
    strength[at] = Math.min(STRONGEST, Math.abs(step));
    run++;
  }
}

export function straightEdges(pixels: Pixels, lines: Lines): Pair<EdgeMap> {
  const { width, height } = pixels;
  const trace = (breadth: number, length: number, acrossStride: number, alongStride: number) => {
    const strength = new Uint8Array(width * height);
    const map = { strength, breadth, length, acrossStride, alongStride };
    for (let across = 1; across < breadth - 1; across++) traceLine(pixels, map, across, lines);
    return map;
  };
  return [trace(width, height, 1, width), trace(height, width, width, 1)];
}

function clipped([start, end]: Span, limit: number): Span {
  return [Math.max(0, Math.round(start)), Math.min(limit, Math.round(end))];
}

/** The total strength at each place across the whole picture, counting only a window of it. */
export function profile(map: EdgeMap, acrossSpan: Span, alongSpan: Span): Float64Array {
  const { strength, acrossStride, alongStride } = map;
  const [first, last] = clipped(acrossSpan, map.breadth);
  const [start, end] = clipped(alongSpan, map.length);
  const totals = new Float64Array(map.breadth);
  for (let across = first; across < last; across++) {
    let total = 0;
    // No run is short enough to slip between every third pixel.
    for (let along = start; along < end; along += 3) {
      total += strength[across * acrossStride + along * alongStride];
    }
    totals[across] = total;
  }
  return totals;
}

/** Whether one straight edge, somewhere in `acrossSpan`, runs most of the way along. */
export function hasEdge(map: EdgeMap, acrossSpan: Span, alongSpan: Span): boolean {
  const { strength, acrossStride, alongStride } = map;
  const [first, last] = clipped(acrossSpan, map.breadth);
  const [start, end] = clipped(alongSpan, map.length);
  for (let across = first; across < last; across++) {
    let spare = Math.floor((end - start) / 4);
    for (let along = start; along < end && spare >= 0; along++) {
      if (strength[across * acrossStride + along * alongStride] === 0) spare--;
    }
    if (spare >= 0 && end > start) return true;
  }
  return false;
}
