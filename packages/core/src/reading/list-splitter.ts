import { LIMITS } from "../validation/limits.ts";
import type { PuzzleRecord } from "./reading.ts";

/** Follows the braces of JSON through pieces of text, passing over those in strings. */
export class Braces {
  depth = 0;
  isInString = false;
  private isEscaped = false;

  step(character: string): void {
    if (character === "\n") this.isInString = this.isEscaped = false;
    else if (this.isEscaped) this.isEscaped = false;
    else if (this.isInString && character === "\\") this.isEscaped = true;
    else if (character === '"') this.isInString = !this.isInString;
    else if (this.isInString) return;
    else if (character === "{") this.depth++;
    else if (character === "}") this.depth = Math.max(0, this.depth - 1);
  }
}

/** A string whose escapes are broken is left as written, for the reader to find fault with. */
function unquoted(item: string): string {
  try {
    return item.startsWith('"') ? JSON.parse(item) : item;
  } catch {
    return item.replace(/^"|"$/g, "");
  }
}

/** Cuts a JSON list of objects or strings into its items, even where the whole list is one line. */
export class ListSplitter {
  private readonly braces = new Braces();
  private line = 1;
  private item: { line: number; text: string } | undefined;

  push(chunk: string): PuzzleRecord[] {
    const { braces } = this;
    const records: PuzzleRecord[] = [];
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const character = chunk[index];
      const wasInside = braces.depth > 0 || braces.isInString;
      if (!this.item && !" \t\n,[]".includes(character)) {
        this.item = { line: this.line, text: "" };
        start = index;
      }
      braces.step(character);
      if (character === "\n") this.line++;
      const isOutside = braces.depth === 0 && !braces.isInString;
      if (this.item && isOutside && (wasInside || character === "," || character === "\n")) {
        this.keep(chunk.slice(start, wasInside ? index + 1 : index));
        records.push(...this.end());
      }
    }
    this.keep(chunk.slice(start));
    return records;
  }

  end(): PuzzleRecord[] {
    if (!this.item) return [];
    const { line, text } = this.item;
    this.item = undefined;
    return [
      text.length > LIMITS.puzzleCharacters
        ? { line, text: "", tooLong: true }
        : { line, text: unquoted(text) },
    ];
  }

  private keep(text: string): void {
    if (this.item && this.item.text.length <= LIMITS.puzzleCharacters) this.item.text += text;
  }
}
