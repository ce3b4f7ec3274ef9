import { startsGraph } from "../colouring/notation.ts";
import { LIMITS } from "../limits.ts";
import type { Role } from "./line-roles.ts";
import { isComment } from "./lines.ts";
import type { PuzzleRecord } from "./reading.ts";
import { commonest } from "./table.ts";

/** Consecutive lines of a batch, with what the splitter needs to know of their shape. */
export class Passage {
  /** The number of the first line. */
  line: number | undefined;
  lines: string[] = [];
  /** The number of cells in each line that may be a row. */
  widths: number[] = [];
  hasGraphStart = false;
  /** The roles of its lines, and of those that come before any row. */
  private readonly roles = new Set<Role["is"]>();
  private readonly opening = new Set<Role["is"]>();
  private length = 0;

  /** One short row alone is more likely a title. */
  get hasBoard(): boolean {
    const isTitle =
      this.widths.length === 1 && this.lines.some((text) => /[A-Z][a-z]{2}/.test(text));
    return (this.widths.length > 0 && !isTitle) || this.roles.has("graph");
  }

  get hasHeading(): boolean {
    return this.opening.has("heading");
  }

  get hasWords(): boolean {
    return [...this.roles].some((role) => role !== "comment");
  }

  get isTrimming(): boolean {
    return this.roles.has("trimming") && !this.hasHeading;
  }

  add(number: number, text: string, role?: Role): void {
    this.line ??= number;
    this.keep(text);
    if (!role) return;
    if (this.widths.length === 0 && !this.roles.has("graph")) this.opening.add(role.is);
    this.roles.add(role.is);
    if (role.is === "row") this.widths.push(role.width);
    if (role.is === "graph") this.hasGraphStart ||= startsGraph(text);
  }

  addBlank(number: number): void {
    if (this.line !== undefined) this.add(number, "");
  }

  append(other: Passage): void {
    if (this.line === undefined) for (const role of other.opening) this.opening.add(role);
    this.line ??= other.line;
    for (const text of other.lines) this.keep(text);
    if (other.length > LIMITS.puzzleCharacters) this.length = other.length;
    for (const role of other.roles) this.roles.add(role);
    this.widths.push(...other.widths);
    this.hasGraphStart ||= other.hasGraphStart;
  }

  endsInAssignment(): boolean {
    return /[=([,]\s?$/.test(this.lines.at(-1)?.slice(-2) ?? "");
  }

  /** Whether the lines after a blank one are more of this board, rather than the next. */
  continuesWith(next: Passage): boolean {
    if (!next.hasBoard) return true;
    if (this.roles.has("graph") && next.roles.has("graph")) {
      const isTitled = next.opening.has("prose") || next.hasHeading;
      return (
        !isTitled &&
        !(this.hasGraphStart && next.hasGraphStart) &&
        this.hasGraphStart === next.lines.some((text) => /^[cpe]\b/.test(text))
      );
    }
    if (this.roles.has("graph") || next.roles.has("graph")) return false;
    if (next.hasHeading || next.opening.has("comment")) return false;
    const width = commonest([...this.widths, ...next.widths]);
    const [rows, more] = [this, next].map(
      ({ widths }) => widths.filter((each) => each * 2 > width).length,
    );
    const isFragment = Math.min(this.widths.length, next.widths.length) < 2;
    if (isFragment && Math.min(rows, more) === 0) return true;
    const isAlike = isFragment || Math.abs(commonest(this.widths) - commonest(next.widths)) <= 2;
    return (
      isAlike &&
      (rows + more <= width ||
        (rows + more === width + 1 && rows < width) ||
        (isFragment && next.widths[0] !== width && rows + more <= width + 1))
    );
  }

  record(): PuzzleRecord {
    const line = this.line as number;
    if (this.length > LIMITS.puzzleCharacters) return { line, text: "", tooLong: true };
    return { line, text: this.lines.join("\n") };
  }

  lineRecords(): PuzzleRecord[] {
    if (this.length > LIMITS.puzzleCharacters) return [this.record()];
    return this.lines
      .map((text, index) => ({ line: (this.line as number) + index, text }))
      .filter(({ text }) => text.trim() !== "" && !isComment(text));
  }

  private keep(text: string): void {
    this.length += text.length + 1;
    if (this.length <= LIMITS.puzzleCharacters) this.lines.push(text);
  }
}
