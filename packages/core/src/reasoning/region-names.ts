import { listOf } from "../grid/wording.ts";

/** A colour word for each region's letter, for a board that is drawn without letters. */
export type RegionNames = Readonly<Record<string, string>>;

/** Turns "regions A and C" into "the purple and blue regions". */
export function withRegionNames(text: string, names?: RegionNames): string {
  if (!names) return text;
  const mention = /\b([Rr])(egions?) ([A-Z]\b(?:(?:, | and | or )[A-Z]\b)*)/g;
  return text.replace(mention, (whole, initial: string, noun: string, list: string) => {
    const colours = (list.match(/[A-Z]/g) ?? []).map((letter) => names[letter]);
    if (!colours.every(Boolean)) return whole;
    const listed = listOf(colours, list.includes(" or ") ? "or" : "and");
    return `${initial === "R" ? "The" : "the"} ${listed} r${noun}`;
  });
}
