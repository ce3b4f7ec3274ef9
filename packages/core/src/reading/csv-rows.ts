import { Passage } from "./passage.ts";
import type { PuzzleRecord } from "./reading.ts";

/** A quoted cell with more lines than this has lost its closing quote. */
const MOST_CELL_LINES = 64;
const NO_ROW = /^[\s,;|"`-]*$|^#\s/;

/** Gathers the lines under a CSV header into rows, whose quoted cells may span lines. */
export class CsvRows {
  private readonly header: string;
  private row = new Passage();
  private isInQuotes = false;

  constructor(header: string) {
    this.header = header;
  }

  add(number: number, text: string): PuzzleRecord[] {
    if (!this.isInQuotes && (text === this.header || NO_ROW.test(text))) return [];
    this.row.add(number, text);
    if (text.split('"').length % 2 === 0) this.isInQuotes = !this.isInQuotes;
    return this.isInQuotes && this.row.lines.length <= MOST_CELL_LINES ? [] : this.finish();
  }

  finish(): PuzzleRecord[] {
    if (this.row.line === undefined) return [];
    const records = this.isInQuotes ? this.row.lineRecords() : [this.row.record()];
    this.row = new Passage();
    this.isInQuotes = false;
    return records.map((record) => ({ ...record, header: this.header }));
  }
}
