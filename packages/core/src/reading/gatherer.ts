import { isTag } from "../notation/lines.ts";
import { isBorder, SHORTEST_LIST } from "../notation/sheet.ts";
import { SAVED_FILE } from "./addresses.ts";
import { isCsvHeader, isInQuotes, isNoRow } from "./csv.ts";
import { isObjectEnd } from "./json.ts";
import { type Role, roleOf } from "./line-roles.ts";
import { Braces } from "./list-splitter.ts";
import { Passage } from "./passage.ts";
import type { PuzzleRecord } from "./reading.ts";

/** A quoted cell of CSV with more lines than this has lost its closing quote. */
const MOST_CELL_LINES = 64;
const CODE = /^(?:import|from|def|class|const|let|var|function|package|public|using|#include)\b/;
/** Four cells in a row, a line that starts with a string, or one word of a longer string. */
const CELLS_IN_CODE = /(?:[\d.A-Z]\W{0,4}){4}|^[\s[({]*["']|^\w+$/;
/** More long rows than this, with no break, are not a board but a puzzle a line. */
const MOST_ROWS = 100;
/** An object's first name is longer than a letter, which tells it from a map of colours. */
const OBJECT_START = /^\s*(?:ipuz\()?\{\s*(?:$|["']?\w\w|["']\w["']\s*:\s*\[)/;
const JSON_LINE_START = /^\{ ?"/;

/** Gathers lines into records: JSON objects, rows of CSV, one-line puzzles and boards. */
export class Gatherer {
  private readonly records: PuzzleRecord[] = [];
  private number = 0;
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

  take(): PuzzleRecord[] {
    return this.records.splice(0);
  }

  addLine(text: string): void {
    this.number++;
    if (this.isAfterOneLiner() && text.length === 81 && /^[\d.]*$/.test(text))
      this.records.push({ line: this.number, text });
    else if (this.csvHeader !== undefined) this.addCsvLine(text, this.csvHeader);
    else if (this.object) this.addObjectLine(text, this.object);
    else if (SAVED_FILE.test(text)) this.startSavedFile(text);
    else if (this.isInSavedFile) this.paragraph.add(this.number, text);
    else if (OBJECT_START.test(text) && !this.isInCode()) this.startObject(text);
    else if (isObjectEnd(text) && this.isBetweenBoards()) this.addJsonLine(text);
    else if (!this.hasRecords && isCsvHeader(text)) this.startCsv(text);
    else this.addTextLine(text, this.roleOf(text));
  }

  /** In place of a line that was too long to keep. */
  refuseLine(): void {
    this.number++;
    if (!this.object && this.csvHeader === undefined) this.flush();
    this.emit({ line: this.number, text: "", tooLong: true });
    this.paragraph = new Passage();
    this.object = undefined;
  }

  finish(): void {
    if (this.csvHeader !== undefined) this.emitCsvRow(true);
    else if (this.object) this.emitUnclosed();
    else if (this.isInSavedFile) this.emitParagraph();
    else {
      this.endParagraph();
      const { hasWords, lines } = this.paragraph;
      const isStray = hasWords
        ? this.followsOneLiner || !this.hasRecords
        : !this.hasRecords && lines.some(isTag);
      this.board.append(this.paragraph);
      if (this.board.hasBoard || isStray) this.emit(this.board.record());
    }
  }

  /** Nothing is pending, so the next of a long run of one-line puzzles needs no further look. */
  private isAfterOneLiner(): boolean {
    return (
      this.followsOneLiner &&
      !this.object &&
      !this.isInSavedFile &&
      (this.paragraph.line ?? this.board.line) === undefined
    );
  }

  private roleOf(text: string): Role {
    const role = roleOf(text);
    this.isProgram ||= CODE.test(text);
    const isStatement = this.isProgram && role.is === "row" && !CELLS_IN_CODE.test(text);
    return isStatement ? { is: "prose" } : role;
  }

  private startCsv(header: string): void {
    this.csvHeader = header;
    this.paragraph = new Passage();
  }

  private addCsvLine(text: string, header: string): void {
    if (this.paragraph.line === undefined && isNoRow(header, text)) return;
    this.paragraph.add(this.number, text);
    const { lines } = this.paragraph;
    const isOpen = (lines.length > 1 || text.includes('"')) && isInQuotes(header, lines.join("\n"));
    if (!isOpen || lines.length > MOST_CELL_LINES) this.emitCsvRow(isOpen);
  }

  private emitCsvRow(isOpen: boolean): void {
    if (this.paragraph.line === undefined) return;
    const rows = isOpen ? this.paragraph.lineRecords() : [this.paragraph.record()];
    for (const row of rows) this.emit({ ...row, header: this.csvHeader });
    this.paragraph = new Passage();
  }

  private startSavedFile(text: string): void {
    if (this.isInSavedFile) this.emitParagraph();
    else if (this.board.hasBoard || this.paragraph.hasBoard) this.flush();
    this.isInSavedFile = true;
    this.paragraph.add(this.number, text);
  }

  private emit(record: PuzzleRecord): void {
    this.records.push(record);
    this.hasRecords = true;
    if (record.text.includes("\n")) this.isInJsonLines = false;
  }

  private emitParagraph(): void {
    this.emit(this.paragraph.record());
    this.paragraph = new Passage();
  }

  private emitLines(): void {
    for (const record of this.paragraph.lineRecords()) this.emit(record);
    this.paragraph = new Passage();
  }

  private emitBoard(): void {
    if (this.board.line === undefined) return;
    this.emit(this.board.record());
    this.board = new Passage();
  }

  private isInCode(): boolean {
    return /[=([{,]\s?$/.test(this.paragraph.lines.at(-1)?.slice(-2) ?? "");
  }

  private isBetweenBoards(): boolean {
    return this.isInJsonLines || (this.paragraph.line ?? this.board.line) === undefined;
  }

  /** Ends what came before a record that needs no title. Stray words are a bad record. */
  private flush(): void {
    this.endParagraph();
    this.emitBoard();
    if (this.paragraph.hasWords && !this.paragraph.has("heading")) this.emitLines();
    if (this.paragraph.line !== undefined) this.paragraph = new Passage();
    this.followsOneLiner = true;
  }

  private addJsonLine(text: string): void {
    // One line above the first record may be a title.
    this.isInJsonLines ||= this.paragraph.lines.length > 1;
    this.flush();
    this.emit({ line: this.number, text });
    this.isInJsonLines = true;
  }

  private emitUnclosed(): void {
    const startsAsLine = JSON_LINE_START.test(this.paragraph.lines[0] ?? "");
    if (startsAsLine && this.isInJsonLines) this.emitLines();
    else this.emitParagraph();
  }

  private startObject(text: string): void {
    if (text.endsWith("}") && JSON_LINE_START.test(text)) this.addJsonLine(text);
    else {
      this.flush();
      this.object = new Braces();
      this.addObjectLine(text, this.object);
    }
  }

  private addObjectLine(text: string, braces: Braces): void {
    // A line of JSON Lines that was cut short must not swallow those after it.
    const isNext = this.paragraph.line !== undefined && JSON_LINE_START.test(text);
    if (!isNext) {
      for (const character of `${text}\n`) braces.step(character);
      this.paragraph.add(this.number, text);
      if (braces.depth > 0) return;
    }
    this.isInJsonLines ||= isNext;
    if (isNext) this.emitUnclosed();
    else this.emitParagraph();
    this.object = undefined;
    if (isNext) this.startObject(text);
  }

  private addTextLine(text: string, role: Role): void {
    if (role.is === "blank") this.addBlank();
    else if (role.is === "puzzle" || (this.isLineByLine && role.is === "row"))
      this.addOneLiner(text);
    else {
      if (this.startsParagraph(text, role)) this.endParagraph();
      this.paragraph.add(this.number, text, role);
      const { widths } = this.paragraph;
      const isLong = widths.length === MOST_ROWS && widths[MOST_ROWS / 2] >= SHORTEST_LIST;
      // Only the matrix of a large map has this many rows of nothing but 0 and 1.
      if (isLong && !/^[01\s,]+$/.test(text)) this.switchToLines();
    }
  }

  /** Whether a line opens the next board, though no blank line comes before it. */
  private startsParagraph(text: string, role: Role): boolean {
    const { board, paragraph } = this;
    if (role.is === "heading" || (role.is === "problem" && paragraph.has("problem")))
      return paragraph.hasBoard;
    if (role.is === "decoration") return isBorder(text) && paragraph.isBareSquare;
    const grid = paragraph.hasBoard ? paragraph : board;
    if (role.is === "row") return paragraph.endsInSigns && role.width === grid.widths[0];
    return (
      (role.is === "comment" || role.is === "number") &&
      (paragraph.isSquare || paragraph.endsInSigns)
    );
  }

  private addBlank(): void {
    this.isLineByLine = false;
    this.endParagraph();
    const last = this.paragraph.line === undefined ? this.board : this.paragraph;
    if (last.line !== undefined) last.add(this.number, "");
  }

  private switchToLines(): void {
    this.emitBoard();
    this.emitLines();
    this.isLineByLine = true;
  }

  private addOneLiner(text: string): void {
    const isCount =
      !this.hasRecords &&
      this.paragraph.has("number") &&
      this.paragraph.lines.join("").trim().length <= 3;
    if (isCount) this.paragraph = new Passage();
    const { paragraph } = this;
    const isTitled =
      paragraph.hasWords && !paragraph.hasBoard && (paragraph.has("heading") || !this.hasRecords);
    if (isTitled) {
      paragraph.add(this.number, text);
      this.paragraph = new Passage();
    }
    this.flush();
    const games = isTitled || !isTag(text) ? [text] : (text.match(/<game\s[^>]*>/g) ?? [text]);
    for (const game of games)
      this.emit(isTitled ? paragraph.record() : { line: this.number, text: game });
  }

  /** Words alone wait, since only what follows shows whether they are a title or a footer. */
  private endParagraph(): void {
    const { board, paragraph } = this;
    if (paragraph.line === undefined) return;
    if (this.isInJsonLines && board.line === undefined && paragraph.isScraps) {
      this.emitLines();
      return;
    }
    const trails =
      paragraph.has("decoration") ||
      paragraph.has("list") ||
      (board.isMap && paragraph.has("neighbours"));
    if (!paragraph.hasBoard && !(trails && board.hasBoard && !paragraph.has("heading"))) return;
    if (!board.continuesWith(paragraph)) this.emitBoard();
    if (this.board.line === undefined) this.board = paragraph;
    else this.board.append(paragraph);
    this.paragraph = new Passage();
    this.followsOneLiner = false;
  }
}
