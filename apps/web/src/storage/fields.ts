// A record of simple choices, such as the settings or the set-up of a view.
import { useCallback, useState } from "preact/hooks";
import { load, save } from "./store.ts";

type Fields = Readonly<Record<string, string | number | boolean>>;

/** A field that is missing or damaged takes its default. */
export function loadFields<T extends Fields>(key: string, defaults: T): T {
  const record = load(key) ?? {};
  const entries = Object.entries(defaults).map(([name, fallback]) => [
    name,
    typeof record[name] === typeof fallback ? record[name] : fallback,
  ]);
  return Object.fromEntries(entries);
}

/** Leaves alone what another tab, or another release, has set. */
export function saveFields(key: string, change: object): void {
  save(key, { ...load(key), ...change });
}

/** `defaults` must be a constant. */
export function useFields<T extends Fields>(key: string, defaults: T) {
  const [fields, setFields] = useState(() => loadFields(key, defaults));
  const change = useCallback(
    (some: Partial<T>) => {
      saveFields(key, some);
      setFields(loadFields(key, defaults));
    },
    [key, defaults],
  );
  return [fields, change] as const;
}
