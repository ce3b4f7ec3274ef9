import { LIMITS } from "../validation/limits.ts";
import { Gatherer } from "./gatherer.ts";
import { Braces } from "./json.ts";
import { roleOf } from "./line-roles.ts";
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

/** A string whose escapes are broken is left as written, for the reader to find fault with. */
function unquoted(item: string): string {
  try {
    return item.startsWith('"') ? JSON.parse(item) : item;
  } catch {
    return item.replace(/^"|"$/g, "");
  }
}

/** Cuts a JSON list of objects or strings into its items, even where the whole list is one line. */
class ListSplitter implements Splitter {
  private readonly braces = new Braces();
  private line = 1;
  private item: { line: number; text: string } | undefined;

  push(chunk: string): PuzzleRecord[] {
    const records: PuzzleRecord[] = [];
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const character = chunk[index];
      const wasInside = this.braces.isInside;
      if (!this.item && !" \t\n,[]".includes(character)) {
        this.item = { line: this.line, text: "" };
        start = index;
      }
      this.braces.step(character);
      if (character === "\n") this.line++;
      if (!this.braces.isInside && (wasInside || character === "," || character === "\n")) {
        this.keep(chunk.slice(start, wasInside ? index + 1 : index));
        records.push(...this.end());
      }
    }
    this.keep(chunk.slice(start));
    return records;
  }

  end(): PuzzleRecord[] {
    const { item } = this;
    this.item = undefined;
    return item ? [{ line: item.line, text: unquoted(item.text) }] : [];
  }

  private keep(text: string): void {
    if (this.item && this.item.text.length <= LIMITS.puzzleCharacters) this.item.text += text;
  }
}

/** Cuts a stream of text into records without reading them, in memory that does not grow. */
export function createSplitter(): Splitter {
  let inner: Splitter | undefined;
  let opening = "";
  let followsReturn = false;

  function start(): PuzzleRecord[] {
    const text = opening.replace(/^\ufeff/, "");
    // Strings that are not whole puzzles may be the rows of one board.
    const isList =
      (FIRST_OBJECT.test(text) && !FIRST_CELL.test(text)) ||
      roleOf(FIRST_STRING.exec(text)?.[1] ?? "").is === "puzzle";
    inner = isList ? new ListSplitter() : new Gatherer();
    return inner.push(text);
  }

  return {
    push(raw) {
      const rest = followsReturn ? raw.replace(/^\n/, "") : raw;
      const chunk = rest.includes("\r") ? rest.replace(/\r\n?/g, "\n") : rest;
      if (raw !== "") followsReturn = raw.endsWith("\r");
      if (inner) return inner.push(chunk);
      opening += chunk;
      return opening.length < OPENING_CHARACTERS && UNDECIDED.test(opening) ? [] : start();
    },
    end: () => [...(inner ? [] : start()), ...(inner as Splitter).end()],
  };
}
