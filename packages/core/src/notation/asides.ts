import { isComment, type Line } from "./lines.ts";
import { isProse } from "./prose.ts";

const LEAD_IN = /^[^"'{]{3,80}(?::| =) (?=\S|\s\S)|^\s?\/solve /;
/** Any capitalised words and a colon, where what follows is long enough to be a whole board. */
const LABEL = /^\s{0,9}\p{Lu}\p{Ll}{2}[^:"'{]{0,60}: (?=[^:]{16,}$)/u;

/** A line in two parts, with every character still in its column. */
function cutAt({ number, text }: Line, at: number): Line[] {
  return [text.slice(0, at), " ".repeat(at) + text.slice(at)].map((text) => ({ number, text }));
}

/** The words that lead into a board, as in "Queens: AABB". */
function afterLeadIn(line: Line): Line[] {
  const leadIn = LEAD_IN.exec(line.text)?.[0];
  return leadIn && isProse(leadIn) && !isComment(leadIn) ? cutAt(line, leadIn.length) : [line];
}

/** "Ann's 12th: 0 0 1 1…" holds no word that is known for prose, so it is made a comment. */
function afterLabel(line: Line): Line[] {
  const label = LABEL.exec(line.text)?.[0];
  if (!label || isProse(label)) return afterLeadIn(line);
  const [words, board] = cutAt(line, label.length);
  return [{ ...words, text: `# ${words.text}` }, board];
}

const gapsIn = (text: string) => text.replace(/\S/gu, "x");

/** The words after the last row, as in "CDDD thanks!". The row is laid out like the one above. */
function beforeSignOff(line: Line, above: readonly Line[]): Line[] {
  const pattern = gapsIn(above[above.length - 1].text.trimEnd());
  if (!gapsIn(line.text).startsWith(`${pattern} `)) return afterLeadIn(line);
  const cells = [...line.text].slice(0, pattern.length);
  const [row, words] = cutAt(line, cells.join("").length);
  const known = cells.filter((cell) => above.some(({ text }) => text.includes(cell)));
  const isRow = known.length * 2 > cells.length && !isProse(row.text);
  return isRow && isProse(words.text) ? [row, words] : afterLeadIn(line);
}

/** Puts the words that share a line with a board on a line of their own. */
export function withAsidesApart(lines: readonly Line[]): Line[] {
  const filled = lines.filter(({ text }) => text.trim() !== "");
  return lines.flatMap((line) => {
    if (line !== filled.at(-1)) return afterLeadIn(line);
    if (filled.length === 1) return afterLabel(line);
    return filled.length > 3 ? beforeSignOff(line, filled.slice(-4, -1)) : afterLeadIn(line);
  });
}
