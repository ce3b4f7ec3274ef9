import type { Line } from "../../../notation/lines.ts";
import type { Fields } from "../../../validation/fields.ts";
import type { QueensPuzzle } from "../puzzle.ts";

const COLOUR = String.raw`#[\da-f]{6}|#[\da-f]{3}|[a-z]{3,24}`;
const ENTRY = new RegExp(
  String.raw`(?<![\w.])([a-z]|\d\d?)["']? ?[:=] ?(["']?)(${COLOUR})(?![\w(])`,
  "gi",
);
const WHOLE_COLOUR = new RegExp(`^(?:${COLOUR})$`, "i");
const CHANNELS = /["']?(?:rgb)?[([](\d{1,3}), ?(\d{1,3}), ?(\d{1,3})[)\]]["']?/gi;
const SPACED_NAME = /(?<=[:=] ?["'])[a-z]{3,12}(?:[ _-][a-z]{3,12}){1,2}(?=["'])/gi;

/** Spells "light blue" and (0, 0, 255) as CSS does. */
function withCssColours(text: string): string {
  const hex = (channel: string) => Math.min(255, Number(channel)).toString(16).padStart(2, "0");
  return text
    .replace(CHANNELS, (_, red, green, blue) => `"#${[red, green, blue].map(hex).join("")}"`)
    .replace(SPACED_NAME, (name) => name.replace(/[ _-]/g, ""));
}

/** The entries of a map such as `{"A": "red"}` or `A=red B=#00f`, anywhere in the text. */
export function coloursIn(lines: readonly Line[]): Record<string, string> {
  const entries = lines.flatMap(({ text }) => [...withCssColours(text).matchAll(ENTRY)]);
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
