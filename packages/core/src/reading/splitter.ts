import { LIMITS } from "../limits.ts";
import { Gatherer } from "./gatherer.ts";
import { ObjectScanner } from "./object-scanner.ts";
import type { PuzzleRecord } from "./reading.ts";

interface Splitter {
  push(chunk: string): PuzzleRecord[];
  end(): PuzzleRecord[];
}

/** How much white space may come before the text shows whether it is a JSON list of objects. */
const OPENING_CHARACTERS = 1024;

/** Cuts chunks into lines, and keeps no more of a line than a record may hold. */
function lineSplitter(): Splitter {
  const gatherer = new Gatherer();
  let partial = "";
  let isTooLong = false;

  function append(text: string): void {
    isTooLong ||= partial.length + text.length > LIMITS.puzzleCharacters;
    partial = isTooLong ? "" : partial + text;
  }

  function endLine(): void {
    if (isTooLong) gatherer.refuseLine();
    else gatherer.addLine(partial);
    [partial, isTooLong] = ["", false];
  }

  return {
    push(chunk) {
      let start = 0;
      for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
        append(chunk.slice(start, end));
        endLine();
        start = end + 1;
      }
      append(chunk.slice(start));
      return gatherer.take();
    },
    end() {
      if (partial !== "" || isTooLong) endLine();
      gatherer.finish();
      return gatherer.take();
    },
  };
}

/** Cuts a stream of text into records without reading them, in memory that does not grow. */
export function createSplitter(): Splitter {
  let inner: Splitter | undefined;
  let opening = "";
  let followsReturn = false;

  function start(): PuzzleRecord[] {
    const text = opening.replace(/^\ufeff/, "");
    inner = /^\s*\[\s*\{\s*["']/.test(text) ? new ObjectScanner() : lineSplitter();
    opening = "";
    return inner.push(text);
  }

  return {
    push(raw) {
      const chunk = (followsReturn ? raw.replace(/^\n/, "") : raw).replace(/\r\n?/g, "\n");
      if (raw !== "") followsReturn = raw.endsWith("\r");
      if (inner) return inner.push(chunk);
      opening += chunk;
      const isUndecided = opening.length < OPENING_CHARACTERS && /^[\s[{]*$/.test(opening);
      return isUndecided ? [] : start();
    },
    end() {
      const first = inner ? [] : start();
      return [...first, ...(inner as Splitter).end()];
    },
  };
}
