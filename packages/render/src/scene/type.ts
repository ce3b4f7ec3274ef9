import type { Lettering } from "./scene.ts";

export const FONT_FAMILIES = "Inter, system-ui, 'Segoe UI', Helvetica, Arial, sans-serif";

const CAPITAL_HEIGHT = 0.727;

export function baselineOf({ y, size }: Lettering): number {
  return y + (size * CAPITAL_HEIGHT) / 2;
}

export function weightOf({ bold }: Lettering): number {
  return bold ? 700 : 400;
}

/** A user's words on one line, without characters that could control a terminal or break XML. */
export function plainText(words: string): string {
  return words
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\s]+/gu, " ")
    .trim();
}

function widthInEms(character: string): number {
  if (/[ iljI.,:;'!|]/.test(character)) return 0.29;
  if (/[frt()-]/.test(character)) return 0.4;
  if (/[mwMW@%жмфшщыюЖМФШЩЫЮ\u{2e80}-\u{10ffff}]/u.test(character)) return 1;
  return /\p{Lu}/u.test(character) ? 0.73 : 0.62;
}

/** A slightly generous guess: a scene is laid out before any font is at hand to measure. */
export function textWidth(words: string, size: number): number {
  let ems = 0;
  for (const character of words) ems += widthInEms(character);
  return ems * size;
}

/** A user's words for a line of the given width: smaller if need be, and then cut short. */
export function fitted(words: string, size: number, width: number): { text: string; size: number } {
  const whole = plainText(words);
  const smallest = size * 0.6;
  const fitting = Math.min(size, width / textWidth(whole, 1));
  if (fitting >= smallest) return { text: whole, size: fitting };
  let kept = "";
  for (const character of whole) {
    if (textWidth(`${kept}${character}…`, smallest) > width) break;
    kept += character;
  }
  return { text: `${kept}…`, size: smallest };
}

export function wrapped(words: string, size: number, width: number): string[] {
  const lines: string[] = [];
  for (const word of plainText(words).split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}
