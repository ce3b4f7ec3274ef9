import { type GraphLine, graphLine } from "../colouring/notation.ts";
import { isComment, isSlashed, isTag, withoutMarkup, withPlainSymbols } from "../notation/lines.ts";
import { isProse } from "../notation/prose.ts";
import { isBorder } from "../notation/sheet.ts";
import { WORD } from "../notation/table.ts";
import { addressesIn } from "./addresses.ts";
import { GRID_KINDS } from "./kinds.ts";

/** What a line is for, as far as can be told without reading the board that it belongs to. */
export type Role =
  | { readonly is: "blank" | "comment" | "heading" | "prose" | "puzzle" }
  /** A lone number: the size of a board, or a count of what follows. */
  | { readonly is: "number" }
  /** An entry or the heading of a list that goes with the board above, such as a list of signs. */
  | { readonly is: "list" }
  /** Borders, drawn signs and colours, which belong to the board beside them. */
  | { readonly is: "decoration" }
  | { readonly is: "row"; readonly width: number }
  | GraphLine;

/** Enough characters to tell a line's role, even where each cell is an emoji's name. */
const TELLING_LENGTH = 2000;
/** More cells in a row than any grid has. */
const ONE_LINE_PUZZLE = /^(?!-{20})[\d.*_x-]{36}|(?<![\d.+])[\d.+]{81}|<game\s|N4Ig[\w+/%]{40}/;
const BOARD_IN_PROSE = /(?:[^\p{L}\s=*#"'-][ ,]{0,2}){16}|\b([A-Z]{4,26} ){3}[A-Z]{4}/u;
const DECORATION = /^\W*\w["']? ?[:=] ?["']?#|^\W*\w["'] ?:|^\W*colou?r(?!ing)|^[\s[\](){},;"']*$/i;
const SIGN = /[=×≠]|\b(?:x|same|diff\w{0,6}|equals?|opposites?)\b/gi;
const LIST_HEADING =
  /^\W{0,3}(?:signs|constraints|walls\w{0,3}|same|diff\w{0,6}|equals?|opposites?)\W{0,5}$/i;
const NUMBERED_TITLE =
  /\b(?:puzzle|grid|level|board|day|week|round|game|problem|example|no\.?) ?#?\d|^map colouring/i;

function isHeading(text: string): boolean {
  const lower = text.toLowerCase();
  return (
    NUMBERED_TITLE.test(text) || GRID_KINDS.some(({ notation }) => notation.mention.test(lower))
  );
}

/** Words of unequal length, none twice, are a sentence or code rather than a row of colours. */
function isWordy(words: readonly string[]): boolean {
  const spoken = words.filter((word) => /^\p{L}{2}/u.test(word));
  return (
    spoken.some((word) => /\p{Ll}{2}/u.test(word) && /[aeiou]/.test(word)) &&
    new Set(spoken.map(({ length }) => length)).size > 1 &&
    new Set(spoken).size === spoken.length
  );
}

function widthOf(text: string, words: readonly string[]): number {
  const fields = text.split(/[,;\t]/);
  if (fields.length > 3 && fields.every(({ length }) => length <= 2)) return fields.length;
  const areNumbers = words.length >= 8 && words.every((word) => /^(?:\d\d?|\D)$/.test(word));
  return areNumbers ? words.length : [...words.join("")].length;
}

function roleOfWords(text: string): Role {
  const [plain] = withPlainSymbols([{ number: 1, text }]);
  const words = plain.text.replace(/[=×]/g, " ").match(WORD) ?? [];
  const hasHeading = isHeading(text);
  if (!hasHeading && !isProse(text) && !isWordy(words)) {
    return words.length === 0 ? { is: "decoration" } : { is: "row", width: widthOf(text, words) };
  }
  if (BOARD_IN_PROSE.test(text) && !/[[{(]/.test(text)) return { is: "puzzle" };
  return { is: hasHeading ? "heading" : "prose" };
}

/** Cells by name, or one sign with two cells as four numbers or two, or with a cell and a direction. */
function isSignEntry(text: string): boolean {
  if (/r\d+c\d+/i.test(text)) return true;
  const numbers = text.match(/\d+/g)?.length;
  const isPlaced = numbers === 4 || (numbers === 2 && /\d[ ,]/.test(text));
  return isPlaced && text.match(SIGN)?.length === 1 && !/[._*] |\.\./.test(text);
}

export function roleOf(line: string): Role {
  if (isComment(line)) return { is: "comment" };
  if (ONE_LINE_PUZZLE.test(line.slice(0, TELLING_LENGTH))) return { is: "puzzle" };
  const text = withoutMarkup(line.slice(0, TELLING_LENGTH));
  if (text.trim() === "") return { is: text.includes("\t") ? "decoration" : "blank" };

  const ofGraph = graphLine(text);
  if (ofGraph?.is === "comment" && !text.includes("p edge")) return ofGraph;
  if (addressesIn(text).length > 0 || isSlashed(text)) return { is: "puzzle" };
  if (isTag(text)) return { is: "comment" };
  if (/^\s*(?:[2-9]|[1-9]\d\d?)\s*$/.test(text)) return { is: "number" };
  if (LIST_HEADING.test(text) || (isSignEntry(text) && !isHeading(text))) return { is: "list" };
  if (isBorder(text) || (DECORATION.test(text) && !isHeading(text))) return { is: "decoration" };
  return ofGraph && ofGraph.is !== "comment" ? ofGraph : roleOfWords(text);
}
