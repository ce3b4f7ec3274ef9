import { startsGraph } from "../colouring/notation.ts";
import { isCsvHeader } from "./csv.ts";
import { roleOf } from "./line-roles.ts";
import { Braces } from "./object-scanner.ts";
import { Passage } from "./passage.ts";
import type { PuzzleRecord } from "./reading.ts";

/** More rows than this, with no break, are not a board but a puzzle a line. */
const MOST_ROWS = 100;
/** A quoted cell of CSV with more lines than this has lost its closing quote. */
const MOST_CELL_LINES = 64;
/** An object's first name is longer than a letter, which tells it from a map of colours. */
const OBJECT_START = /^\s*\{\s*(?:$|["']?\w\w|["']\w["']\s*:\s*\[)/;

/** Gathers lines into records: JSON objects, rows of CSV, one-line puzzles and boards. */
export class Gatherer {
  private readonly records: PuzzleRecord[] = [];
  private number = 0;
  private hasRecords = false;
  /** The board so far, and the lines since the last blank one, which may or may not add to it. */
  private board = new Passage();
  private paragraph = new Passage();
  private isLineByLine = false;
  /** The last record was one line, and no blank line has come since. */
  private followsOneLiner = false;
  private object: Braces | undefined;
  private header: string | undefined;
  private isInQuotes = false;

  take(): PuzzleRecord[] {
    return this.records.splice(0);
  }

  addLine(text: string): void {
    this.number++;
    if (this.header !== undefined) this.addCsvLine(text, this.header);
    else if (this.object) this.addObjectLine(text, this.object);
    else if (this.isBetweenBoards() && OBJECT_START.test(text)) this.startObject(text);
    else if (!this.hasRecords && isCsvHeader(text)) this.startCsv(text);
    else this.addTextLine(text);
  }

  refuseLine(): void {
    this.number++;
    if (!this.object) this.flush();
    this.emit({ line: this.paragraph.line ?? this.number, text: "", tooLong: true });
    this.paragraph = new Passage();
    this.object = undefined;
  }

  finish(): void {
    if (this.header !== undefined || this.object) this.emitParagraph();
    this.endParagraph();
    if (this.board.hasBoard || !this.hasRecords) this.board.append(this.paragraph);
    if (
      this.board.hasBoard ||
      (this.board.hasWords && (!this.hasRecords || this.followsOneLiner))
    ) {
      this.emit(this.board.record());
    } else if (this.paragraph.hasWords && this.followsOneLiner) this.emitParagraph();
  }

  private emit(record: PuzzleRecord): void {
    this.records.push(this.header === undefined ? record : { ...record, header: this.header });
    this.hasRecords = true;
  }

  private emitParagraph(): void {
    if (this.paragraph.line !== undefined) this.emit(this.paragraph.record());
    this.paragraph = new Passage();
  }

  private isEmpty(): boolean {
    return this.board.line === undefined && this.paragraph.line === undefined;
  }

  /** Source code may open a brace just after its name, or after the board. */
  private isBetweenBoards(): boolean {
    return this.isEmpty() || !this.paragraph.endsInAssignment();
  }

  /** Ends what came before a record that needs no title. Stray words are a bad record. */
  private flush(): void {
    if (this.isEmpty()) return;
    this.endParagraph();
    if (this.board.hasBoard) this.emit(this.board.record());
    if (this.paragraph.hasWords && !this.paragraph.hasHeading) this.emitParagraph();
    [this.board, this.paragraph] = [new Passage(), new Passage()];
  }

  private startObject(text: string): void {
    this.flush();
    this.followsOneLiner = true;
    if (text.endsWith("}") && text.startsWith('{"')) this.emit({ line: this.number, text });
    else {
      this.object = new Braces();
      this.addObjectLine(text, this.object);
    }
  }

  private addObjectLine(text: string, braces: Braces): void {
    // A line of JSON Lines that was cut short must not swallow those after it.
    if (this.paragraph.line !== undefined && text.startsWith('{"')) {
      this.emitParagraph();
      this.object = undefined;
      this.startObject(text);
      return;
    }
    for (const character of `${text}\n`) braces.step(character);
    this.paragraph.add(this.number, braces.depth > 0 ? text : text.replace(/,\s?$/, ""));
    if (braces.depth > 0) return;
    this.emitParagraph();
    this.object = undefined;
  }

  private startCsv(header: string): void {
    this.header = header;
    [this.board, this.paragraph] = [new Passage(), new Passage()];
  }

  private addCsvLine(text: string, header: string): void {
    if (!this.isInQuotes && (text === header || /^[\s,;|"-]*$|^#\s/.test(text))) return;
    this.paragraph.add(this.number, text);
    if (text.split('"').length % 2 === 0) this.isInQuotes = !this.isInQuotes;
    if (!this.isInQuotes) this.emitParagraph();
    else if (this.paragraph.lines.length > MOST_CELL_LINES) {
      this.isInQuotes = false;
      this.emitLineByLine();
    }
  }

  private emitLineByLine(): void {
    for (const record of this.paragraph.lineRecords()) this.emit(record);
    this.paragraph = new Passage();
  }

  private addTextLine(text: string): void {
    const role = roleOf(text);
    if (role.is === "blank") {
      this.isLineByLine = false;
      this.endParagraph();
      (this.paragraph.line === undefined ? this.board : this.paragraph).addBlank(this.number);
    } else if (role.is === "puzzle" || (this.isLineByLine && role.is === "row"))
      this.addOneLiner(text);
    else {
      const isTitle =
        role.is === "heading" ||
        (role.is === "graph" && startsGraph(text) && this.paragraph.hasGraphStart);
      if (isTitle && this.paragraph.hasBoard) this.endParagraph();
      this.paragraph.add(this.number, text, role);
      if (this.paragraph.widths.length > MOST_ROWS) this.switchToLines();
    }
  }

  private switchToLines(): void {
    if (this.board.hasBoard) this.emit(this.board.record());
    this.board = new Passage();
    this.emitLineByLine();
    this.isLineByLine = true;
  }

  private addOneLiner(text: string): void {
    const isTitled =
      this.paragraph.hasWords &&
      !this.paragraph.hasBoard &&
      (this.paragraph.hasHeading || !this.hasRecords);
    const title = isTitled ? this.paragraph : undefined;
    if (title) this.paragraph = new Passage();
    this.flush();
    title?.add(this.number, text);
    this.emit(title?.record() ?? { line: this.number, text });
    this.followsOneLiner = true;
  }

  /** Words alone wait, since only what follows shows whether they are a title or a footer. */
  private endParagraph(): void {
    const { board, paragraph } = this;
    if (!paragraph.hasBoard && !(paragraph.isTrimming && board.hasBoard)) return;
    if (board.hasBoard && !board.continuesWith(paragraph)) {
      this.emit(board.record());
      this.board = new Passage();
    }
    this.board.append(paragraph);
    this.paragraph = new Passage();
    this.followsOneLiner = false;
  }
}
