import { median, range, spread } from "../numbers.ts";
import { type EdgeMap, type Pair, profile, type Span } from "./edges.ts";
import type { Window } from "./windows.ts";

/** Evenly spaced lines: line `k` is at `origin + k * pitch`. */
export interface Ruler {
  readonly origin: number;
  readonly pitch: number;
}

export type Lattice = Pair<Ruler>;

export function placeOf({ origin, pitch }: Ruler, line: number): number {
  return origin + line * pitch;
}

const SMALLEST_PITCH = 8;
const MOST_CYCLES = 60;
const PITCHES_TRIED = 3;
/** How far from square a cell may be. */
const STRETCH = 0.06;

interface Wave extends Ruler {
  readonly power: number;
}

type Spectrum = (pitch: number) => Wave;

/** One term of Fourier's transform by Goertzel's recurrence, of values given last first. */
function goertzel(backwards: Float64Array, turn: number): [real: number, imaginary: number] {
  const factor = 2 * Math.cos(turn);
  let latest = 0;
  let earlier = 0;
  for (let at = 0; at < backwards.length; at++) {
    const next = backwards[at] + factor * latest - earlier;
    earlier = latest;
    latest = next;
  }
  return [latest - earlier * Math.cos(turn), earlier * Math.sin(turn)];
}

/** The period of a profile shows in its spectrum, though lines be broken or missing. */
function spectrumOf(totals: Float64Array, [start, end]: Span): Spectrum {
  const part = totals.subarray(start, end);
  const mean = part.reduce((total, value) => total + value, 0) / part.length;
  const backwards = part.map((value) => value - mean).reverse();
  return (pitch) => {
    const turn = (2 * Math.PI) / pitch;
    const [real, imaginary] = goertzel(backwards, turn);
    const origin = start + 0.5 + Math.atan2(imaginary, real) / turn;
    return { origin, pitch, power: Math.hypot(real, imaginary) };
  };
}

function isHarmonic(pitch: number, fundamental: number): boolean {
  const ratio = fundamental / pitch;
  return ratio > 1.5 && Math.abs(ratio / Math.round(ratio) - 1) < 0.04;
}

/** Pitches that are strong both ways. Harmonics are nearly as strong, so long ones are favoured. */
function likelyPitches([across, down]: Pair<Spectrum>, window: Window): number[] {
  const sides = window.map(([start, end]) => end - start);
  const longer = Math.max(...sides);
  const cycles = Math.min(MOST_CYCLES, longer / SMALLEST_PITCH);
  const waves = spread(3, cycles, Math.ceil(cycles * 5))
    .map((count) => longer / count)
    .filter((pitch) => pitch * 3 < Math.min(...sides))
    .map((pitch) => ({ pitch, power: across(pitch).power * down(pitch).power * Math.sqrt(pitch) }));
  const peaks = waves
    .filter(({ power }, at) => power > waves[at - 1]?.power && power >= (waves[at + 1]?.power ?? 0))
    .sort((a, b) => b.power - a.power)
    .map(({ pitch }) => pitch);
  return peaks.slice(0, PITCHES_TRIED).filter((pitch) => !isHarmonic(pitch, peaks[0]));
}

function strongestNear(spectrum: Spectrum, pitch: number): Wave {
  return spread(pitch * (1 - STRETCH), pitch * (1 + STRETCH), 49)
    .map(spectrum)
    .reduce((best, wave) => (wave.power > best.power ? wave : best));
}

export function latticesIn(edges: Pair<EdgeMap>, window: Window): Lattice[] {
  const [xs, ys] = window;
  const across = spectrumOf(profile(edges[0], xs, ys), xs);
  const down = spectrumOf(profile(edges[1], ys, xs), ys);
  return likelyPitches([across, down], window).map((pitch) => [
    strongestNear(across, pitch),
    strongestNear(down, pitch),
  ]);
}

/** The middle of the edges about a line, if there are any. */
function centreNear(totals: Float64Array, ruler: Ruler, line: number, reach: number) {
  let [weight, moment] = [0, 0];
  const end = placeOf(ruler, line + reach);
  for (let place = Math.round(placeOf(ruler, line - reach)); place + 0.5 < end; place++) {
    weight += totals[place] ** 2;
    moment += totals[place] ** 2 * (place + 0.5);
  }
  return weight > 0 ? moment / weight : undefined;
}

function refit(totals: Float64Array, ruler: Ruler, size: number, reach: number): Ruler {
  const lines = range(size - 1).flatMap((index) => {
    const place = centreNear(totals, ruler, index + 1, reach);
    return place === undefined ? [] : [{ line: index + 1, place }];
  });
  if (lines.length < 3) return ruler;
  const slopes = lines.flatMap((a, index) =>
    lines.slice(0, index).map((b) => (a.place - b.place) / (a.line - b.line)),
  );
  const pitch = median(slopes);
  return { pitch, origin: median(lines.map(({ line, place }) => place - line * pitch)) };
}

/** Fits a board's lattice to its inner lines alone, free of its frame and of what is round it. */
export function refined(edges: Pair<EdgeMap>, lattice: Lattice, size: number): Lattice {
  const spans = lattice.map((ruler): Span => [ruler.origin, placeOf(ruler, size)]);
  const fit = (axis: number) => {
    const totals = profile(edges[axis], spans[axis], spans[1 - axis]);
    // On large cells, closer looks leave out the edges of badges and paths.
    const reaches = [0.22, 0.22, ...(lattice[axis].pitch > 30 ? [0.13, 0.13] : [])];
    return reaches.reduce((ruler, reach) => refit(totals, ruler, size, reach), lattice[axis]);
  };
  return [fit(0), fit(1)];
}
