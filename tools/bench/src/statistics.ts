export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** By nearest rank; `share` runs from 0 to 1. */
export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.max(Math.ceil(share * sorted.length) - 1, 0)];
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Ties share the mean of their ranks. */
function ranks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

export function spearman(first: readonly number[], second: readonly number[]): number {
  const middle = (first.length - 1) / 2;
  const [xs, ys] = [first, second].map((values) => ranks(values).map((rank) => rank - middle));
  const product = (as: number[], bs: number[]) => mean(as.map((a, i) => a * bs[i]));
  return product(xs, ys) / Math.sqrt(product(xs, xs) * product(ys, ys));
}
