/** Longer than the largest board, with its gaps. */
const LONGEST = 1000;
/** A comment that only numbers a board, or is the one that Gridwright puts above those it makes. */
const CAPTION = /^# ?(?:\d+|\w+ \d\d?×\d\d?, \w+; seed \d+, board \d+)\n/;

export function withoutCaption(text: string): string {
  return text.startsWith("#") ? text.replace(CAPTION, "") : text;
}

/** The lines of a text, if they make a square of characters and each matches a pattern. */
export function plainSquare(text: string, pattern: RegExp): string[] | undefined {
  if (text.length > LONGEST || !text.includes("\n")) return undefined;
  const rows = text.trimEnd().split("\n");
  const isRow = (row: string) => row.length === rows.length && pattern.test(row);
  return rows.length >= 4 && rows.every(isRow) ? rows : undefined;
}

/** What follows a heading that stands alone on the first line, or else nothing. */
export function under(heading: string, text: string): string {
  return text.startsWith(`${heading}\n`) ? text.slice(heading.length + 1) : "";
}
