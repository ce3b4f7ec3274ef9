import { isComment } from "../notation/lines.ts";
import { isBorder, SHORTEST_LIST } from "../notation/sheet.ts";
import { commonest } from "../notation/table.ts";
import { LIMITS } from "../validation/limits.ts";
import type { Role } from "./line-roles.ts";
import type { PuzzleRecord } from "./reading.ts";

const FEWEST_ROWS = 4;
/** More long rows than this, with no break, are not a board but a puzzle a line. */
const MOST_ROWS = 100;

/** Consecutive lines of a batch, and what their shape says about where a board ends. */
export class Passage {
  readonly lines: string[] = [];
  private firstLine = 0;
  private length = 0;
  private readonly roles: (Role | undefined)[] = [];
  /** The number of cells in each line that may be a row. */
  private readonly widths: number[] = [];
  private wordRows = 0;
  /** The roles seen at all, and those seen before the first row or edge. */
  private readonly seen = new Set<Role["is"]>();
  private readonly opening = new Set<Role["is"]>();
  /** The nodes that have a list of neighbours, and the nodes in those lists. */
  private readonly nodes = { listed: new Set<string>(), named: new Set<string>(), overlap: false };

  has(role: Role["is"]): boolean {
    return this.seen.has(role);
  }

  get isEmpty(): boolean {
    return this.length === 0;
  }

  get hasWords(): boolean {
    return this.seen.size > Number(this.has("comment"));
  }

  /** In a map some neighbour has a list of its own, which tells it from "Author: Ann". */
  get isMap(): boolean {
    return this.has("problem") || this.has("edge") || this.nodes.overlap;
  }

  /** A few lines with capitalised words are more likely a title than rows. */
  get hasBoard(): boolean {
    return this.isMap || this.widths.length > Math.min(this.wordRows, FEWEST_ROWS - 1);
  }

  /** Too little to be a board. */
  get isScraps(): boolean {
    return this.widths.length < FEWEST_ROWS && !this.isMap;
  }

  /** Of all boards, only the matrix of a large map has so many long rows, and those are 0 and 1. */
  get isPuzzleALine(): boolean {
    const isLong = this.widths.length === MOST_ROWS && this.widths[MOST_ROWS / 2] >= SHORTEST_LIST;
    return isLong && !/^[01\s,]+$/.test(this.lastLine);
  }

  /** It ends in the middle of a statement of source code. */
  get expectsValue(): boolean {
    return /[=([{,]\s?$/.test(this.lastLine.slice(-2));
  }

  private get lastLine(): string {
    return this.lines.at(-1) ?? "";
  }

  /** Past the limit it keeps no more lines, and the reader will refuse the record for its length. */
  add(number: number, text: string, role?: Role): void {
    this.firstLine ||= number;
    const isTitled = role?.is === "list" && this.has("heading");
    if (role && this.widths.length === 0 && !this.isMap && !isTitled) this.opening.add(role.is);
    if (role) this.seen.add(role.is);
    if (this.length > LIMITS.puzzleCharacters + 1) return;
    this.length += text.length + 1;
    this.lines.push(text);
    this.roles.push(role);
    if (role?.is === "row") this.widths.push(role.width);
    if (role?.is === "row" && /[A-Z][a-z]{2}/.test(text)) this.wordRows++;
    if (role?.is !== "neighbours") return;
    const { listed, named } = this.nodes;
    this.nodes.overlap ||= named.has(role.name) || role.others.some((other) => listed.has(other));
    listed.add(role.name);
    for (const other of role.others) named.add(other);
  }

  append({ lines, roles, firstLine }: Passage): void {
    for (const [index, text] of lines.entries()) this.add(firstLine, text, roles[index]);
  }

  /** Whether a line opens the next board, though no blank line comes first. `above` came before this. */
  endsBefore(text: string, role: Role, above: Passage): boolean {
    if (role.is === "heading" || (role.is === "problem" && this.has("problem")))
      return this.hasBoard;
    const endsInSigns = this.roles.at(-1)?.is === "list" && /\d/.test(this.lastLine);
    if (role.is === "row") return endsInSigns && role.width === (this.widths[0] ?? above.widths[0]);
    const size = this.widths.length;
    const isSquare = size >= FEWEST_ROWS && this.widths.every((width) => width === size);
    if (role.is === "comment" || role.is === "number") return isSquare || endsInSigns;
    // A border parts two boards only where the first has none inside it.
    const isBare = (each: Role | undefined, at: number) =>
      each?.is === "row" && !/[-|│]/.test(this.lines[this.lines.length - size + at]);
    return (
      role.is === "decoration" &&
      isSquare &&
      isBorder(text) &&
      this.roles.slice(-size).every(isBare)
    );
  }

  /** Whether these lines, which hold no board, are the signs, colours or last nodes of one. */
  trails(board: Passage): boolean {
    const isMore =
      this.has("decoration") || this.has("list") || (board.isMap && this.has("neighbours"));
    return isMore && board.hasBoard && !this.has("heading");
  }

  /** Whether the lines after a blank one are more of this board, rather than the next. */
  continuesWith(next: Passage): boolean {
    if (!next.hasBoard || next.opening.has("list")) return true;
    if (this.has("problem")) return next.has("edge") && !next.has("problem");
    const isTitled = next.opening.has("heading") || next.opening.has("comment");
    if (isTitled || next.has("problem") || this.isMap !== next.isMap) return false;
    // No grid is so narrow, so these are the edges of a map.
    const areEdges = this.widths[0] < FEWEST_ROWS && next.widths[0] < FEWEST_ROWS;
    return areEdges || this.isMap || isOneGrid(this.widths, next.widths);
  }

  record(): PuzzleRecord {
    return { line: this.firstLine, text: this.lines.join("\n") };
  }

  lineRecords(): PuzzleRecord[] {
    if (this.length > LIMITS.puzzleCharacters) return [this.record()];
    return this.lines
      .map((text, index) => ({ line: this.firstLine + index, text }))
      .filter(({ text }) => text.trim() !== "" && !isComment(text));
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
