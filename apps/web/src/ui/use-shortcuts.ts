import { useLayoutEffect } from "preact/hooks";

/** Whether the event belongs to a field that takes typing. */
export function isTyping({ target }: Event): boolean {
  return (
    target instanceof Element &&
    target.matches(
      "textarea, select, input:not([type=checkbox], [type=radio], [type=range], [type=file])",
    )
  );
}

/** Offers `take` each key that no field or board has used. It says whether the key meant anything. */
export function useKeys(take: (event: KeyboardEvent) => boolean): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isTyping(event)) return;
      if (take(event)) event.preventDefault();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

/** Keys that work anywhere in a view, named as in "h", "escape" and "control+shift+z". */
export function useShortcuts(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    const held = ctrlKey || metaKey ? `control+${shiftKey ? "shift+" : ""}` : "";
    const action = actions[held + key.toLowerCase()];
    action?.();
    return action !== undefined;
  });
}

export function undoShortcuts(undo: () => void, redo: () => void) {
  return { "control+z": undo, "control+shift+z": redo, "control+y": redo };
}
