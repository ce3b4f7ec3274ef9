export function range(count: number): number[] {
  return [...new Array(Math.max(0, count)).keys()];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** 0 when there are no values. */
export function median(values: readonly number[]): number {
  return new Float32Array(values).sort()[values.length >> 1] ?? 0;
}

/** The share of the items that pass; 0 when there are none. */
export function shareOf<T>(items: readonly T[], passes: (item: T) => boolean): number {
  return items.filter(passes).length / Math.max(1, items.length);
}

/** `count` values from `first` to `last`, evenly spaced. */
export function spread(first: number, last: number, count: number): number[] {
  return range(count).map((index) => first + ((last - first) * index) / Math.max(1, count - 1));
}
