import { csvFormatRow, dsvFormat } from "d3-dsv";
import { inRows } from "../grid/board.ts";
import type { AnyPuzzle } from "../kinds/puzzle.ts";
import type { Fields } from "../validation/fields.ts";
import { boardField } from "./json.ts";
import { writePuzzle } from "./write.ts";

/** The same for every command, so that any of our files can be the input of another. */
const HEADER =
  "id,kind,size,puzzle,solutions,solution,difficulty,seed,index,generator,colours,optimal,diagnosis,error,rating";
const COLUMNS = HEADER.split(",");
/** What a spreadsheet would take for a formula, or for the quote that guards against one. */
const FORMULA = /^(?:\s*[=+\-@＝＋－＠]|['\t\r])/;
const HEADER_CHARACTERS = 2000;
const PUZZLE_COLUMN = /^(?:puzzles|quizzes|question)$/;

/** One line of CSV. `solution` is in its JSON form; further fields fill columns of their name. */
interface CsvRecord {
  readonly puzzle?: AnyPuzzle;
  readonly [column: string]: unknown;
}

export function csvHeader(): string {
  return HEADER;
}

/** Rows are joined by slashes, since a spreadsheet would round one long run of digits. */
function solutionText(solution: unknown): string {
  if (typeof solution === "string")
    return inRows([...solution], Math.sqrt(solution.length) || 1)
      .map((row) => row.join(""))
      .join("/");
  if (!Array.isArray(solution)) return "";
  if (typeof solution[0] === "number") return `[${solution.join(" ")}]`;
  return solution.map((row) => (Array.isArray(row) ? row.join(" ") : row)).join("/");
}

/** A line without its line break. No cell of it can start a formula. */
export function csvRow(record: CsvRecord): string {
  const { puzzle, solution } = record;
  const cells: Fields = {
    kind: puzzle?.kind,
    size: puzzle?.size,
    ...record,
    puzzle: puzzle && writePuzzle(puzzle, "text").replaceAll("\n", "/"),
    solution: solutionText(solution),
    // A Queens board's `colours` are a palette, which its text holds.
    colours: puzzle?.kind === "colouring" ? record.colours : undefined,
  };
  const texts = COLUMNS.map((column) => String(cells[column] ?? ""));
  return csvFormatRow(texts.map((text) => (FORMULA.test(text) ? `'${text}` : text)));
}

function delimiterOf(header: string): string {
  const count = (delimiter: string) => header.split(delimiter).length;
  return [",", ";", "\t", "|"].reduce((best, each) => (count(each) > count(best) ? each : best));
}

function cellsOf(text: string, delimiter: string): string[] {
  const [cells = []] = dsvFormat(delimiter).parseRows(text);
  const unquoted = (cell: string) => cell.replace(/^"(.*)"$/, "$1").replace(/^'/, "");
  return cells.map((cell) => unquoted(cell.trim()));
}

function namesIn(header: string): string[] {
  const names = cellsOf(header.toLowerCase(), delimiterOf(header));
  return names.map((name) => name.replace(PUZZLE_COLUMN, "puzzle"));
}

/** Whether a line names columns, one of which holds puzzles. */
export function isCsvHeader(line: string): boolean {
  if (line.length > HEADER_CHARACTERS || !/[,;\t|]/.test(line) || /[[{=]/.test(line)) return false;
  const names = namesIn(line).filter(Boolean);
  const hasBoard = boardField(Object.fromEntries(names.map((name) => [name, name]))) !== undefined;
  return (
    hasBoard && names.length > 1 && names.every((name) => !/^\d|^(?:easy|medium|hard)$/.test(name))
  );
}

/** Whether a row ends inside a quoted cell. A quote that does not start a cell is only a character. */
export function isInQuotes(header: string, row: string): boolean {
  const start = `(?:^|[${delimiterOf(header)}])"`;
  const closed = new RegExp(`${start}[^"]*"`, "g");
  const unescaped = row.replace(new RegExp(`(${start})|""`, "g"), "$1");
  return new RegExp(start).test(unescaped.replace(closed, "_"));
}

/** Whether a line under a header is empty, a comment or the header again. */
export function isNoRow(header: string, line: string): boolean {
  return (
    line === header || /^[\s,;|"`-]*$/.test(line) || (/^#\s/.test(line) && !/[,;\t|]\S/.test(line))
  );
}

/** The cells of a row under the names in its header, less those that are empty. */
export function csvFields(header: string, row: string): Fields {
  const cells = cellsOf(row, delimiterOf(header));
  const entries = namesIn(header).map((name, index) => [name, cells[index]]);
  return Object.fromEntries(entries.filter(([, cell]) => cell !== undefined && cell !== ""));
}
