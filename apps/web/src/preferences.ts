import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { loadSettings, type Settings, saveSettings } from "./storage/settings.ts";

interface Preferences {
  readonly settings: Settings;
  /** The theme in force, whether chosen or the system's. */
  readonly theme: "light" | "dark";
  change(change: Partial<Settings>): void;
  switchTheme(): void;
}

export const PreferencesContext = createContext<Preferences | null>(null);

export function usePreferences(): Preferences {
  return useContext(PreferencesContext) as Preferences;
}

export function useMedia(query: string): boolean {
  const media = useMemo(() => matchMedia(query), [query]);
  const [matches, setMatches] = useState(media.matches);
  useEffect(() => {
    const update = () => setMatches(media.matches);
    media.addEventListener("change", update);
    return () => media.removeEventListener("change", update);
  }, [media]);
  return matches;
}

export function useStoredPreferences(): Preferences {
  const [settings, setSettings] = useState(loadSettings);
  const system = useMedia("(prefers-color-scheme: dark)") ? "dark" : "light";
  const theme = settings.theme === "light" || settings.theme === "dark" ? settings.theme : system;
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return useMemo(() => {
    const change = (some: Partial<Settings>) => setSettings(saveSettings(some));
    const other = theme === "dark" ? "light" : "dark";
    // Switching back to the system's theme follows the system again.
    const switchTheme = () => change({ theme: other === system ? "system" : other });
    return { settings, theme, change, switchTheme };
  }, [settings, theme, system]);
}
