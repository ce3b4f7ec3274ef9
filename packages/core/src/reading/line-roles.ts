import { isGraphLine } from "../colouring/notation.ts";
import { hasAddress } from "./addresses.ts";
import { gridKinds } from "./kinds.ts";
import { isComment, withoutMarkup, withPlainSymbols } from "./lines.ts";
import { isProse } from "./prose.ts";
import { isBorder } from "./sheet.ts";
import { WORD } from "./table.ts";

/** What a line is for, as far as can be told without reading the board that it belongs to. */
export type Role =
  | { readonly is: "blank" | "comment" | "heading" | "prose" | "graph" | "puzzle" }
  /** Borders, signs and colours, which belong to the board beside them. */
  | { readonly is: "trimming" }
  | { readonly is: "row"; readonly width: number };

/** No row of a grid has this many cells. */
const WIDEST_ROW = 64;
const ONE_LINE_PUZZLE =
  /^[\d.*_xX-]{36}[\dA-G.*_xX-]*(?:$|[\s,;#|])|(?:^|[\s,;"])[\d.]{81}(?:$|[\s,;"])/;
const TRIMMING =
  /r\d+c\d+|^\W*\w\W? ?[:=] ?\W?(?:#|[a-z]{3})|^\W*colou?r(?!ing)|[=:] ?\{|^[\s[\](){},;"']*$/i;
const NUMBERED_TITLE = /\b(?:puzzle|grid|level|board|no\.?) ?#?\d/i;

function isHeading(text: string): boolean {
  const lower = text.toLowerCase();
  return (
    NUMBERED_TITLE.test(text) || gridKinds().some(({ notation }) => notation.mention.test(lower))
  );
}

function widthOf(text: string): number {
  const [line] = withPlainSymbols([{ number: 1, text }]);
  const words = line.text.replace(/[=×]/g, " ").match(WORD) ?? [];
  const areNumbers = words.length >= 8 && words.every((word) => /^(?:\d\d?|\D)$/.test(word));
  return areNumbers ? words.length : [...words.join("")].length;
}

export function roleOf(raw: string): Role {
  if (
    ONE_LINE_PUZZLE.test(raw) &&
    /[\d.]/.test(raw) &&
    !isComment(raw) &&
    !raw.includes("--------------------")
  )
    return { is: "puzzle" };
  const text = withoutMarkup(raw);
  if (text.trim() === "") return { is: text.includes("\t") ? "trimming" : "blank" };
  if (isComment(text)) return { is: "comment" };
  if (hasAddress(text)) return { is: "puzzle" };
  if (isGraphLine(text)) return { is: "graph" };
  const start = text.slice(0, 200);
  if (isBorder(text) || (TRIMMING.test(start) && !isHeading(start))) return { is: "trimming" };
  if (text.split("/", 4).length === 4 && !text.includes("://")) return { is: "puzzle" };
  if (isProse(text) || isHeading(start)) return { is: isHeading(start) ? "heading" : "prose" };
  const width = widthOf(text.slice(0, WIDEST_ROW * 64));
  return width === 0 ? { is: "trimming" } : { is: "row", width };
}
