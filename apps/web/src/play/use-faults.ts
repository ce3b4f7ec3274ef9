import type { Violation } from "@gridwright/core";
import { useEffect, useMemo, useState } from "preact/hooks";

/** Long enough to tap through the wrong symbol on the way to the right one. */
const DELAY_MS = 550;

/** One list for every board without a fault, so that such a board is not drawn again. */
const NONE: readonly Violation[] = [];

/** The broken rules to mark: each shows after a short delay, and goes as soon as it is mended. */
export function useFaults(violations: readonly Violation[], wanted: boolean): readonly Violation[] {
  const broken = wanted && violations.length > 0 ? violations : NONE;
  const [settled, setSettled] = useState(broken);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(broken), DELAY_MS);
    return () => clearTimeout(timer);
  }, [broken]);
  return useMemo(() => {
    const faults = broken.filter(({ text }) => settled.some((known) => known.text === text));
    return faults.length > 0 ? faults : NONE;
  }, [broken, settled]);
}
