import type { Puzzle } from "@gridwright/core";
import { type Brush, ERASER } from "@gridwright/core/internal";
import { brushScene } from "@gridwright/render/internal";
import { useMemo } from "preact/hooks";
import { usePreferences } from "../preferences.ts";
import { keepFocus } from "../ui/buttons.tsx";
import { Icon } from "../ui/icon.tsx";
import { capitalised } from "../ui/words.ts";
import { Picture } from "./picture.tsx";

interface KeypadProps {
  readonly puzzle: Puzzle;
  readonly brushes: readonly Brush[];
  /** The key of the brush in hand, where one is picked up first and then used. */
  readonly chosen?: string;
  lookOf?(brush: Brush): string | undefined;
  onPress(brush: Brush): void;
}

const ERASING_KEYS = ["BACKSPACE", "DELETE", "0", "-", ERASER.key];

/** The brush that a key stands for: its own character, or the initial of its name. */
export function brushFor(
  { key, code }: Pick<KeyboardEvent, "key" | "code">,
  brushes: readonly Brush[],
): Brush | undefined {
  // With Shift, or on a French keyboard, the keys of the top row type something else.
  const typed = [key.toUpperCase(), code.match(/^Digit(\d)$/)?.[1]];
  const [own] = typed.flatMap((one) => brushes.filter((brush) => brush.key === one));
  const byInitial = brushes.find(
    ({ name, value }) => value !== undefined && name[0].toUpperCase() === typed[0],
  );
  return (
    own ??
    byInitial ??
    (ERASING_KEYS.includes(key.toUpperCase())
      ? brushes.find((brush) => brush === ERASER)
      : undefined)
  );
}

export function Keypad({ puzzle, brushes, chosen, lookOf, onPress }: KeypadProps) {
  const { theme } = usePreferences();
  const faces = useMemo(
    () => brushes.map((brush) => brushScene(puzzle, brush, theme)),
    [puzzle, brushes, theme],
  );
  const across = (most: number) => Math.ceil(brushes.length / Math.ceil(brushes.length / most));
  return (
    <fieldset
      class="keypad"
      aria-label="Keypad"
      style={{ "--wide": across(13), "--narrow": across(8) }}
    >
      {brushes.map((brush, index) => (
        <button
          type="button"
          key={brush.key}
          class={lookOf?.(brush)}
          aria-label={brush === ERASER ? "Erase" : capitalised(brush.name)}
          aria-pressed={chosen === undefined ? undefined : chosen === brush.key}
          onMouseDown={keepFocus}
          onClick={() => onPress(brush)}
        >
          {brush === ERASER ? <Icon name="erase" /> : <Picture scene={faces[index]} />}
        </button>
      ))}
    </fieldset>
  );
}
