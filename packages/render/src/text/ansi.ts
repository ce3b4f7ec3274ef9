import { channelsOf } from "../colour.ts";

/** Parameters of the terminal's "select graphic rendition" sequence. */
export const STYLE = {
  bold: "1",
  faint: "2",
  inverse: "7",
  player: "36",
  hint: "1;30;42",
  highlight: "30;43",
  error: "1;97;41",
} as const;

export function colours(ink: string, ground: string): string {
  return `38;2;${channelsOf(ink).join(";")};48;2;${channelsOf(ground).join(";")}`;
}

export function styled(words: string, style: string | undefined): string {
  return style ? `\u{1b}[${style}m${words}\u{1b}[0m` : words;
}
