import { HEADS, LAYERS } from "./weights.ts";

/** Pixels along each side of the patch that the network takes. */
export const PATCH = 28;

type Head = keyof typeof HEADS;

/** For each head, the probability of each of its classes. */
export type Glyph = { readonly [H in Head]: Readonly<Record<(typeof HEADS)[H][number], number>> };

interface Layer {
  readonly kernel: number;
  readonly stride: number;
  readonly biases: readonly number[];
  /** By row, column, channel in and channel out. */
  readonly weights: Float32Array;
}

declare function atob(text: string): string;

let layers: Layer[] | undefined;

function decoded({ kernel, stride, scales, biases, weights }: (typeof LAYERS)[number]): Layer {
  const bytes = atob(weights);
  const values = new Float32Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) {
    values[at] = ((bytes.charCodeAt(at) << 24) >> 24) * scales[at % scales.length];
  }
  return { kernel, stride, biases, weights: values };
}

/** Every layer but the first takes only the positive part of its input (ReLU), and skips the rest. */
function convolve(input: Float32Array, side: number, layer: Layer, isFirst: boolean) {
  const { kernel, stride, biases, weights } = layer;
  const channels = input.length / (side * side);
  const outputs = biases.length;
  const outSide = Math.floor((side - kernel) / stride) + 1;
  const output = new Float32Array(outSide * outSide * outputs);
  const values = new Float32Array(kernel * kernel * channels + 3);
  const rows = new Int32Array(values.length);
  for (let place = 0; place < outSide * outSide; place++) {
    const corner = stride * (Math.floor(place / outSide) * side + (place % outSide));
    let count = 0;
    for (let y = 0, row = 0; y < kernel; y++) {
      const start = (corner + y * side) * channels;
      for (let at = start; at < start + kernel * channels; at++, row += outputs) {
        values[count] = input[at];
        rows[count] = row;
        if (isFirst || input[at] > 0) count++;
      }
    }
    values.fill(0, count, count + 3);
    const first = place * outputs;
    output.set(biases, first);
    // Four inputs at a time save three quarters of the loads and stores of the sums.
    for (let at = 0; at < count; at += 4) {
      const [a, b, c, d] = [values[at], values[at + 1], values[at + 2], values[at + 3]];
      const [i, j, k, l] = [rows[at], rows[at + 1], rows[at + 2], rows[at + 3]];
      for (let out = 0; out < outputs; out++) {
        output[first + out] +=
          a * weights[i + out] + b * weights[j + out] + c * weights[k + out] + d * weights[l + out];
      }
    }
  }
  return { output, outSide };
}

function scoresOf(patch: Float32Array): Float32Array {
  layers ??= LAYERS.map(decoded);
  let [values, side] = [patch, PATCH];
  for (const [index, layer] of layers.entries()) {
    ({ output: values, outSide: side } = convolve(values, side, layer, index === 0));
  }
  return values;
}

function glyphOf(oddsOf: (names: readonly string[]) => number[]): Glyph {
  const heads = Object.entries(HEADS).map(([head, names]) => {
    const odds = oddsOf(names);
    const total = odds.reduce((a, b) => a + b);
    return [head, Object.fromEntries(names.map((name, index) => [name, odds[index] / total]))];
  });
  return Object.fromEntries(heads);
}

/** The first class of each head is its empty one. */
export const BLANK = glyphOf((names) => names.map((_, index) => (index === 0 ? 1 : 0)));

/** What some patches of the same thing show. Their scores are averaged, which steadies them. */
export function classify(patches: readonly Float32Array[]): Glyph {
  const scores = patches.map(scoresOf);
  let next = 0;
  return glyphOf((names) =>
    names.map(() => {
      const at = next++;
      return Math.exp(scores.reduce((total, each) => total + each[at], 0) / scores.length);
    }),
  );
}
