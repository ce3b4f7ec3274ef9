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

/** Keys that work anywhere in a view, named as in "h", "escape" and "control+shift+z". */
export function useShortcuts(actions: Readonly<Record<string, (() => void) | undefined>>): void {
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.altKey || isTyping(event)) return;
      const held =
        event.ctrlKey || event.metaKey ? `control+${event.shiftKey ? "shift+" : ""}` : "";
      const action = actions[held + event.key.toLowerCase()];
      if (!action) return;
      event.preventDefault();
      action();
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  });
}

export function undoShortcuts(undo: () => void, redo: () => void) {
  return { "control+z": undo, "control+shift+z": redo, "control+y": redo };
}
