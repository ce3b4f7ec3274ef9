import { capitalised, Picture } from "@gridwright/browser";
import { ERASER, type Key, type Puzzle } from "@gridwright/core";
import { keyScene } from "@gridwright/render";
import { useMemo } from "preact/hooks";
import { usePreferences } from "../preferences.tsx";
import { keepFocus } from "../ui/buttons.tsx";
import { Icon } from "../ui/icon.tsx";

interface KeypadProps {
  readonly puzzle: Puzzle;
  readonly keys: readonly Key[];
  /** The key that is lit, where one is picked first and then used on the board. */
  readonly chosen?: string;
  lookOf?(key: Key): string | undefined;
  onPress(key: Key): void;
}

export function Keypad({ puzzle, keys, chosen, lookOf, onPress }: KeypadProps) {
  const { theme } = usePreferences();
  const faces = useMemo(
    () => keys.map((key) => (key.key === ERASER.key ? null : keyScene(puzzle, key, theme))),
    [puzzle, keys, theme],
  );
  if (keys.length === 0) return null;
  const across = (most: number) => Math.ceil(keys.length / Math.ceil(keys.length / most));
  return (
    <fieldset
      class="keypad"
      aria-label="Keypad"
      style={{ "--wide": across(13), "--narrow": across(10), "--roomy": across(7) }}
    >
      {keys.map((key, index) => (
        <button
          type="button"
          key={key.key}
          class={lookOf?.(key)}
          aria-label={faces[index] ? capitalised(key.name) : "Erase"}
          aria-pressed={chosen === undefined ? undefined : chosen === key.key}
          onMouseDown={keepFocus}
          onClick={() => onPress(key)}
        >
          {faces[index] ? <Picture scene={faces[index]} /> : <Icon name="erase" />}
        </button>
      ))}
    </fieldset>
  );
}
