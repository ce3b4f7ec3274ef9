import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { usePreferences } from "../preferences.ts";
import type { Session } from "./use-game.ts";

/** True from the first solve ever until the snake has gone. */
export function useCongratulation({ solved, saved }: Session): [boolean, () => void] {
  const { settings, change } = usePreferences();
  const [showing, setShowing] = useState(false);
  const wasSolved = useRef(solved);
  useLayoutEffect(() => {
    const isEarned = solved && !wasSolved.current && !saved.revealed;
    wasSolved.current = solved;
    if (!isEarned || settings.congratulated) return;
    change({ congratulated: true });
    setShowing(true);
  });
  return [showing && solved, useCallback(() => setShowing(false), [])];
}
