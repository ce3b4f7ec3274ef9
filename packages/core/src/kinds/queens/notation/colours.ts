import type { Fields } from "../../../fields.ts";
import type { Line } from "../../../reading/lines.ts";
import type { QueensPuzzle } from "../puzzle.ts";

const COLOUR = String.raw`#[\da-f]{6}|#[\da-f]{3}|[a-z]{3,24}`;
const ENTRY = new RegExp(
  String.raw`(?<![\w.])([a-z]|\d\d?)["']? ?[:=] ?(["']?)(${COLOUR})(?![\w(])`,
  "gi",
);
const WHOLE_COLOUR = new RegExp(`^(?:${COLOUR})$`, "i");

/** The entries of a map such as `{"A": "red"}` or `A=red B=#00f`, anywhere in the text. */
export function coloursIn(lines: readonly Line[]): Record<string, string> {
  const entries = lines.flatMap(({ text }) => [...text.matchAll(ENTRY)]);
  // Without quotes, "1: AABB" is a numbered row and "n = size" is code.
  const isColour = ([, label, quote, name]: RegExpExecArray) =>
    quote !== "" || (/[A-Z]/.test(label) && /[a-z#]/.test(name));
  return Object.fromEntries(entries.filter(isColour).map(([, label, , name]) => [label, name]));
}

/** Colours under another program's name for them, less any that a picture could not use. */
export function colourFields(fields: Fields): Fields | undefined {
  const colours = fields.colors ?? fields.regionColors;
  if (typeof colours !== "object" || colours === null || Array.isArray(colours)) return undefined;
  const isUsable = ([, name]: [string, unknown]) =>
    typeof name === "string" && WHOLE_COLOUR.test(name);
  return Object.fromEntries(Object.entries(colours).filter(isUsable));
}

export function writeColours({ colours }: QueensPuzzle): string[] {
  const entries = Object.entries(colours ?? {}).map(([letter, colour]) => `${letter}=${colour}`);
  return entries.length > 0 ? [`colours: ${entries.join(" ")}`] : [];
}
