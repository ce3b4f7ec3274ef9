import { load, save } from "./store.ts";

const DEFAULTS = {
  /** "light" or "dark"; anything else follows the system. */
  theme: "system",
  automaticCrosses: true,
  errorMarks: true,
  clock: true,
  lineCounts: true,
  /** The snake has been shown. */
  congratulated: false,
  paper: "",
};

export type Settings = Readonly<typeof DEFAULTS>;

/** Each setting falls back on its default by itself. */
export function loadSettings(): Settings {
  const record = load("settings") ?? {};
  const entries = Object.entries(DEFAULTS).map(([name, fallback]) => [
    name,
    typeof record[name] === typeof fallback ? record[name] : fallback,
  ]);
  return Object.fromEntries(entries);
}

/** Leaves alone what another tab, or another release, has set. */
export function saveSettings(change: Partial<Settings>): Settings {
  save("settings", { ...load("settings"), ...change });
  return loadSettings();
}
