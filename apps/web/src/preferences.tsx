import { useSystemTheme } from "@gridwright/browser";
import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo } from "preact/hooks";
import { useFields } from "./storage/fields.ts";

export const DEFAULT_SETTINGS = {
  /** "light" or "dark"; anything else follows the system. */
  theme: "system",
  automaticCrosses: true,
  errorMarks: true,
  clock: true,
  lineCounts: true,
  /** Without its letter, a region is named by its colour. */
  letters: false,
  /** The snake has been shown. */
  congratulated: false,
  paper: "",
};

export type Settings = Readonly<typeof DEFAULT_SETTINGS>;

interface PreferencesValue {
  readonly settings: Settings;
  /** The theme in force, whether chosen or the system's. */
  readonly theme: "light" | "dark";
  change(change: Partial<Settings>): void;
  switchTheme(): void;
}

const Context = createContext<PreferencesValue | null>(null);

export function usePreferences(): PreferencesValue {
  return useContext(Context) as PreferencesValue;
}

/** Gives the page its theme, and everything in it the player's settings. */
export function Preferences({ children }: { children: ComponentChildren }) {
  const [settings, change] = useFields("settings", DEFAULT_SETTINGS);
  const system = useSystemTheme();
  const theme = settings.theme === "light" || settings.theme === "dark" ? settings.theme : system;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  const value = useMemo<PreferencesValue>(() => {
    const other = theme === "dark" ? "light" : "dark";
    // Switching back to the system's theme follows the system again.
    const switchTheme = () => change({ theme: other === system ? "system" : other });
    return { settings, theme, change, switchTheme };
  }, [settings, theme, system, change]);
  return <Context.Provider value={value}>{children}</Context.Provider>;
}
