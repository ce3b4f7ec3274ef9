import { isBareLine } from "../kinds/sudoku/notation.ts";
import { isTag } from "../notation/lines.ts";
import { LIMITS } from "../validation/limits.ts";
import { SAVED_FILE } from "./addresses.ts";
import { isCsvHeader, isInQuotes, isNoRow } from "./csv.ts";
import { Braces, isObjectEnd } from "./json.ts";
import { type Role, roleOf } from "./line-roles.ts";
import { Passage } from "./passage.ts";
import type { PuzzleRecord } from "./reading.ts";

/** A quoted cell of CSV with more lines than this has lost its closing quote. */
const MOST_CELL_LINES = 64;
const CODE = /^(?:import|from|def|class|const|let|var|function|package|public|using|#include)\b/;
/** Four cells in a row, a line that starts with a string, or one word of a longer string. */
const CELLS_IN_CODE = /(?:[\d.A-Z]\W{0,4}){4}|^[\s[({]*["']|^\w+$/;
/** An object's first name is longer than a letter, which tells it from a map of colours. */
const OBJECT_START = /^\s*(?:ipuz\()?\{\s*(?:$|["']?\w\w|["']\w["']\s*:\s*\[)/;
const JSON_LINE_START = /^\{ ?"/;

/** Gathers lines into records: JSON objects, rows of CSV, one-line puzzles and boards. */
export class Gatherer {
  private readonly records: PuzzleRecord[] = [];
  private number = 0;
  private partialLine = "";
  private hasRecords = false;
  /** The board so far, and the lines since the last blank one, which may or may not add to it. */
  private board = new Passage();
  private paragraph = new Passage();
  private isLineByLine = false;
  /** The last record stood on its own lines, so stray words after it are no footer. */
  private followsOneLiner = false;
  /** The last record was a line of JSON, so that each line after it is a record, however broken. */
  private isInJsonLines = false;
  private object: Braces | undefined;
  private csvHeader: string | undefined;
  private isInSavedFile = false;
  /** The text is a program, whose statements must not be taken for the rows of a board. */
  private isProgram = false;

  push(chunk: string): PuzzleRecord[] {
    const [first, ...rest] = chunk.split("\n");
    if (this.partialLine.length <= LIMITS.puzzleCharacters) this.partialLine += first;
    for (const next of rest) {
      this.addLine(this.partialLine);
      this.partialLine = next;
    }
    return this.records.splice(0);
  }

  end(): PuzzleRecord[] {
    if (this.partialLine !== "") this.addLine(this.partialLine);
    if (this.csvHeader !== undefined) this.emitLines();
    else if (this.object) this.emitUnclosed();
    else if (this.isInSavedFile) this.emitParagraph();
    else {
      this.endParagraph();
      const { hasWords, lines } = this.paragraph;
      const isStray = hasWords
        ? this.followsOneLiner || !this.hasRecords
        : !this.hasRecords && lines.some(isTag);
      this.board.append(this.paragraph);
      if (this.board.hasBoard || isStray) this.emitBoard();
    }
    return this.records.splice(0);
  }

  private get isIdle(): boolean {
    return this.paragraph.isEmpty && this.board.isEmpty;
  }

  private addLine(text: string): void {
    this.number++;
    // The next of a long run of bare Sudoku lines needs no further look.
    if (this.followsOneLiner && this.isIdle && isBareLine(text)) this.emitLine(text);
    else if (text.length > LIMITS.puzzleCharacters) this.addOverlongLine(text);
    else if (this.csvHeader !== undefined) this.addCsvLine(text, this.csvHeader);
    else if (this.object) this.addObjectLine(text, this.object);
    else if (SAVED_FILE.test(text)) this.startSavedFile(text);
    else if (this.isInSavedFile) this.paragraph.add(this.number, text);
    else if (OBJECT_START.test(text) && !this.paragraph.expectsValue) this.startObject(text);
    else if (isObjectEnd(text) && (this.isInJsonLines || this.isIdle)) this.addJsonLine(text);
    else if (!this.hasRecords && isCsvHeader(text)) this.startCsv(text);
    else this.addTextLine(text);
  }

  private takeParagraph(): Passage {
    const { paragraph } = this;
    this.paragraph = new Passage();
    return paragraph;
  }

  private emit(record: PuzzleRecord): void {
    const header = this.csvHeader;
    this.records.push(header === undefined ? record : { ...record, header });
    this.hasRecords = true;
    if (this.isInJsonLines && record.text.includes("\n")) this.isInJsonLines = false;
  }

  private emitLine(text: string): void {
    this.emit({ line: this.number, text });
  }

  private emitParagraph(): void {
    this.emit(this.takeParagraph().record());
  }

  private emitLines(): void {
    for (const record of this.takeParagraph().lineRecords()) this.emit(record);
  }

  private emitBoard(): void {
    if (!this.board.isEmpty) this.emit(this.board.record());
    this.board = new Passage();
  }

  /** Ends what came before a record that needs no title. Stray words are a bad record. */
  private flush(): void {
    this.endParagraph();
    this.emitBoard();
    if (this.paragraph.hasWords && !this.paragraph.has("heading")) this.emitLines();
    else this.takeParagraph();
    this.followsOneLiner = true;
  }

  private addOverlongLine(text: string): void {
    if (this.object || this.csvHeader !== undefined) this.takeParagraph();
    else this.flush();
    this.emitLine(text);
    this.object = undefined;
  }

  private startCsv(header: string): void {
    this.csvHeader = header;
    this.takeParagraph();
  }

  private addCsvLine(text: string, header: string): void {
    if (this.paragraph.isEmpty && isNoRow(header, text)) return;
    this.paragraph.add(this.number, text);
    const { lines } = this.paragraph;
    const isOpen = (lines.length > 1 || text.includes('"')) && isInQuotes(header, lines.join("\n"));
    if (!isOpen) this.emitParagraph();
    else if (lines.length > MOST_CELL_LINES) this.emitLines();
  }

  private startSavedFile(text: string): void {
    if (this.isInSavedFile) this.emitParagraph();
    else if (this.board.hasBoard || this.paragraph.hasBoard) this.flush();
    this.isInSavedFile = true;
    this.paragraph.add(this.number, text);
  }

  private addJsonLine(text: string): void {
    // One line above the first record may be a title.
    this.isInJsonLines ||= this.paragraph.lines.length > 1;
    this.flush();
    this.emitLine(text);
    this.isInJsonLines = true;
  }

  private startObject(text: string): void {
    if (text.endsWith("}") && JSON_LINE_START.test(text)) this.addJsonLine(text);
    else {
      this.flush();
      this.addObjectLine(text, new Braces());
    }
  }

  private addObjectLine(text: string, braces: Braces): void {
    this.object = undefined;
    // A line of JSON Lines that was cut short must not swallow those after it.
    if (!this.paragraph.isEmpty && JSON_LINE_START.test(text)) {
      this.isInJsonLines = true;
      this.emitUnclosed();
      this.startObject(text);
    } else {
      for (const character of `${text}\n`) braces.step(character);
      this.paragraph.add(this.number, text);
      if (braces.isInside) this.object = braces;
      else this.emitParagraph();
    }
  }

  private emitUnclosed(): void {
    if (this.isInJsonLines && JSON_LINE_START.test(this.paragraph.lines[0])) this.emitLines();
    else this.emitParagraph();
  }

  private addTextLine(text: string): void {
    this.isProgram ||= CODE.test(text);
    const seen = roleOf(text);
    const isStatement = this.isProgram && seen.is === "row" && !CELLS_IN_CODE.test(text);
    const role: Role = isStatement ? { is: "prose" } : seen;
    if (role.is === "blank") this.addBlank();
    else if (role.is === "puzzle" || (this.isLineByLine && role.is === "row"))
      this.addOneLiner(text);
    else {
      if (this.paragraph.endsBefore(text, role, this.board)) this.endParagraph();
      this.paragraph.add(this.number, text, role);
      if (!this.paragraph.isPuzzleALine) return;
      this.emitBoard();
      this.emitLines();
      this.isLineByLine = true;
    }
  }

  private addBlank(): void {
    this.isLineByLine = false;
    this.endParagraph();
    const last = this.paragraph.isEmpty ? this.board : this.paragraph;
    if (!last.isEmpty) last.add(this.number, "");
  }

  private addOneLiner(text: string): void {
    const { paragraph, hasRecords } = this;
    const isTitle =
      paragraph.hasWords && !paragraph.hasBoard && (paragraph.has("heading") || !hasRecords);
    const isCount =
      !hasRecords && paragraph.has("number") && paragraph.lines.join("").trim().length <= 3;
    if (isTitle) this.takeParagraph().add(this.number, text);
    this.flush();
    const games = isTag(text) && text.match(/<game\s[^>]*>/g);
    if (isTitle && !isCount) this.emit(paragraph.record());
    else for (const game of games || [text]) this.emitLine(game);
  }

  /** A paragraph of only words is kept, since what follows shows whether it is a title or a footer. */
  private endParagraph(): void {
    const { board, paragraph } = this;
    if (paragraph.isEmpty) return;
    if (this.isInJsonLines && board.isEmpty && paragraph.isScraps) this.emitLines();
    else if (paragraph.hasBoard || paragraph.trails(board)) {
      if (!board.continuesWith(paragraph)) this.emitBoard();
      this.board.append(this.takeParagraph());
      this.followsOneLiner = false;
    }
  }
}
