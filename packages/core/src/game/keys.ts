/** A key of a keyboard or keypad, a button, or a brush. */
export interface Key {
  /** What types it, in capitals: one character, or a name such as `ARROWUP`. */
  readonly key: string;
  readonly name: string;
  /** What it writes, where that is one of the kind's values. */
  readonly value?: number;
  /** How many of that value a full board holds. */
  readonly count?: number;
}

export const ERASER: Key = { key: ".", name: "empty" };

const ERASING = ["BACKSPACE", "DELETE", "0", "-"];

/** One character for any value: 10 is A. */
export function keyOf(value: number): string {
  return value.toString(36).toUpperCase();
}

/** A key for each value, and the eraser. */
export function valueKeys(values: readonly Omit<Key, "key">[]): Key[] {
  return [...values.map((named) => ({ key: keyOf(named.value ?? 0), ...named })), ERASER];
}

/** The key that typing stands for: by its character, its value ("10") or its value's initial. */
export function findKey(keys: readonly Key[], typed: string): Key | undefined {
  const text = String(typed).toUpperCase();
  const valued = keys.filter(({ value }) => value !== undefined);
  return (
    keys.find(({ key }) => key === text) ??
    valued.find(({ value }) => String(value) === text) ??
    valued.find(({ name }) => /^\p{L}/u.test(name) && name[0].toUpperCase() === text) ??
    (ERASING.includes(text) ? keys.find(({ key }) => key === ERASER.key) : undefined)
  );
}
