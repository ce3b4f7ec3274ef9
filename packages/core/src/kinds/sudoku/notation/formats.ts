// The file formats of other Sudoku programs: HoDoKu, OpenSudoku, f-puzzles and ipuz.

import lzString from "lz-string";
import { listOf } from "../../../grid/wording.ts";
import { unreadable } from "../../../notation/attempt.ts";
import type { Found } from "../../../notation/notation.ts";
import { type Fields, listField, quoted } from "../../../validation/fields.ts";
import { LIMITS } from "../../../validation/limits.ts";
import { form, type SudokuPuzzle } from "../puzzle.ts";
import { solver } from "../solver.ts";

const HODOKU = /(?:^|\s|`):[\w-]{1,9}:\w{0,9}:((?:\+?[\d.]){9,99}):/;
const OPEN_SUDOKU = /<game[^>]{0,400}?[\s_]data=["']([^"']*)["']/;
/** Unpacking can square the length, so a link far longer than any plain Sudoku's is cut short. */
const F_PUZZLES = /(?:f-puzzles\.com\/?\?load=|fpuzzles)(N4Ig[\w+/=%$-]{0,8000})/;
/** The fields of f-puzzles and of ipuz that add rules. Other lists only draw on the board. */
const EXTRA_RULE =
  /cage|^anti|jigsaw|kropki|^constraints$|disjoint|nonconsec|^negative|arrow|thermo|palindrome|between|renban|whisper|difference|^ratio|^xv$|^odd$|^even$|m..imum|clone|quadruple|killer|sandwich|region|comparison|(?<!^on|^off)line$/i;

/** `givens` and `cells` hold a digit or a dot for each cell; `cells` has the player's digits too. */
function inProgress(givens: string, cells: string, notation: string): Found<SudokuPuzzle> {
  const [puzzle, played] = [givens, cells].map((grid) => form.fromJson({ grid }));
  if (givens === cells) return { puzzle, notation };
  const { count } = solver.search(puzzle, { limit: 2, maxSteps: LIMITS.trialSteps });
  if (count < 2) return { puzzle, notation, position: form.givens(played) };
  const assumptions = ["the digits that a player placed are givens too"];
  return { puzzle: played, notation, assumptions };
}

/** A saved game has, for each cell, its value, its notes and whether it may be edited. */
function readOpenSudoku(data: string): Found<SudokuPuzzle> {
  const notation = "an OpenSudoku file";
  if (!data.includes("|")) return { puzzle: form.fromJson({ grid: data }), notation };
  const fields = data.replace(/^version: \d(?:&#10;|\s)/, "").match(/[^|\s]+/g) ?? [];
  const stride = Math.max(3, Math.round(fields.length / 81));
  const values = fields.filter((_, at) => at % stride === 0);
  const givens = values.map((value, cell) =>
    fields[(cell + 1) * stride - 1] === "0" ? value : "0",
  );
  return inProgress(givens.join(""), values.join(""), notation);
}

function unpacked(packed: string): Fields {
  try {
    return { ...JSON.parse(lzString.decompressFromBase64(decodeURIComponent(packed))) };
  } catch {
    throw unreadable("This f-puzzles link is cut short or damaged. Copy all of it again.");
  }
}

/** A cell of f-puzzles or of ipuz is an object, or in ipuz a number or the file's symbol for none. */
function givenIn(cell: unknown, empty: unknown): unknown {
  if (typeof cell !== "object" || cell === null) return cell === empty ? 0 : cell;
  const { given, value, region, cell: label } = cell as Fields;
  if (region !== undefined)
    throw unreadable("This Sudoku has irregular regions, which are not solved here.");
  return given === true ? value : (given ?? givenIn(typeof label === "object" ? 0 : label, empty));
}

export const isIpuz = ({ kind }: Fields) =>
  Array.isArray(kind) && JSON.stringify(kind).includes("ipuz.org/sudoku");

export function isFPuzzles({ grid, size }: Fields): boolean {
  const first = Array.isArray(grid) && Array.isArray(grid[0]) ? grid[0][0] : null;
  return (
    typeof size === "number" &&
    typeof first === "object" &&
    first !== null &&
    /^(?:|.*\b(?:given|c|region)\b.*)$/.test(Object.keys(first).join())
  );
}

/** A cell of a spreadsheet is text, even where it holds a switch or a list. */
function isSet(value: unknown): boolean {
  if (typeof value === "object") return value !== null && Object.keys(value).length > 0;
  return value === true || /^(?:true|yes)$|\d\D+\d+\D+\d/i.test(String(value));
}

/** The names of the fields that add a rule, or that name a variant which does. */
export function otherRules(fields: Fields, puzzle?: SudokuPuzzle): string[] {
  const isRule = (word: string) =>
    EXTRA_RULE.test(word) || (/^(?:diagonals?|x)$/i.test(word) && puzzle && !puzzle.diagonal);
  return Object.keys(fields).filter((name) => {
    const value = fields[name];
    if (!/^(?:variants?|type|rules)$/.test(name)) return EXTRA_RULE.test(name) && isSet(value);
    // A sentence may mention a rule that it does not state, so only a few words count.
    const text = JSON.stringify(value).replace(/"\w+":(?:false|null|\[\])/g, "");
    const words = text.match(/\b(?!regions?\b|line\b)[a-z]\w*/gi) ?? [];
    return (typeof value !== "string" || words.length <= 3) && words.some(isRule);
  });
}

/** Reads the JSON of f-puzzles or of ipuz, unless it has rules beyond the diagonals. */
export function readCellObjects(fields: Fields): SudokuPuzzle {
  const extras = otherRules(fields);
  if (isSet(fields["diagonal+"]) !== isSet(fields["diagonal-"])) extras.push("one diagonal");
  if (fields.boxes === false) extras.push("no boxes");
  if (extras.length > 0) {
    throw unreadable(
      `This Sudoku has rules that are not solved here: ${listOf(extras.map(quoted))}.`,
    );
  }
  const name = isIpuz(fields) ? "puzzle" : "grid";
  const grid = listField(fields[name], name).map((row) =>
    listField(row, name).map((cell) => givenIn(cell, fields.empty)),
  );
  return form.fromJson({ grid, diagonal: isSet(fields.diagonals) || isSet(fields["diagonal+"]) });
}

export function readFormat(text: string): Found<SudokuPuzzle> | undefined {
  const hodoku = HODOKU.exec(text)?.[1] ?? "";
  const givens = hodoku.replace(/\+./g, ".");
  if (hodoku.length > 60)
    return inProgress(givens, hodoku.replaceAll("+", ""), "a HoDoKu library line");
  const data = OPEN_SUDOKU.exec(text)?.[1];
  if (data !== undefined) return readOpenSudoku(data);
  const packed = F_PUZZLES.exec(text)?.[1];
  return packed
    ? { puzzle: readCellObjects(unpacked(packed)), notation: "an f-puzzles link" }
    : undefined;
}
