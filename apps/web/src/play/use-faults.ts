import type { Violation } from "@gridwright/core";
import { useEffect, useMemo, useState } from "preact/hooks";

/** Long enough to tap through the wrong symbol on the way to the right one. */
const GRACE_MS = 550;

/** The broken rules to mark: each shows after a moment's grace, and goes as soon as it is mended. */
export function useFaults(violations: readonly Violation[], wanted: boolean): readonly Violation[] {
  const [settled, setSettled] = useState(violations);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(violations), GRACE_MS);
    return () => clearTimeout(timer);
  }, [violations]);
  return useMemo(
    () => violations.filter(({ text }) => wanted && settled.some((known) => known.text === text)),
    [violations, settled, wanted],
  );
}
