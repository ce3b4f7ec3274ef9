import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isSolved, loadGame, type SavedGame, saveGame } from "../storage/games.ts";
import { watch } from "../storage/store.ts";
import { useClock } from "./use-clock.ts";

/** A game that is stored at every change, keeps its own time, and follows what another tab does. */
export function useSavedGame(opened: SavedGame) {
  const { key } = opened;
  const [saved, setSaved] = useState(opened);
  const latest = useRef(opened);
  const show = useCallback((change: Partial<SavedGame>) => {
    latest.current = { ...latest.current, ...change };
    setSaved(latest.current);
  }, []);
  const update = (change: Partial<SavedGame>) => {
    show(change);
    saveGame(latest.current);
  };
  useLayoutEffect(() => {
    saveGame(latest.current);
    return watch(key, () => show(loadGame(key) ?? {}));
  }, [key, show]);

  const solved = useMemo(() => isSolved(latest.current), [saved.game]);
  const onTick = useCallback((elapsedMs: number) => show({ elapsedMs }), [show]);
  useClock(saved, !solved, onTick);
  return { saved, solved, update };
}

export type Session = ReturnType<typeof useSavedGame>;
