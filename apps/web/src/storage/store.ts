// Records in local storage. Each has a key of its own, so a damaged one does not affect the rest.

const PREFIX = "gridwright.";
const VERSION = 1;

type Stored = Readonly<Record<string, unknown>>;

/** What could not be stored. It lasts until the page is closed. */
const unsaved = new Map<string, Stored>();

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function stored(key: string): Stored {
  return Object(attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "")));
}

export function load(key: string): Stored | undefined {
  const record = unsaved.get(key) ?? stored(key);
  return record.version === VERSION ? record : undefined;
}

/** What a later release wrote is never written over. */
export function save(key: string, fields: object): void {
  const record = { ...fields, version: VERSION };
  unsaved.set(key, record);
  if (Number(stored(key).version) > VERSION) return;
  attempt(() => {
    localStorage.setItem(PREFIX + key, JSON.stringify(record));
    unsaved.delete(key);
  });
}

/** A key for a new record of one sort, such as `game`. */
export function newKey(sort: string): string {
  return `${sort}.${Math.random().toString(36).slice(2, 10)}`;
}

export function forget(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

export function keysFrom(start: string): string[] {
  const ours = (attempt(() => Object.keys(localStorage)) ?? []).filter((key) =>
    key.startsWith(PREFIX),
  );
  const all = new Set([...ours.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()]);
  return [...all].filter((key) => key.startsWith(start));
}

export function isSaved(key: string): boolean {
  return !unsaved.has(key);
}

/** Tells when another tab writes a record. Returns the way to stop. */
export function watch(key: string, onChange: () => void): () => void {
  const listener = (event: StorageEvent) => event.key === PREFIX + key && onChange();
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}
