// Over a long batch, V8 lets garbage grow to several times the live data, in every thread.

/** For a worker. Any less, and collecting takes time that shows. */
export const YOUNG_HEAP_MB = 12;

/** Call it once any workers are up: a changed flag makes a new thread compile Node's own code. */
export async function keepHeapSmall(): Promise<void> {
  const { setFlagsFromString } = await import("node:v8");
  setFlagsFromString("--heap-growing-percent=20");
  setFlagsFromString("--semi-space-growth-factor=1");
}
