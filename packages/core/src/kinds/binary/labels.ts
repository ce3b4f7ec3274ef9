import { type Cell, columnCells, rowCells, type Shape } from "../../grid/board.ts";
import { cellList, cellName, listOf } from "../../grid/wording.ts";
import { type BinaryPuzzle, isTango, shapeOf } from "./puzzle.ts";

/** How sentences name a board's lines, cells and symbols. Lines are the rows, then the columns. */
export class Labels {
  readonly shape: Shape;
  readonly lineCount: number;
  private readonly names: readonly string[];

  constructor(puzzle: BinaryPuzzle) {
    this.shape = shapeOf(puzzle);
    this.lineCount = this.shape.rows + this.shape.columns;
    this.names = isTango(puzzle) ? ["moon", "sun"] : ["0", "1"];
  }

  /** "sun", "1". */
  symbol(value: number): string {
    return this.names[value];
  }

  /** "suns", "1s". */
  symbols(value: number): string {
    return `${this.names[value]}s`;
  }

  /** "one more sun", "three 1s": in words, since "3 1s" is hard to read. */
  amount(count: number, value: number, adjective = ""): string {
    const noun = count === 1 ? this.symbol(value) : this.symbols(value);
    return [inWords(count), adjective, noun].filter(Boolean).join(" ");
  }

  /** "r1c2 is a sun", "r1c2 and r1c5 are 0s". */
  filling(cells: readonly Cell[], value: number): string {
    const verb = cells.length === 1 ? `is a ${this.symbol(value)}` : `are ${this.symbols(value)}`;
    return `${this.cells(cells)} ${verb}`;
  }

  /** "0110", "moon-sun-sun-moon". */
  pattern(values: readonly number[]): string {
    return values.map((value) => this.symbol(value)).join(this.names[0].length > 1 ? "-" : "");
  }

  direction(line: number): "row" | "column" {
    return line < this.shape.rows ? "row" : "column";
  }

  /** "row 2". */
  line(line: number): string {
    return `${this.direction(line)} ${this.lineNumber(line)}`;
  }

  /** "columns 1 and 4", for lines of one direction. */
  lines(lines: readonly number[]): string {
    const numbers = lines.map((line) => this.lineNumber(line));
    return `${this.direction(lines[0])}${lines.length > 1 ? "s" : ""} ${listOf(numbers)}`;
  }

  lineCells(line: number): Cell[] {
    const { shape } = this;
    return line < shape.rows ? rowCells(shape, line) : columnCells(shape, line - shape.rows);
  }

  cell(cell: Cell): string {
    return cellName(this.shape, cell);
  }

  cells(cells: readonly Cell[], conjunction = "and"): string {
    return cellList(this.shape, cells, conjunction);
  }

  private lineNumber(line: number): number {
    return 1 + (line < this.shape.rows ? line : line - this.shape.rows);
  }
}

const NUMBER_WORDS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen";

export function inWords(count: number): string {
  return NUMBER_WORDS.split(" ")[count] ?? String(count);
}
