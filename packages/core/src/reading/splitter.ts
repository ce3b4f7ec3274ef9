import { LIMITS } from "../validation/limits.ts";
import { Gatherer } from "./gatherer.ts";
import { roleOf } from "./line-roles.ts";
import { ListSplitter } from "./list-splitter.ts";
import type { PuzzleRecord } from "./reading.ts";

interface Splitter {
  push(chunk: string): PuzzleRecord[];
  end(): PuzzleRecord[];
}

/** How far the text may run before it shows whether it is a JSON list of puzzles. */
const OPENING_CHARACTERS = 1024;
const UNDECIDED = /^(?:[\s[{]*|\s*\[\s*"[^"]*"?\s*|\s*\[\s*\{[^}[]{0,200})$/;
const FIRST_OBJECT = /^\s*\[\s*\{\s*["']/;
/** An object that is one cell of a board, and not a puzzle. */
const FIRST_CELL = /^[^}]{0,80}["'](?:val\w*|digit|row|x)["']\s*:\s*(?:-?\d\d?\b|null|["']\w?["'])/;
const FIRST_STRING = /^\s*\[\s*"([^"]{1,1000})"\s*,/;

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
    partial = "";
    isTooLong = false;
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

function splitterFor(opening: string): Splitter {
  // Strings that are not whole puzzles may be the rows of one board.
  const isList =
    (FIRST_OBJECT.test(opening) && !FIRST_CELL.test(opening)) ||
    roleOf(FIRST_STRING.exec(opening)?.[1] ?? "").is === "puzzle";
  return isList ? new ListSplitter() : lineSplitter();
}

/** Cuts a stream of text into records without reading them, in memory that does not grow. */
export function createSplitter(): Splitter {
  let inner: Splitter | undefined;
  let opening = "";
  let followsReturn = false;

  function start(): PuzzleRecord[] {
    const text = opening.replace(/^\ufeff/, "");
    inner = splitterFor(text);
    opening = "";
    return inner.push(text);
  }

  return {
    push(raw) {
      const chunk = (followsReturn ? raw.replace(/^\n/, "") : raw)
        .replaceAll("\r\n", "\n")
        .replaceAll("\r", "\n");
      if (raw !== "") followsReturn = raw.endsWith("\r");
      if (inner) return inner.push(chunk);
      opening += chunk;
      const isUndecided = opening.length < OPENING_CHARACTERS && UNDECIDED.test(opening);
      return isUndecided ? [] : start();
    },
    end() {
      const first = inner ? [] : start();
      return [...first, ...(inner as Splitter).end()];
    },
  };
}
