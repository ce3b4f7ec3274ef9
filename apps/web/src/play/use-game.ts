import { check } from "@gridwright/core";
import { gameState, withAutomaticCrosses } from "@gridwright/core/internal";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { usePreferences } from "../preferences.ts";
import { loadGame, type SavedGame, saveGame } from "../storage/games.ts";
import { watch } from "../storage/store.ts";
import type { Table } from "./moves.ts";

/** A game that is stored at every change, and follows what another tab does to it. */
export function useGame(opened: SavedGame) {
  const { key, puzzle } = opened;
  const { automaticCrosses } = usePreferences().settings;
  const [saved, setSaved] = useState(opened);
  const latest = useRef(opened);
  const update = useCallback((change: Partial<SavedGame>) => {
    latest.current = { ...latest.current, ...change };
    saveGame(latest.current);
    setSaved(latest.current);
  }, []);
  useLayoutEffect(() => {
    saveGame(latest.current);
    return watch(key, () => {
      const [ours, theirs = ours] = [latest.current, loadGame(key)];
      // A tick of the other tab's clock is no move, and must not close a hint here.
      const isSame = JSON.stringify(theirs.game) === JSON.stringify(ours.game);
      latest.current = { ...theirs, game: isSame ? ours.game : theirs.game };
      setSaved(latest.current);
    });
  }, [key]);

  const state = useMemo(() => gameState(puzzle, saved.game), [puzzle, saved.game]);
  const verdict = useMemo(() => check(puzzle, state.position), [puzzle, state]);
  const table = useMemo<Table>(() => {
    const shown = automaticCrosses ? withAutomaticCrosses(puzzle, state.position) : state.position;
    return { ...state, puzzle, shown };
  }, [puzzle, state, automaticCrosses]);
  return { saved, latest, table, verdict, solved: verdict.status === "solved", update };
}

export type Session = ReturnType<typeof useGame>;
