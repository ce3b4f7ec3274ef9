import { useLayoutEffect } from "preact/hooks";
import type { Source } from "../route.ts";
import { isTyping } from "../ui/use-shortcuts.ts";

/** Offers `open` whatever is pasted or dropped on the page, except text that goes in a field. */
export function usePasting(open: (source: Source) => void): void {
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null) => {
      // A spreadsheet copies its cells as a picture too, and the text is the more reliable.
      const text = data?.getData("text/plain") ?? "";
      const source = text.trim().includes("\n") ? text : (data?.files[0] ?? text);
      if (!source || (typeof source === "string" && isTyping(event))) return;
      event.preventDefault();
      open(source);
    };
    const options = { signal: listening.signal };
    addEventListener("paste", (event) => take(event, event.clipboardData), options);
    addEventListener("drop", (event) => take(event, event.dataTransfer), options);
    addEventListener("dragover", (event) => event.preventDefault(), options);
    // A link that is dragged a little and let go would otherwise count as a drop.
    addEventListener("dragstart", (event) => isTyping(event) || event.preventDefault(), options);
    return () => listening.abort();
  }, [open]);
}
