import { LIMITS } from "../validation/limits.ts";
import type { PuzzleRecord } from "./reading.ts";

/** A string whose escapes are broken is left as written, for the reader to find fault with. */
function unescaped(written: string): string {
  try {
    return JSON.parse(`"${written}"`);
  } catch {
    return written;
  }
}

/** Cuts a JSON list of strings into the texts that they hold, even where it is all one line. */
export class StringScanner {
  private line = 1;
  /** What is being scanned: a string without its quotes, or whatever else stands in the list. */
  private item: { text: string; isQuoted: boolean } | undefined;
  private isEscaped = false;

  push(chunk: string): PuzzleRecord[] {
    const records: PuzzleRecord[] = [];
    for (const character of chunk) {
      if (!this.item) this.begin(character);
      else if (this.endsAt(character)) records.push(...this.end());
      else if (this.item.text.length <= LIMITS.puzzleCharacters) this.item.text += character;
      this.isEscaped = character === "\\" && !this.isEscaped;
      if (character === "\n") this.line++;
    }
    return records;
  }

  end(): PuzzleRecord[] {
    const { line, item } = this;
    this.item = undefined;
    if (!item) return [];
    if (item.text.length > LIMITS.puzzleCharacters) return [{ line, text: "", tooLong: true }];
    return [{ line, text: unescaped(item.text) }];
  }

  private begin(character: string): void {
    if (" \t\n,[]".includes(character)) return;
    const isQuoted = character === '"';
    this.item = { text: isQuoted ? "" : character, isQuoted };
  }

  private endsAt(character: string): boolean {
    if (character === "\n") return true;
    return this.item?.isQuoted ? character === '"' && !this.isEscaped : character === ",";
  }
}
