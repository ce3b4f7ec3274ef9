import { LIMITS } from "../validation/limits.ts";
import type { PuzzleRecord } from "./reading.ts";

/** Follows the braces of JSON through pieces of text, passing over those in strings. */
export class Braces {
  depth = 0;
  private isInString = false;
  private isEscaped = false;

  step(character: string): void {
    if (character === "\n") this.isInString = this.isEscaped = false;
    else if (this.isEscaped) this.isEscaped = false;
    else if (this.isInString && character === "\\") this.isEscaped = true;
    else if (character === '"') this.isInString = !this.isInString;
    else if (this.isInString) return;
    else if (character === "{") this.depth++;
    else if (character === "}") this.depth--;
  }
}

/** Cuts a JSON list of objects into its items, even where the whole list is one line. */
export class ObjectScanner {
  private readonly braces = new Braces();
  private records: PuzzleRecord[] = [];
  private line = 1;
  /** The item being scanned: an object, or whatever else stands between two of them. */
  private item: { line: number; text: string; tooLong: boolean } | undefined;

  push(chunk: string): PuzzleRecord[] {
    let start = 0;
    for (let index = 0; index < chunk.length; index++) {
      const character = chunk[index];
      if (this.braces.depth === 0) {
        if (this.item && character === "{") this.close(chunk.slice(start, index));
        if (!this.item && !" \t\n,[]".includes(character)) {
          this.item = { line: this.line, text: "", tooLong: false };
          start = index;
        }
      }
      this.braces.step(character);
      if (character === "\n") this.line++;
      if (character === "}" && this.braces.depth <= 0) this.close(chunk.slice(start, index + 1));
    }
    this.keep(chunk.slice(start));
    return this.records.splice(0);
  }

  end(): PuzzleRecord[] {
    this.close("");
    return this.records.splice(0);
  }

  private keep(text: string): void {
    if (!this.item) return;
    this.item.tooLong ||= this.item.text.length + text.length > LIMITS.puzzleCharacters;
    this.item.text = this.item.tooLong ? "" : this.item.text + text;
  }

  private close(lastText: string): void {
    this.keep(lastText);
    if (this.item) {
      const { line, text, tooLong } = this.item;
      this.records.push({ line, text, ...(tooLong && { tooLong }) });
    }
    this.item = undefined;
    this.braces.depth = 0;
  }
}
