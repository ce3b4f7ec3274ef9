import { isComment } from "../notation/lines.ts";
import { commonest } from "../notation/table.ts";
import { LIMITS } from "../validation/limits.ts";
import type { Role } from "./line-roles.ts";
import type { PuzzleRecord } from "./reading.ts";

const FEWEST_ROWS = 4;

/** Consecutive lines of a batch, with what the splitter needs to know of their shape. */
export class Passage {
  /** The number of the first line. */
  line: number | undefined;
  readonly lines: string[] = [];
  /** The number of cells in each line that may be a row. */
  readonly widths: number[] = [];
  private readonly roles: (Role | undefined)[] = [];
  private readonly kinds = new Set<Role["is"]>();
  /** The nodes that have a list of neighbours, and the nodes in those lists. */
  private readonly nodes = { listed: new Set<string>(), named: new Set<string>(), overlap: false };
  private opensWithTitle = false;
  private wordRows = 0;
  private opensWithList = false;
  private isTooLong = false;
  private length = 0;

  has(role: Role["is"]): boolean {
    return this.kinds.has(role);
  }

  /** In a map some neighbour has a list of its own, which tells it from "Author: Ann". */
  get isMap(): boolean {
    return this.has("problem") || this.has("edge") || this.nodes.overlap;
  }

  /** A few lines with capitalised words are more likely a title than rows. */
  get hasBoard(): boolean {
    return this.isMap || this.widths.length > Math.min(this.wordRows, FEWEST_ROWS - 1);
  }

  /** Its rows make a whole square, so that a comment after them is about something else. */
  get isSquare(): boolean {
    const { length } = this.widths;
    return length >= FEWEST_ROWS && this.widths.every((width) => width === length);
  }

  /** Ends in such a square with no border in it, so that a border after it parts two boards. */
  get isBareSquare(): boolean {
    const { length } = this.widths;
    return (
      this.isSquare &&
      this.roles.slice(-length).every((role) => role?.is === "row") &&
      !this.lines.slice(-length).some((row) => /[-|│]/.test(row))
    );
  }

  /** Its last line lists signs, which follow the last row of their board. */
  get endsInSigns(): boolean {
    return this.roles.at(-1)?.is === "list" && /\d/.test(this.lines.at(-1) ?? "");
  }

  /** Too little to be a board. */
  get isScraps(): boolean {
    return this.widths.length < FEWEST_ROWS && !this.isMap;
  }

  get hasWords(): boolean {
    return this.kinds.size > Number(this.has("comment"));
  }

  add(number: number, text: string, role?: Role): void {
    this.line ??= number;
    if (role) this.kinds.add(role.is);
    this.length += text.length + 1;
    this.isTooLong ||= this.length > LIMITS.puzzleCharacters;
    if (this.isTooLong) return;
    this.lines.push(text);
    this.roles.push(role);
    if (role?.is === "row") {
      this.widths.push(role.width);
      if (/[A-Z][a-z]{2}/.test(text)) this.wordRows++;
    } else if (role?.is === "list")
      this.opensWithList ||= this.widths.length === 0 && !this.has("heading");
    else if (role?.is === "neighbours") this.noteNodes(role.name, role.others);
    else if (role?.is === "heading" || role?.is === "comment") {
      this.opensWithTitle ||= this.widths.length === 0 && !this.isMap;
    }
  }

  append(other: Passage): void {
    other.lines.forEach((text, index) => {
      this.add(other.line as number, text, other.roles[index]);
    });
    this.line ??= other.line;
    this.isTooLong ||= other.isTooLong;
  }

  /** Whether the lines after a blank one are more of this board, rather than the next. */
  continuesWith(next: Passage): boolean {
    if (!next.hasBoard || next.opensWithList) return true;
    if (this.has("problem")) return next.has("edge") && !next.has("problem");
    if (next.opensWithTitle || next.has("problem") || this.isMap !== next.isMap) return false;
    // No grid is so narrow, so these are the edges of a map.
    if (this.widths.length > 0 && this.widths[0] < FEWEST_ROWS && next.widths[0] < FEWEST_ROWS)
      return true;
    return this.isMap || isOneGrid(this.widths, next.widths);
  }

  record(): PuzzleRecord {
    const line = this.line as number;
    return this.isTooLong
      ? { line, text: "", tooLong: true }
      : { line, text: this.lines.join("\n") };
  }

  lineRecords(): PuzzleRecord[] {
    if (this.isTooLong) return [this.record()];
    return this.lines
      .map((text, index) => ({ line: (this.line as number) + index, text }))
      .filter(({ text }) => text.trim() !== "" && !isComment(text));
  }

  private noteNodes(name: string, others: readonly string[]): void {
    const { listed, named } = this.nodes;
    this.nodes.overlap ||= named.has(name) || others.some((other) => listed.has(other));
    listed.add(name);
    for (const other of others) named.add(other);
  }
}

/** Whether two runs of rows, by their widths, together make no more than a square. */
function isOneGrid(first: readonly number[], second: readonly number[]): boolean {
  if (first.length > LIMITS.boardSize.binary.max * 2) return false;
  const width = commonest([...first, ...second]) ?? 0;
  const [above, below] = [first, second].map(
    (widths) => widths.filter((each) => each * 2 > width).length,
  );
  if (Math.min(first.length, second.length) === 1) {
    // A lone line that is not as wide as the rows is a title, a footer or a line of numbers.
    return above === 0 || below === 0 || above + below <= width + Number(second[0] !== first[0]);
  }
  return (
    Math.abs((commonest(first) ?? 0) - (commonest(second) ?? 0)) <= 2 &&
    above < width &&
    above + below <= width + 1
  );
}
